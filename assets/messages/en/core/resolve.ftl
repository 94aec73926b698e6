### Errors found while names, macros and games are expanded. A message whose id ends in -hint says what to type instead.

## Limits

resolve-nesting-limit = With its calls expanded, a line can nest at most 64 deep.
resolve-name-inner-parts = Name the inner parts with `let`.
resolve-too-much-to-read = With its calls expanded, this line is too much to read.
resolve-call-fewer-times = Call them fewer times, or use `repeat` or `loop`.
resolve-too-many-parts = With its calls expanded, a line can have at most 20,000 parts.
resolve-too-deep = With its calls expanded, a line can have at most 1,500 steps that each rest on the one before.
resolve-too-deep-hint = Use a `loop` to repeat a step, or split it into two commands.
resolve-too-nested = With its calls expanded, a line can have at most 256 parts inside one another.
resolve-second-given = With its macros expanded, a line can have only one `given`.
resolve-split-line = Split it into two commands.
resolve-too-many-items = With its macros expanded, a line can have at most 20 items.
resolve-too-many-repeats = With its macros expanded, an item can be repeated at most 100 times.
resolve-too-many-repeats-hint = Repeat it fewer times.
resolve-given-without-name = `given` must use a name from `let`: dice written again are rolled again.
resolve-given-without-name-hint = Name the roll first, as in `let a = 3d6; a given a > 10`.
# The label on a call, then that of one roll in the macro: "Goblin: damage".
resolve-macro-item-label = { $outer }: { $own }

## Arithmetic and types

resolve-negative-dice = This can ask for { $number } dice.
resolve-negative-dice-hint = A number of dice cannot be negative. Write `max(0, …)` to stop it at none.
resolve-overflow = This can give a number too large to hold.
resolve-overflow-hint = Numbers go up to 9,223,372,036,854,775,807.
resolve-negative-power = This can ask for a negative power.
resolve-negative-power-hint = Keep the power at 0 or more, with `max(0, …)`.
resolve-division-by-zero = This can divide by zero.
resolve-division-by-zero-hint = Keep the divisor off 0, with `max(1, …)` or an `if`.
resolve-stray-decimal = A decimal can only multiply a whole number.
resolve-stray-decimal-hint = Write it like `2d6*1.5`, or divide whole numbers, as in `2d6/2`.
resolve-mixed-result = One result cannot mix text, numbers and symbols.
resolve-mixed-result-hint = Make them all one kind, as in `if d20 >= 10 then "hit" else "miss"`.
resolve-text-as-number = Text cannot be used as a number.
resolve-text-as-number-hint = Text can be a result, as in `if d20 >= 10 then "hit" else "miss"`, or be compared with `==`.
resolve-game-as-pool = A game gives its results, not its dice.
resolve-game-as-pool-hint = Pick a result with a dot, as in `sr5(12).glitch`, or write the dice out.
resolve-added-up = These dice are already added up or counted, so there are no single dice to ask about.
resolve-added-up-hint = Gather them with `pool`, as in `pool(2d6, 1d8)`, and do any counting with `count`.
resolve-symbols-no-total = Symbol dice have no total and no order.
resolve-symbols-no-total-hint = Count a symbol, as in `count(p, "hit")`.

## Crits and advantage

resolve-crit-already-rolled = `{ $name }` is already rolled, so `crit` cannot double its dice.
resolve-crit-already-rolled-hint = Put the dice themselves in the brackets, as in `crit(2d6+3)`.
resolve-crit-of-game = `crit` cannot double the dice of the game `{ $game }`.
resolve-crit-of-game-hint = Give the game more dice, or write them out, as in `crit(2d6+3)`.
resolve-advantage-without-d20 = Advantage needs a `1d20` to work on, and this roll has none.
resolve-advantage-without-d20-hint = Leave the word out, or roll it twice, as in `max(damage, damage)`.

## Dice and pools

resolve-dice-as-rank = The second argument says how many dice, or which, so it cannot be dice.
resolve-dice-as-rank-hint = Write `max(d6, d8)` for the higher of two, or `highest(pool(2d6, 1d8), 2)` for mixed dice.
resolve-symbols-against-numbers = Symbols never equal numbers.
resolve-symbols-against-numbers-hint = Use the same kind of dice on both sides.
resolve-symbols-modifier-hint = Reroll or explode on a symbol, as in `ro""` or `!"crit"`.
resolve-symbol-test-on-numbers = These dice show numbers, not symbols.
resolve-symbol-test-on-numbers-hint = Test for a number, as in `>=5`.
resolve-number-test-on-symbols = These dice show symbols, not numbers.
resolve-number-test-on-symbols-hint = Test for one symbol at a time, as in `count(p, "hit")`.
resolve-highlight-not-fixed = `cs` and `cf` only mark dice, and need a fixed number for that.
resolve-highlight-not-fixed-hint = To count dice, write it like `count(8d10, >=t)`.
resolve-mixed-pool = One pool cannot hold both symbols and numbers.
resolve-mixed-pool-hint = Keep them in two pools.
resolve-idle-test = No face of this die meets the test, so it would do nothing.
resolve-idle-test-symbol-hint = Check the symbol's spelling.
# $strict is whether the test uses `<` or `>`.
resolve-idle-test-hint =
    { $strict ->
        [yes] Its faces run from { $lowest } to { $highest }; `<` and `>` are strict.
       *[no] Its faces run from { $lowest } to { $highest }.
    }
resolve-reroll-on-group = Rerolls and explosions work only on dice, not on a group.
resolve-reroll-on-group-hint = Put the modifier on each term, as in `{"{"}1d8!, 1d6!{"}"}`.
resolve-reroll-after-filter = This reroll or explosion cannot come after `k` or `p` with a test.
resolve-reroll-after-filter-hint = Put it before them, as in `4d6e6p1`.
resolve-reordered-faces = Two faces here have the same words in another order.
resolve-reordered-faces-hint = Change a word in one of them.
resolve-no-such-face = No face reads `"{ $written }"`.
resolve-no-such-face-hint = Write the whole face, or look for one word of it with `count`.

## Faces with numbers and symbols, and decks

resolve-symbols-lost-hint = Arithmetic, `mi`, `ma`, `!!` and most functions keep only the numbers. Ask the dice or cards themselves, as in `count(p, "ace")`.
resolve-mixed-range = A range of faces with symbols needs fixed ends.
resolve-mixed-range-hint = Write it like `d{"{"}1..5, 6 "crit"{"}"}`.
resolve-mixed-range-copies = On a die with symbols, the copies of a range must be a number or a name.
resolve-mixed-range-copies-hint = Work them out first with `let`.
resolve-too-many-mixed-faces = A die or a deck with numbers and symbols can list at most 1,000 faces.
resolve-too-many-mixed-faces-hint = Use shorter ranges, and give copies with a colon, as in `0:500`.
resolve-mixed-trigger = These faces are computed, so a reroll or an explosion must say which ones it is for.
resolve-mixed-trigger-hint = Give it a test, as in `ro1` or `!"crit"`.
resolve-mixed-against-text = Only one die or card can be compared with a symbol, and only with one that is written out.
resolve-mixed-against-text-hint = Count the symbol, as in `count(p, "ace") >= 1`.
resolve-deck-as-number-hint = Write it like `draw(1, k)`. `size(k)` and `count(k, "ace")` say what is left.
resolve-not-a-deck = `draw` needs a deck to draw from.
resolve-not-a-deck-hint = Write it like `draw(5, cards)` or `draw(7, {"{"}1:24, 0:36{"}"})`, or name one with `let k = deck{"{"}1..6{"}"}`.

## Loops and choices

resolve-loop-total-as-pool = `{ $name }` holds only the total of its dice.
resolve-loop-total-as-pool-hint = To keep the dice, start it as `pool { $name } = …`.
resolve-no-such-loop-name = This loop has no name `{ $name }`.
resolve-no-such-loop-name-hint = Its names are { $names }.
resolve-choice-misplaced = A choice must be the whole value of a `let`, at the top of the line or of a loop's step, so that it is clear what it knows.
resolve-choice-misplaced-hint = Name it first, as in `let x = choose(0, 1); 1d4 + x`.
resolve-choice-in-inner-loop = A loop that makes choices must be a whole item, or the whole value of one of the line's `let`s.
resolve-choice-in-inner-loop-hint = Name the loop first, as in `let t = loop … then n; t + 1`.
resolve-choice-in-macro = `{ $name }` makes choices, so it cannot be part of something else.
resolve-choice-in-macro-hint = Use it as a whole item, as in `{ $call }; 1d6`, or put the rest inside it.
resolve-choice-with-dice = The options of a choice cannot roll dice.
resolve-choice-with-dice-hint = Choose first and then roll, as in `let big = choose(0, 1); if big then 1d12 else 2d6`.
resolve-choice-with-given = A line cannot have both a choice and `given`, since the choice would change what is given.
resolve-choice-with-given-hint = Leave out `given`, and write the known value in its `let`.
resolve-choice-for-text = A choice needs a goal that can be higher or lower, and this is a text.
resolve-choice-for-text-hint = Make it a number, or compare it with the text that you want, as in `… == "win"`.

## Names and calls

resolve-unknown-name = `{ $name }` is not a known name here.
# $call is a function with its parameters: smite(level).
resolve-call-form-hint = Write it like `{ $call }`.
resolve-no-such-parameter = `{ $function }` has no parameter `{ $name }`.
resolve-named-argument-first = Named arguments must come last.
resolve-too-many-arguments = `{ $function }` has too many arguments.
resolve-argument-twice = `{ $name }` is given twice.
resolve-missing-argument = `{ $function }` needs a value for `{ $name }`.

## Calls of games

# Both are parameters of a game.
resolve-result-needs-argument = The result `{ $name }` needs `{ $parameter }`.
resolve-result-needs-argument-hint = Add it to the call, as in `{ $parameter }: 2`.
resolve-roll-replaces = `{ $roll }` takes the place of `{ $part }`.
resolve-roll-replaces-hint = Give only one of them.
resolve-game-in-roll = `{ $name }` takes dice, and cannot call a game.
resolve-game-in-roll-hint = Write the dice out, as in `2d6+4`.
resolve-impossible-text = `{ $name }` is never `"{ $text }"`.
resolve-impossible-text-hint = It is one of { $texts }.
resolve-dot-without-game = Only a game or a loop has results to pick, such as `.{ $name }`.
resolve-dot-without-game-hint = Write it like `sr5(12).glitch`, or `let r = sr5(12); r.glitch`.
resolve-no-such-result = `{ $game }` has no result `{ $name }`.
resolve-no-such-result-hint = Its results are { $results }.

## Macros

resolve-too-many-macro-terms = Macros that call one another can have at most 1,000 terms between them.
resolve-too-many-macro-terms-hint = Call them side by side, or shorten them.
resolve-macro-calls-itself = `{ $name }` cannot call itself.
resolve-macro-calls-itself-hint = Give it another name, or use a `loop` to repeat a step. For a label, put `#` first.
resolve-macro-cycle = `{ $name }` would call itself, through { $others }.
resolve-macro-not-one-value = `{ $name }` has several rolls or a `given`, so it is not one value.
resolve-macro-not-one-value-hint = Use it as a whole item, as in `{ $call }; 1d6`, or save each roll under its own name.
# "It" is the macro that makes the call.
resolve-missing-macro = It uses the macro `{ $name }`, which does not exist here.
resolve-missing-game = It uses the game `{ $name }`, which does not exist here.
# "Its" is a macro in an imported file.
resolve-macro-bad-names = Its names must be single words in lower case.
resolve-macro-bad-text = Its text must have 1 to 1,000 characters, and hold all that it calls.
resolve-macro-named-as-game = `{ $name }` is the name of a game, { $title }.
resolve-macro-named-as-game-hint = Choose another, such as `my_{ $name }`.

## Readings, which say in words how a line was understood

# One roll of a macro that has several. $call is the call as it was typed.
resolve-reading-from = { $reading } (from { $call })
# $definitions is a list of the next two messages.
resolve-reading-where = { $reading }, where { $definitions }
resolve-reading-definition = { $name } is { $reading }
resolve-reading-macro = { $name } is ({ $reading }, where { $definitions })
# $condition is notation: a > 10.
resolve-reading-given = { $reading }, given { $condition }
resolve-reading-separator = { "; " }

## Faults in a game's script

resolve-result-symbols = The result `{ $name }` is a pool of symbol dice. Count a symbol instead.
resolve-result-order-unknown-text = The result `{ $name }` lists “{ $text }” in its `order`, but the script has no such text.
resolve-result-order-not-text = The result `{ $name }` is not text, so it has no `order`.
resolve-result-in-vs-not-truth = The result `{ $name }` is not true or false, so it cannot be `in_vs`.
resolve-result-verdict-not-truth = The result `{ $name }` is not true or false, so it cannot be the `verdict`.
resolve-result-order-incomplete = The result `{ $name }` can be “{ $text }”, which its `order` leaves out.
resolve-dice-in-description = This only describes a roll, so it cannot roll dice.
resolve-dice-in-description-hint = Roll them in the script, and use their name here.
