### The computer's levels, weakest first. Each has a name, a heading and a line on how it plays.

level-pebble = Pebble
level-pebble-heading = { level-pebble } · Easy
level-pebble-style = Sows any pit at all, with no plan.
level-sprout = Sprout
level-sprout-heading = { level-sprout }
level-sprout-style = Spots a gain when it is easy to count, and never looks at your reply.
level-reed = Reed
level-reed-heading = { level-reed }
level-reed-style = Takes what it sees, but loses count of long moves.
level-brook = Brook
level-brook-heading = { level-brook }
level-brook-style = Never misses a big capture, but often overlooks yours.
level-river = River
level-river-heading = { level-river } · Normal
level-river-style = Looks at its own turn and your reply, and no further.
level-forest = Forest
level-forest-heading = { level-forest }
level-forest-style = Looks a little past your reply.
level-hill = Hill
level-hill-heading = { level-hill }
level-hill-style = Plans a few turns ahead, and sets traps.
level-ridge = Ridge
level-ridge-heading = { level-ridge }
level-ridge-style = Sees far, though not to the end.
level-mountain = Mountain
level-mountain-heading = { level-mountain } · Hard
level-mountain-style = Searches deeply, and plays most endgames perfectly.

level-suggested = { $level } is suggested for you.
level-suggested-spoken = Suggested for you.
