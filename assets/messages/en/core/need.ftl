### The search for the value that reaches a chance. `$name` is the line's free name, such as "n".

## Notes on the answer

need-unsteady = The chance does not move steadily: it falls short at { $name } = { $value }.
need-search-stops = The search stops at 1,000, so a larger value may do too.
need-values-skipped = Trying every { $name } from { $low } to { $high } is past the limit on work, so some were skipped.
need-too-close = At { $name } = { $value } the chance is too close to the goal to be sure which side it is on.
need-under-one-percent = The chance is in percent, so this is under 1%. For three in four, give 75.

## Errors, each followed by its hint

need-bad-chance = The chance must be from 0 to 100.
need-bad-chance-hint = Give it in percent, such as `75`.
need-no-free-name = This line has no free name to find a value for.
need-no-free-name-hint = Put a letter where the unknown number goes, as in `Nd6>=5 >= 3` or `1d20+b >= 15`.
need-has-sweep = A search tries the values itself, so it cannot have a sweep.
need-has-sweep-hint = Remove the `for`, or ask for the line's odds to see the whole table.
need-several-items = A search is for one item at a time.
need-several-items-hint = Keep one, or join them with `and` or `or`.
need-not-a-question = This does not succeed or fail, so it has no chance to reach.
need-not-a-question-hint = Say what counts as success, as in `Nd6 >= 20` or `Nd6>=5 vs 8d6>=5`.
need-two-names = Both `{ $first }` and `{ $second }` are free, and a search can find only one.
need-two-names-hint = Write a number for one of them, or put `let { $second } = 3;` in front.
# $error is a whole sentence that says which limit was passed.
need-value-past-limit = The search had to try { $name } = { $value }. { $error }
need-value-past-limit-hint = Use fewer or smaller dice.
