### Games' parameters and files.

## Arguments

games-argument-not-truth = In `{ $game }`, `{ $name }` must be true or false, not { $value }.
games-argument-out-of-range = In `{ $game }`, `{ $name }` must be from { $min } to { $max }, not { $value }.
games-argument-unlisted-number = In `{ $game }`, `{ $name }` must be { $values }, not { $value }.
games-argument-unlisted-text = In `{ $game }`, `{ $name }` must be { $values }.
games-argument-hint = The nearest is `{ $name }: { $nearest }`.
# The values that a parameter accepts, shown beside its name.
games-range-truth = true or false
games-range-roll = any roll
games-range-listed = { $values }
games-range-numbers = from { $min } to { $max }

## Faults in a game's file

games-file-too-large = A game file can have at most 50,000 bytes.
# $cause is the TOML parser's own text.
games-bad-toml = The TOML is wrong: { $cause }.
games-parameter-roll-with-range = The parameter `{ $name }` is a roll, so it has no `default`, `min` or `max`.
games-parameter-truth-with-role = The parameter `{ $name }` is true or false, so it has no `role`.
games-parameter-truth-with-range = The parameter `{ $name }` is true or false, so it has no `min` or `max`.
games-parameter-without-range = The parameter `{ $name }` needs a range, as in `min = 0, max = 20`.
games-parameter-min-above-max = The parameter `{ $name }` has a `min` above its `max`.
games-parameter-default-out-of-range = The parameter `{ $name }` has a `default` outside its range.
games-parameter-values-with-range = The parameter `{ $name }` has `values`, so it has no `min` or `max` and is no roll.
games-parameter-values-count = The parameter `{ $name }` needs from 1 to 20 `values`, all different.
games-parameter-bad-values = The `values` of `{ $name }` must be all whole numbers, or all words in lower case.
games-parameter-default-unlisted = The parameter `{ $name }` needs `values` that include its `default`.
games-parameter-text-with-role = The parameter `{ $name }` is a text, so it has no `role`.
games-parameter-twice = The parameter `{ $name }` is listed twice.
games-parameter-required-after-optional = The parameter `{ $name }` has no `default`, so it must come before those that have one.
games-parameter-too-many = The parameter `{ $name }` is one too many: a game can have 24.
games-unknown-verdict = The verdict `{ $name }` is not one of the results.
games-result-not-in-script = The result `{ $name }` is not in the script. Add `let { $name } = …` there.
games-result-twice = The result `{ $name }` is listed twice.
games-result-without-target = The result `{ $name }` needs a target, but no parameter has that role.
games-result-too-many = The result `{ $name }` is one too many: a game can have 20.
games-no-results = A game needs a result, as in `results = [{"{"} name = "total" {"}"}]`.
games-parameter-bad-replaces = The parameter `{ $name }` can replace only optional parameters that come before it.
games-parameter-role-taken = The parameter `{ $name }` has a role that only one parameter can have.
games-parameter-target-without-default = The parameter `{ $name }` is the target, so it needs a `default`.
games-parameter-replaces-without-roll = The parameter `{ $name }` is no roll, so it replaces nothing.
games-parameter-bad-rerolls = The parameter `{ $name }` can have `rerolls` only if it is a roll, and that must name a parameter that is a number.
games-parameter-bad-after-vs = The `after_vs` of `{ $name }` must name a parameter of the same kind and role.
games-result-bad-only-with = The result `{ $name }` can have `only_with` only if it is the last of several, and that must list parameters.
games-unknown-mark-tag = No dice in the script have the tag `{ $tag }`, which `marks` names.
games-too-many-marks = A game can have 20 `marks`.
games-parameter-bad-letter = The parameter `{ $name }` can have a `letter` only in lower case, and only if it is a pool.
games-parameter-letter-taken = The parameter `{ $name }` has the `letter` of another.
games-word-without-spelling = A word needs a spelling in its `say`.
games-too-many-spellings = A game's words can have 200 spellings in all.
games-spelling-twice = The spelling `{ $spelling }` is listed twice.
games-word-without-verdict = This word asks for the game's `verdict`, and the game has none.
games-word-without-meaning = A word needs either `means` or `refuse`.
games-bad-nickname = The nickname `{ $text }` must be words in lower case, and cannot start with a number or dice.
games-reroll-dice-count = A reroll's `dice` must list from 1 to 20 tags, and its `free` at most 20.
games-reroll-all-and-most = A reroll with `all_or_none` cannot have `most`.
games-reroll-adds-alone = A reroll that `adds` a die needs `all_or_none = true` and `rounds = 1`.
games-reroll-sets-alone = A reroll with `sets` needs `all_or_none = true` and `rounds = 1`, and cannot have `keeps_better`.
games-reroll-unknown-parameter = `sets` names `{ $name }`, which is not a parameter that takes a number or a truth.
games-reroll-button-length = A reroll's `button` must have from 1 to { $most } characters.
# The button for a reroll whose name is blank.
games-reroll-unnamed = Reroll
games-reroll-unknown-result = `not_for` lists `{ $name }`, which is not one of the results after the first.
resolve-reroll-unknown-tag = The reroll names the tag `{ $tag }`, which no dice in the script have.
resolve-reroll-unless-not-truth = A reroll's `unless` must be true or false, as `ones > 0` is.
games-unclosed-headline = This headline opens a `{"{"}` and does not close it.
games-unclosed-headline-hint = Write it like `{"{"}hits{"}"} {"{"}hit|hits{"}"}`.
games-lead-unknown = `lead` must name one of the `results`, and `{ $name }` is not among them.
games-vs-too-many-tie-breaks = `vs` can have two `tie_breaks`.
games-vs-without-passes = `must_pass` needs `passes`, as in `passes = "success"`.
resolve-vs-not-number = `vs` can compare only numbers, and this is a text.
resolve-vs-passes-not-truth = `passes` must be true or false, as `level > 0` is.

## A game's rule for an opposed roll

games-vs-compares = An opposed roll compares the { $name }.
games-vs-attacker-must-pass = An attacker who fails the roll loses.
games-vs-winner-must-pass = A failed roll cannot win.
games-vs-then = { ", then " }
games-vs-ties =
    { $ties ->
        [attacker] Ties go to the attacker.
        [defender] Ties go to the defender.
        [reroll] Ties are rerolled.
       *[tie] A tie is not a win.
    }
games-vs-tie-breaks =
    { $ties ->
        [attacker] Ties go to the higher { $names }, then to the attacker.
        [defender] Ties go to the higher { $names }, then to the defender.
        [reroll] Ties go to the higher { $names }, or else are rerolled.
       *[tie] Ties go to the higher { $names }.
    }
