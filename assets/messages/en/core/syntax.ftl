### Errors found while a line is parsed. A message whose id ends in -hint says what to type instead.
### A fact between backticks is notation or a piece of what was typed.

## Remedies


## Dice

syntax-no-sides = A die cannot have { $sides } sides.
syntax-no-sides-hint = Give it at least one, as in `d6`, or `d(max(1, n))` for a computed size.
syntax-faces-backwards = The faces `{ $first }..{ $last }` run backwards.
syntax-write-range = Write `{ $last }..{ $first }`.
syntax-too-many-sides = A die can have at most 1,000,000,000 sides.
syntax-too-many-sides-hint = Use a smaller die.
syntax-unique-repeated-face = `u` needs a die whose faces all differ.
syntax-unique-repeated-face-hint = List each face once.
syntax-unique-too-many = { $dice } dice cannot all differ on { $sides } faces.
syntax-unique-too-many-hint = Roll fewer dice, or leave out the `u`.
syntax-sides-need-brackets = A name for the sides needs brackets.
syntax-sides-need-brackets-hint = Write `{ $count }d({ $word })`.
syntax-wanted-sides = the number of sides
syntax-sides-form = Write it like `4d6`, or `2d(n)` for a name.
syntax-no-faces = A die needs at least one face.
syntax-mixed-faces = If one face has a number, they all need one.
syntax-mixed-faces-hint = Put a number before the symbols, as in `d{"{"}1, 2, 0 "skull"{"}"}`.
syntax-faces-form = Write it like `d{"{"}1,1,2{"}"}` or `d{"{"}"hit", ""{"}"}`.

## Modifiers

syntax-endless-reroll = Every face of this die is rerolled, so the roll would never end.
syntax-endless-explosion = Every face of this die explodes, so the roll would never end.
syntax-endless-hint = Leave at least one face out of the test, or use `{ $once }` to do it once.
syntax-wanted-number = a number
syntax-test-form = Write the test like `>=5`, `>=t` or `>=(1d6)`.
syntax-one-symbol = A test asks about one symbol.
syntax-one-symbol-hint = Count each symbol on its own, and add the counts.
syntax-decimal-face = Dice show whole numbers.
syntax-decimal-face-hint = Leave out the decimal.
syntax-double-without-count = `ds` counts dice twice, and there is no count here.
syntax-double-without-count-hint = Say what is a hit too, as in `7d10cs>=7ds10`. For a label, put `#` first.
syntax-failure-without-count = `f` takes dice off a count, and there is no count here.
syntax-failure-without-count-hint = Say what is a hit too, as in `{ $example }`.
syntax-not-a-modifier = `{ $piece }` is not a modifier.
syntax-modifier-needs-number = It needs a number, as in `{ $letters }3`.
syntax-common-modifiers = The common ones are `kh`, `kl`, `ro`, `!` and `cs`. For a label, put a space before it.
syntax-deduction-without-count = `df` takes dice off a count, and no count of hits comes before it.
syntax-deduction-without-count-hint = Say what is a hit first, as in `6d10cs>=6df1`.
syntax-repeated-test = These dice already have such a test.
syntax-repeated-test-hint = To count a face twice, use `ds`, as in `8d10cs>=7ds10`.
syntax-unique-on-group = `u` works only on dice, not on a group.
syntax-unique-on-group-hint = Put it straight after dice of one size, as in `3d12u`.
syntax-unique-with-test = `u` takes no test here: all the dice differ.
syntax-unique-with-test-hint = To count such dice, write it like `count(3d12u, >7)`.
syntax-unique-too-late = `u` sets apart only the first throw, so it comes before this modifier.
syntax-two-readings = `{ $written }` could be read two ways.
syntax-subtract-afterwards = To subtract afterwards, write `{ $fix }`.
syntax-name-becomes-label = `{ $word }` would become a label here.
syntax-name-becomes-label-hint = Put a name in brackets, as in `{ $letters }({ $word })`. For a label, put `#` first.
syntax-drops-too-many = `d{ $number }` here would drop { $number } dice.
syntax-drops-too-many-hint = To add a die, write `{ $pool } + d{ $number }`. To drop dice, write `dl{ $number }`.
syntax-several-readings = `{ $written }` could be read in more than one way.
syntax-no-exploding-face = `{ $written }` names no face to explode on.
syntax-count-or-total-hint = Write `{ $count }` to count dice, or `{ $total }` to compare the total.
syntax-list-exploding-faces = To say which faces explode, list them: `{ $faces }`.
syntax-count-or-total = This could count dice or compare their total.

## The words in a game's file

syntax-spelling-case = The spelling `{ $text }` must be in lower case, but for `N` and then `M`, which stand for numbers, or one `DICE`, which stands for a roll.
syntax-spelling-spaces = The spelling `{ $text }` is empty, or has a space too many.
syntax-spelling-punctuation = The spelling `{ $text }` cannot hold `;`, `#`, a comma or a backtick.
syntax-spelling-only-numbers = The spelling `{ $text }` needs more than numbers.
syntax-meaning-unknown-parameter = The meaning `{ $text }` names `{ $name }`, which is no parameter.
syntax-meaning-not-truth = The meaning `{ $text }` must give `true` or `false`.
syntax-meaning-missing-number = The meaning `{ $text }` uses `{ $value }`, which a spelling lacks.
syntax-meaning-not-number = The meaning `{ $text }` must give a number, `N` or `M`, as in `limit: N`.
syntax-meaning-unnamed = The meaning `{ $text }` must name the parameter that it changes.
syntax-meaning-out-of-range = The meaning `{ $text }` is outside the parameter's range.

## Lines and expressions

syntax-sweep-in-macro = A macro cannot hold a sweep.
syntax-sweep-in-macro-hint = Make `{ $name }` a parameter, and sweep where you call it, as in `my_macro({ $name }) for { $name } in 1..10`.
# $wanted is notation or a syntax-wanted- phrase, and $found is notation or a syntax-found- phrase.
syntax-expected = Expected { $wanted } here, but found { $found }.
syntax-stops-early = This stops where { $wanted } should come.
syntax-close-bracket = Close the bracket with `{ $bracket }`.
syntax-too-deep = A line can nest at most 64 deep.
syntax-too-deep-hint = Remove some brackets, or name the inner parts with `let`.
syntax-number-too-large = This number is too large.
syntax-number-too-large-hint = Numbers go up to 9,223,372,036,854,775,807.
syntax-found-backtick = a backtick
syntax-found-invisible = the invisible character U+{ $code }
syntax-swept-and-set = `{ $name }` is swept, so it cannot also be set here.
syntax-swept-and-set-hint = Remove this `let`, or give it another name.
syntax-second-given = A line can have only one `given`.
syntax-second-given-hint = Join the conditions with `and`.
syntax-too-many-items = A line can have at most 20 items.
syntax-too-many-items-hint = Split it into two commands, or repeat an item with `6x`.
syntax-nothing-after-let = Say what to work out, as in `…; { $name }`.
syntax-type-some-dice = Type some dice, such as `1d20+5` or `4d6kh3`.
syntax-nothing-to-roll = There is nothing to roll.
syntax-repeats-range = An item can be repeated from 1 to 100 times.
syntax-repeats-range-hint = To multiply, use `*`.
syntax-let-form = Write `let { $name } = 1d20`.
syntax-end-let = End each `let` with `;`, as in `(let a = d6; a*a)`.
syntax-given-in-brackets = `given` cannot stand inside brackets.
syntax-given-in-brackets-hint = Put it after the item, as in `let a = 3d6; a given a > 10`.
syntax-too-long = A line can have at most 1,000 characters.
syntax-too-long-hint = Shorten it, or split it into two commands.
syntax-too-many-words = That line has too many words to turn into notation.
syntax-too-many-words-hint = Split it into two commands, or write more of it as notation.
syntax-only-notation = Only notation can stand here.
syntax-three-sides = `vs` has only two sides.
syntax-three-sides-hint = Write each contest as its own item, as in `2d6 vs 1d12; 2d6 vs 3d4`.
syntax-chained-comparison = Comparisons do not chain.
syntax-write = Write `{ $notation }`.
syntax-use-range = Use a range, as in `1d6 in 2..3`, or join two comparisons with `and`.
syntax-membership-form = Write a range or a set, as in `in 4..6` or `in {"{"}2, 4, 6{"}"}`.
syntax-unclosed-quote = This text has no closing quote.
syntax-unclosed-quote-hint = End it with `"`.
syntax-wanted-value = a number or dice
syntax-value-form = Write something like `1d20+5`. For a label, put `#` before it.
syntax-if-form = Write it like `if 1d20 >= 15 then 2d6 else 0`.
syntax-loop-form = Write it like `loop hp = 30, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n`.
syntax-wanted-name = a name
syntax-not-loop-name = `{ $name }` is not one of this loop's names.
syntax-not-loop-name-hint = Give it a starting value after `loop`, as in `loop { $name } = 0`.
syntax-too-few-arguments = `{ $name }` has too few arguments.
syntax-too-many-arguments = `{ $name }` has too many arguments.
syntax-write-like = Write it like `{ $example }`.

## Sweeps

syntax-sweep-names = A sweep can vary at most two names.
syntax-sweep-names-hint = Fix the others with `let`.
syntax-range-backwards = This range runs backwards.
syntax-sweep-cells = A sweep can have at most 2,500 cells.
syntax-sweep-cells-hint = Use a shorter range, or pick values as in `{"{"}10, 20, 50{"}"}`.

## Names, macros and scripts

syntax-name-form = A name starts with a letter, as in `let attack = 1d20`.
syntax-reserved-name = `{ $word }` is part of the notation, so it cannot be a name.
syntax-reserved-name-hint = Choose another, such as `my_{ $name }`.
syntax-repeated-name = `{ $name }` is given twice.
syntax-repeated-name-hint = Give each name once.
syntax-calls-itself = `{ $name }` cannot call itself.
syntax-calls-itself-hint = Use a `loop` to repeat a step.
syntax-needs-brackets = `{ $name }` needs brackets.
syntax-say-dice = Say which dice, as in `1d20+5`, or save the name as a macro.
syntax-name-a-sheet = Before the dot, name a character or an entry of the turn order, with `_` for a space, as in `goblin_3.hp`.
syntax-define-name = Write a number, or define it first with `let { $name } = 3;`. For a label, put `#` first.
syntax-unknown-name = `{ $name }` is not a known name.
syntax-heading-form = Write one word, with any parameters in brackets, as in `sneak_attack` or `smite(level)`.
syntax-too-many-parameters = A macro can have at most 10 parameters.
syntax-too-many-parameters-hint = Save the numbers that seldom change as macros of their own.
syntax-wanted-end-of-name = the end of the name
syntax-name-too-long = A name can have at most 32 characters.
syntax-name-too-long-hint = Shorten it.
syntax-script-form = Start each line with `let`, and put a value that takes several lines in brackets.
syntax-let-too-long = One `let` can have at most 1,000 characters.
syntax-let-too-long-hint = Split it into several.
syntax-not-a-name = `{ $text }` cannot be a name.
syntax-not-a-name-hint = A name starts with a letter, and has only letters, digits and `_`.

## Calls of games and macros

syntax-arguments-need-brackets = Here its arguments need brackets, as in `{ $call }`.
syntax-missing-argument = `{ $name }` needs a value for `{ $parameter }`.
syntax-wanted-plain-number = a plain number
syntax-plain-number-form = Anything else needs brackets, as in `sr5(12, edge: 1d6)`.
syntax-macro-parameters-only = A saved roll takes only its own parameters.
syntax-oppose-form = To oppose it, put `vs` straight after the first call.
syntax-argument-once = Give each argument once, straight after its call.
syntax-give-text = After `{ $name }`, type { $values }.
syntax-give-number = Give it a number, as in `{ $name } 1`.
syntax-call-too-long = That call has too many words to read.
syntax-call-too-long-hint = Write its arguments in brackets, as in `sr5(12, limit: 5)`.

## Advantage

syntax-needs-d20 = `{ $word }` needs a `1d20` to work on.
syntax-game-advantage = A game that has advantage takes it straight after its call, as in `dnd_check 5 adv`.
syntax-other-dice-advantage = For other dice, roll two and keep one: `2d12kh1` or `2d12kl1`.

## Labels

syntax-mark-label = If it is part of the label, put `#` before the label.
syntax-sweep-form = It goes at the very end, with plain numbers: `for n in 1..30` or `for n in {"{"}4,6,8{"}"}`.
syntax-unread-sweep = This sweep cannot be read.
syntax-dice-in-label-hint = To add them, write `+ { $piece }` before any label; to roll them apart, `; { $piece }`.
syntax-dice-in-label = The dice `{ $piece }` would not be rolled.
syntax-label-last = Put the label after all the notation, as in `1d20+5 dc 15 dex save`.
syntax-rule-not-applied = `{ $piece }` cannot be applied in this game.
syntax-lost-in-label = `{ $piece }` would be lost in the label.
syntax-modifier-in-label-hint = A modifier goes straight after its dice, as in `2d20kh1+5`.
syntax-modifier-in-label = `{ $piece }` has no dice to modify here.
syntax-unopened-bracket = Remove it, or open the bracket earlier.
syntax-unclosed-tag = Close a tag with `]`, as in `2d6[fire]`.
syntax-unexpected-comma = Split items with `;`. Write numbers without commas.
syntax-unexpected-bang = `!` goes straight after dice, as in `3d6!`. For a label, use `#`.
syntax-unexpected-modifier = Modifiers go straight after dice or a group, as in `{"{"}2d6+1d8{"}"}kh2`. To multiply, use `*`.
syntax-unexpected-value = Put `+` or another operator before it, `;` to roll it apart, or `#` to make it a label.
syntax-remove-it = Remove it.
syntax-unexpected = Did not expect { $found } here.

## Notation that means something else on other rollers

syntax-repeat-or-multiply = `{ $piece }` could repeat the roll or multiply it.

## Other bots' dialects

syntax-unjoinable-rerolls = These rerolls cannot be joined into one test.
syntax-unjoinable-rerolls-hint = Give each `r` a number, as in `r1r2`.
syntax-face-or-subtract = Write `{ $letter }={ $digits }` for that face, or `{ $letter }h1{ $digits }` to subtract afterwards.
syntax-avrae-one-choice = Avrae takes `{ $written }` as one choice of dice, which has no spelling here.
syntax-avrae-one-choice-hint = To apply them one after the other, put a space between them.
syntax-foundry-limit-range = A limit on rerolls or explosions can be from 1 to 100.
syntax-foundry-limit-too-late = A reroll with a limit must come straight after its dice.

## Dice Maiden

syntax-maiden-private-macro = A macro cannot make a roll private.
syntax-maiden-private-macro-hint = Leave that out, and call the macro with the `secret` option.
syntax-maiden-write-secret = Here, write `{ $here }`, and hide it with the `secret` option.
syntax-maiden-write = Here, write `{ $here }`.
syntax-maiden-spelling = This is Dice Maiden's spelling (the `maiden` dialect).
syntax-maiden-repeats = `{ $alias }` already repeats.
syntax-maiden-repeats-hint = Write `{ $alias }` alone.
# $game is a game's title.
syntax-maiden-modifies-game = `{ $text }` cannot change a game's dice.
syntax-maiden-modifies-game-hint = Leave it out, or write the dice in place of the game.
syntax-maiden-drops-all = `{ $text }` here would drop every die.
syntax-maiden-drops-all-hint = To add a die, write `+ { $text }`.
syntax-maiden-divides-by-zero = This divides each die by zero.
syntax-maiden-divides-by-zero-hint = Divide by 1 or more.
syntax-maiden-implodes-late = `{ $text }` cannot follow an explosion and then a reroll.
syntax-maiden-implodes-late-hint = Put it before them.

## Plain words

syntax-already-question = `{ $written }` asks about a number, and `{ $question }` is already a question.
syntax-already-question-hint = Ask one thing, or join two with `and` or `or`, as in `doubles or 7 on 2d6`.
syntax-no-separate-dice = `{ $asked }` asks about separate dice, which `{ $dice }` does not give.
syntax-no-separate-dice-hint = Ask it of plain dice, as in `two 6s on 5d6`.
syntax-no-d20 = `{ $asked }` is about a d20, and there is none here.
syntax-no-d20-hint = Name the face, as in `at least one 6 on 4d6`.
syntax-no-threshold = `{ $asked }` needs to know which faces are hits.
syntax-no-threshold-hint = Say so after the dice, as in `3 hits on 7d10 hitting on 8+`.
syntax-keep-or-sided = Write `{ $kept }` to roll and keep, or `{ $sided }` for { $sides }-sided dice.
syntax-no-dice-before = `{ $written }` has no dice straight before it to act on.
syntax-which-dice = `{ $written }` could be about any of those dice.
syntax-words-after-dice = Put it straight after its dice, as in `4d6 drop lowest + 2`.
syntax-question-without-dice = That question does not say what is rolled.
syntax-question-without-dice-hint = Add the dice, as in `15+ on d20+5`.
syntax-unread-question = That question could not be read.
syntax-unread-question-hint = Ask like `at least one 6 on 4d6`, `15+ on d20+5` or `doubles on 2d6`.

## Decks and tables

syntax-deck-as-number = A deck has no value until you draw from it.
syntax-deck-as-number-hint = Write `draw(1, { $deck })`.
syntax-unread-cards = That line about cards could not be read.
syntax-unread-cards-hint = Ask like `2 aces in 5 cards` or `flush in poker`, or use `draw`, as in `{ $example }`.
syntax-unread-decision = That line does not say what each option would roll.
syntax-unread-decision-hint = Write the options with `choose`, and the odds give the best play: `{ $example }`.
syntax-quote-words = Put words in quotes: `"{ $words }"`. For a number, define it first with `let { $name } = 3;`.
syntax-lower-end-first = Put the lower number first. The `00` of a d100 is `100`.
syntax-empty-table = This table has nothing to look up.
syntax-entry-after-else = No entry after `else` could ever be reached.
syntax-entry-after-else-hint = Put `else` last.

## Weighted faces and decks, once their numbers are known

syntax-negative-copies = A face cannot be there { $copies } times.
syntax-no-copies = Every face is there 0 times, so there is nothing to roll or draw.
syntax-copies-hint = Write each face with how many there are, like `{ "{" }1:24, 0:36{ "}" }`.
syntax-too-many-cards = A deck can have at most 100,000 cards.
syntax-too-many-cards-hint = Use a smaller deck, or a die with those faces.
