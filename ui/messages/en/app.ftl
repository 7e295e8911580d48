### Names, and words that many screens use.

-sower = Sower
-ember = Ember
-tide = Tide

app-name = { -sower }
app-back = Back
app-close = Close
app-ok = OK

side-ember = { -ember }
side-tide = { -tide }

house-rule-empty-capture-name = Empty capture
house-rule-empty-capture-text = A last stone in an empty pit of yours is stored even with nothing opposite.
house-rule-no-empty-capture-name = No empty capture
house-rule-no-empty-capture-text = A last stone in an empty pit of yours is stored only with stones opposite.
house-rule-take-landing-seed-name = Take the landing seed
house-rule-take-landing-seed-text = When you capture, your last seed goes to your store too.

## Shown in place of everything else while another copy of the app owns the saves.

already-open-title = { -sower } is already open
already-open-text = Another { -sower } window is using your saves. Play there, or close it and try again.
already-open-retry = Try again
