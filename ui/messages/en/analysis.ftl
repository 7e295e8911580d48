### Reviewing a game. $pit is a pit's number, $name a player's name and $game a game's.

review-title = Review
review-graph = Graph of the margin
review-previous = Previous
review-next = Next
review-summary = Summary
review-try-again = Try again
review-play-on = Play on
review-thinking = Thinking…
review-stage-first = Reviewing
review-stage-closer = Looking closer
review-legend = A pit’s value is how far ahead its owner ends with best play: +4 is exact, and ≈ +4 an estimate. The best pit’s value is the light one, and the pit that was sown is ringed. The graph is solid where exact and dashed where estimated. The counts include errors that are only likely.

## Headings.

review-progress = Reviewing… { $percent }%
review-of-game = { $game } review
review-of-position = { $game } position
review-at-move = Move { $move } of { $moves }
review-at-end = Last position
review-heading-at-move = { review-at-move } · { $title }
review-heading-at-end = { review-at-end } · { $title }

review-margin =
    { $exact ->
        [true]
            { $margin ->
                [0] Exactly level
               *[other] { $name } by exactly { $margin }
            }
       *[false]
            { $margin ->
                [0] About level
               *[other] { $name } by about { $margin }
            }
    }
review-margin-spoken = { review-margin }.

## Grades. One that is not $certain rests on an estimate.

review-grade =
    { $certain ->
        [true]
            { $grade ->
                [forced] Only move
               *[best] Best
                [good] Good
                [inaccuracy] Inaccuracy
                [mistake] Mistake
                [blunder] Blunder
            }
       *[false]
            { $grade ->
                [forced] Likely only move
               *[best] Likely best
                [good] Likely good
                [inaccuracy] Likely inaccuracy
                [mistake] Likely mistake
                [blunder] Likely blunder
            }
    }
review-grade-spoken = { review-grade }.
review-tally-blunder = Blunders
review-tally-mistake = Mistakes
review-tally-inaccuracy = Inaccuracies

## What a pit is worth to its owner, who ends $margin ahead or behind.

# $margin comes with its sign.
review-value-tag =
    { $exact ->
        [true] { $margin }
       *[false] ≈ { $margin }
    }
review-value-exact =
    { $standing ->
        [ahead] Exact: wins by { $margin }.
       *[level] Exact: draws.
        [behind] Exact: loses by { $margin }.
    }
review-value-estimated =
    { $standing ->
        [ahead] Estimated: { $margin } ahead.
       *[level] Estimated: level.
        [behind] Estimated: { $margin } behind.
    }
review-value-proven =
    { $prospect ->
        [win] Proven to be a win.
       *[draw] Proven to be a draw.
        [loss] Proven to be a loss.
    }
review-value-best =
    { $best ->
        [proven] Best.
       *[likely] Looks best.
    }
review-value-played = Played.
review-value-of-pit = Pit { $pit }.

## The position on show.

review-sows = { $name } sows pit { $pit }.
review-to-move = { $name } to move.
review-won = { $name } wins, { $high } to { $low }.
review-drawn = A draw, { $high } to { $low }.
review-turning-point = Turning point.
review-loss =
    { $proven ->
        [true]
            { $pieces ->
                [seeds]
                    { $count ->
                        [one] Gives away { $count } seed.
                       *[other] Gives away { $count } seeds.
                    }
               *[stones]
                    { $count ->
                        [one] Gives away { $count } stone.
                       *[other] Gives away { $count } stones.
                    }
            }
       *[false]
            { $pieces ->
                [seeds]
                    { $count ->
                        [one] Gives away about { $count } seed.
                       *[other] Gives away about { $count } seeds.
                    }
               *[stones]
                    { $count ->
                        [one] Gives away about { $count } stone.
                       *[other] Gives away about { $count } stones.
                    }
            }
    }
review-swing =
    { $proven ->
        [true]
            { $swing ->
               *[winToDraw] That turns a win into a draw.
                [winToLoss] That turns a win into a loss.
                [drawToLoss] That turns a draw into a loss.
            }
       *[false]
            { $swing ->
               *[winToDraw] That seems to turn a win into a draw.
                [winToLoss] That seems to turn a win into a loss.
                [drawToLoss] That seems to turn a draw into a loss.
            }
    }

## The summary.

review-under-way = The review is still under way.
review-no-turning-point = No turning point was found: no one move gave this game away.
review-story =
    { $proven ->
        [true]
            { $swing ->
               *[winToDraw] The turning point is move { $move }, where { $name }’s pit { $pit } turns a win into a draw.
                [winToLoss] The turning point is move { $move }, where { $name }’s pit { $pit } turns a win into a loss.
                [drawToLoss] The turning point is move { $move }, where { $name }’s pit { $pit } turns a draw into a loss.
                [none] The turning point is move { $move }, where { $name }’s pit { $pit } is their costliest error.
            }
       *[false]
            { $swing ->
               *[winToDraw] The turning point is move { $move }, where { $name }’s pit { $pit } seems to turn a win into a draw.
                [winToLoss] The turning point is move { $move }, where { $name }’s pit { $pit } seems to turn a win into a loss.
                [drawToLoss] The turning point is move { $move }, where { $name }’s pit { $pit } seems to turn a draw into a loss.
                [none] The turning point is move { $move }, where { $name }’s pit { $pit } seems their costliest error.
            }
    }
review-error-move =
    { $turning ->
        [true] Move { $move } · Turning point
       *[false] Move { $move }
    }
review-error-cost =
    { $proven ->
        [true]
            { $pieces ->
                [seeds]
                    { $count ->
                        [one] { $name }’s pit { $pit } gives away { $count } seed
                       *[other] { $name }’s pit { $pit } gives away { $count } seeds
                    }
               *[stones]
                    { $count ->
                        [one] { $name }’s pit { $pit } gives away { $count } stone
                       *[other] { $name }’s pit { $pit } gives away { $count } stones
                    }
            }
       *[false]
            { $pieces ->
                [seeds]
                    { $count ->
                        [one] { $name }’s pit { $pit } gives away about { $count } seed
                       *[other] { $name }’s pit { $pit } gives away about { $count } seeds
                    }
               *[stones]
                    { $count ->
                        [one] { $name }’s pit { $pit } gives away about { $count } stone
                       *[other] { $name }’s pit { $pit } gives away about { $count } stones
                    }
            }
    }

## Playing on from a position, against the computer's $level.

retry-heading = { $game } practice against { $level }
retry-over = Go back for the review.
retry-improve = Find a better move.
retry-improve-text = Pit { $pit } was sown here, and another does better. { $level } takes the other side.
retry-play-on = Play on from here.
retry-play-on-text = { $level } takes the other side. Your game in progress is kept.
retry-verdict =
    { $proven ->
        [true]
            { $kind ->
               *[best] Pit { $pit } is best.
                [short] Pit { $pit } falls short.
                [better] Pit { $pit } is better.
                [noBetter] Pit { $pit } is no better.
            }
       *[false]
            { $kind ->
               *[best] Pit { $pit } looks best.
                [short] Pit { $pit } seems to fall short.
                [better] Pit { $pit } looks better.
                [noBetter] Pit { $pit } looks no better.
            }
    }
retry-found = Play on, or go back to the review.
retry-short =
    { $proven ->
        [true]
            { $pieces ->
                [seeds]
                    { $count ->
                        [one] Another pit gains { $count } seed more.
                       *[other] Another pit gains { $count } seeds more.
                    }
               *[stones]
                    { $count ->
                        [one] Another pit gains { $count } stone more.
                       *[other] Another pit gains { $count } stones more.
                    }
            }
       *[false]
            { $pieces ->
                [seeds]
                    { $count ->
                        [one] Another pit gains about { $count } seed more.
                       *[other] Another pit gains about { $count } seeds more.
                    }
               *[stones]
                    { $count ->
                        [one] Another pit gains about { $count } stone more.
                       *[other] Another pit gains about { $count } stones more.
                    }
            }
    }
retry-look-again = Undo to look for it, or play on.
