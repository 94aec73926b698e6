### Errors and notes about what someone typed: a line, two sides, or a game's name.

input-no-such-game = There is no game `{ $name }`.
input-games-listed = `/help games` and `oddsmith games` list them.

## Part of an autocomplete preview was left in the line

input-preview-shortened = That is a shortened preview, so part of the line is missing.
input-preview-shortened-hint = Type the line again, and do not edit a suggestion after picking it.
input-preview-left = Part of a suggestion is still in that line, so nothing was done.
input-preview-left-hint = Delete the `→` and the words that came with it, and send it again.

## A line that must come to one number

input-single-sweep = A line with `for` has odds, but cannot be rolled.
input-single-vs = This takes one side's dice, without `vs`.
input-single-words = This needs a number, and that line gives words.
input-single-several = This takes one roll, and that line makes several.
input-single-hint = Write one roll, such as `1d20+5` or `8d6t5`.

## The sides of an opposed roll

# What a side is called when it has no label.
input-attacker = Attacker
input-defender = Defender
input-side-words = Those words cannot be read as one side.
input-side-given = A side cannot have a `given`.
input-side-several = Each side is one roll.
input-side-hint = For more than that, ask for the odds of a whole line, with `vs` in it.
input-side-vs = A side cannot have a `vs` of its own.
input-side-vs-hint = Give what stands before `vs` as the attacker, and the rest as the defender.
input-sides-two-sweeps = Only one side can have a `for`.
input-sides-two-sweeps-hint = Put both names in it, as in `for a in 1..10, b in 1..10`.
input-contest-given = A side of a contest cannot have a `given`.
input-contest-given-hint = To roll low faces again, write it like `1d20rr<5`.
input-contest-truth = A contest compares two totals, and that line only succeeds or fails.
input-contest-truth-hint = Leave out the comparison, as in `1d20+5`.
input-contest-other-dialect = The other side's dice are written in another dialect, so a number cannot borrow them.
input-contest-other-dialect-hint = Write your dice out, as in `{ $number }d6t5`.

## What a side that is only a number was taken for. $pool is notation, such as 8d6>=5.

input-contest-open-number = `{ $number }` is `{ $pool }` if the first answer is a number too, and otherwise a fixed { $number }. `{ $number } dice` and `DC { $number }` always mean the one and the other.
input-contest-pool = `{ $number }` was taken as `{ $pool }`. A fixed number is written `DC { $number }`.
input-contest-negative-pool = `{ $number }` was taken as `{ $pool }`.
input-contest-fixed = `{ $number }` was taken as a fixed number.
input-number-is-pool = `{ $number }` is a pool of dice, `{ $pool }`.
input-number-is-hits = `{ $number }` is a fixed number of hits.
input-number-could-be-pool =
    { $side ->
        [attacker] `{ $number }` is a fixed number of hits. For a pool of that many dice, write `{ $pool }`.
       *[defender] `{ $number }` is a target to meet. For a pool of that many dice, write `{ $pool }`.
    }
input-numbers-are-pools = Two bare numbers are pools of d6s that hit on 5 or 6.
input-numbers-are-game = Two bare numbers are rolls of { $game }.
input-label-has-number = “{ $label }” is only a name, and changes no dice. For other dice or hits, write the pool out, as in `{ $pool }`.
input-diceless = Neither side has dice, so nothing is left to chance. For pools of d6s that hit on 5 or 6, write `{ $notation }`.
input-diceless-game = Neither side has dice, so nothing is left to chance. For rolls of { $game }, write `{ $notation }`.
# What the button under that note does.
input-diceless-purpose = roll pools
input-bare-bonus = No dice were rolled: the sheet has only a number. For a check, add the dice, as in `{ $notation }`.
# What the button under that note does.
input-bare-bonus-purpose = add a d20
input-missing-entry = You have no `{ $name } { $label }`, so no dice were rolled. Type them, as in `1d20+{ $name }`, or add it with `/character set`.
