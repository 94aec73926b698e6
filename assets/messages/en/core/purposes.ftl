### What another spelling of a line would do. Each is an infinitive phrase, which `note-alternative` puts in a sentence.
### A button shows it up to its first comma, with a capital, so keep that part short.

## Notes in general

purpose-compare-total = compare the total
purpose-count-dice = count dice
purpose-explode-on-faces = explode on those faces
purpose-reroll-faces = reroll those faces
purpose-keep-rerolling = keep rerolling, as Roll20 does
purpose-multiply = multiply
purpose-explode-once-as-maiden = explode once, as Dice Maiden does
# "It" is a comparison's own target.
purpose-include-it = include it
purpose-start-label = start a label instead
purpose-subtract = subtract
purpose-give-to-game = give it to the game
purpose-roll-against = roll against it

## Calls of games and macros

purpose-give-to-macro = give it to the macro
purpose-roll-each-time = roll it each time
purpose-change-roll = change the roll itself
purpose-use-game = use the game's rules
purpose-ask-result = ask for that result
purpose-compare-result = compare the result with it
purpose-make-rule = make it a rule
purpose-add-dice-up = add the dice up
# The other reading.
purpose-take-other = take the other

## Modifiers

purpose-double-higher-faces = double the higher faces too
purpose-explode-endlessly = explode on { $face } without end
purpose-explode-once-from = explode once on { $face } or more
purpose-explode = explode

## Advantage

purpose-take-higher = take the higher of two rolls
purpose-add-die-drop-lowest = add a die and drop the lowest
purpose-take-lower = take the lower of two rolls
purpose-add-die-drop-highest = add a die and drop the highest

## Notation that means something else on other rollers

purpose-roll-times = roll { $times } times
purpose-tens-and-units = read d6s as tens and units
purpose-three-digits = read three d6s as digits
purpose-add-up-bracket = add up rolls of the bracket
purpose-take-off-each-die = take { $number } off each die
purpose-add-to-each-die = add { $number } to each die
purpose-make-test = make it a test
purpose-roll-it-times = roll it { $times } times

## Other bots' dialects

purpose-make-label = make it a label
purpose-deduct-ones = take off only the 1s
purpose-face-and-count = take { $face } as the face, and count dice
purpose-round-at-end = round down only at the end
purpose-start-comment = start a comment
purpose-explode-as-roll20 = explode on { $face }, as Roll20 does

## Dice Maiden

purpose-roll-in-open = roll in the open
purpose-repeat-as-maiden = repeat it, as Dice Maiden does
purpose-label-as-maiden = start a label, as Dice Maiden does
purpose-count-botches = count them
# Not a purpose: the label on the count in the line that is offered.
purpose-count-botches-label = botches
purpose-read-as-maiden = read it as the `maiden` dialect does
purpose-label-as-maiden-dialect = start a label, as the `maiden` dialect does
purpose-keep-as-label = keep it as a label

## Plain words

purpose-keep-in-label = keep it in the label
purpose-take-off = take it off
purpose-ask-total = ask about the total
purpose-use-thousands = use thousands
purpose-include-more = include more
purpose-include-better-hands = include better hands
purpose-hit-on-fours = hit on 4s too
purpose-ask-exactly = ask for exactly { $number }
purpose-leave-out = leave it out
purpose-add-them-up = add them up
purpose-count-fives = count 5s and 6s
purpose-roll-apart = roll them apart
purpose-roll-one = roll one
purpose-roll-once = roll once
purpose-apply-to-all = apply it to all the dice
purpose-apply-to-total = apply it to the total
purpose-roll-for-each = roll for each
purpose-roll-under-it = roll under it
purpose-compare-with-it = compare with it
purpose-count-from = count { $face }s and up
purpose-roll-under = roll under
purpose-double-them = double them
purpose-double-total = double the total
purpose-double-dice = double the dice
purpose-ask-either = ask for either number
purpose-give-to-d20 = give it to the d20
purpose-add-them = add them
purpose-ask-one-success = ask for at least one success
purpose-take-whole-sum = take the whole sum
purpose-reroll-once = reroll once
purpose-cancel-by-ones = let 1s cancel
purpose-only-roll = just roll the dice
purpose-roll-high = roll high
