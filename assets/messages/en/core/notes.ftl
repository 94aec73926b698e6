### Notes on text that could have meant something else. $written is that text, as it was typed.

## Notes in general

# $purpose is a phrase from purposes.ftl.
note-alternative = To { $purpose }, write `{ $spelling }`.
note-counts-dice = `{ $written }` counts dice.
note-names-exploding-faces = `{ $written }` says which faces explode.
note-given-in-label = `{ $written }` is part of the label. To make it a condition, put it before the `#`.
note-compares-total = `{ $written }` compares the total.
note-rerolls-once = `{ $written }` rerolls once.
note-explodes = `{ $written }` explodes.
note-explodes-endlessly = `{ $written }` explodes without end.
note-strict-sign = `{ $written }` leaves out its target, as the sign does not touch dice.
note-only-highlights = `{ $written }` is a total: `cs` and `cf` only mark dice. To count, leave them out, as in `5d10>6`.
note-mark-explodes = `{ $written }` explodes where it touches dice.
note-negative-argument = `{ $written }` gives `{ $name }` { $number } as its `{ $parameter }`.
note-compares-first-result = `{ $written }` only compares the first result with that number.
note-fixed-target = `{ $written }` is a target to meet.
note-macro-in-label = `{ $written }` is only a label here. To roll it, write `+ { $written }` or `; { $written }`.
note-idle-choice = `{ $name }` is chosen for the first item, which does not use it, so it takes its first option. Put the item that it is for first.
note-absent-symbol = No die here has the symbol `"{ $symbol }"`.

## Calls of games and macros

note-changes-result = `{ $written }` changes the result, after the roll.
note-game-margin = `{ $written }` sets the result against a number.
note-opposed-no-verdict = `{ $written }` is opposed, so its result is compared, not whether it meets its target.
note-game-argument = `{ $written }` gives { $number } as its `{ $parameter }`.
# $reason is a sentence from the game's file, without its full stop.
note-game-refuses = `{ $written }` is only a label. { $reason }.
note-game-move = `{ $written }` is only a label. Roll first, then press { $button }.
note-part-of-label = `{ $written }` is part of the label.
note-label-changes-nothing = `{ $written }` is only a label, and changes nothing.
note-game-not-applied = `{ $written }` follows no rule of `{ $game }`.
note-result-in-label = `{ $written }` is only a label.
note-game-only-label = `{ $written }` is only a label here, and does not roll `{ $game }`.
note-nickname = `{ $written }` is the game `{ $game }`.
note-two-readings = `{ $written }` can be read in two ways.
note-read-as-rule = `{ $written }` is read as a rule.
note-argument-rolled-once = `{ $written }` is rolled once, and that number is used every time.

## Modifiers

note-doubles-one-face = `{ $written }` doubles only the { $face }s.

## Advantage

# $written is a word for advantage or disadvantage.
note-advantage-cancels = `{ $written }` and its opposite cancel, so one d20 is rolled.

## Notation that means something else on other rollers

# For repeat(1d4, 3): $each is the 3, and $times is the dice.
note-repeats-number = `{ $written }` adds up the number { $each }, `{ $times }` times.
note-has-sides = `{ $written }` has { $sides } sides.
note-rolls-for-sides = `{ $written }` rolls first for the number of sides.
note-adds-to-total = `{ $written }` adds { $number } to the total.
note-only-a-tag = `{ $written }` has `[{ $tag }]` only as a tag.
note-only-label = `{ $written }` is only a label.

## Other bots' dialects

note-avrae-lone-equals = `{ $written }` compares, where in Avrae it is a comment.
note-avrae-both-ends = `{ $written }` keeps both ends, even where they tie and Avrae would keep fewer dice.
note-foundry-rolls-after-count = `{ $written }` rolls dice that are counted too. Foundry counts only the dice that come before the count.
note-foundry-counts-after-clamp = `{ $written }` counts the dice after their `min` or `max`. Foundry counts them as they fell.
note-foundry-sort-failures = `{ $written }` sorts, and its `f` takes off one for each die. Foundry's `sf` takes off the die's face.
note-foundry-deducts-misses = `{ $written }` takes one off for every miss.
note-foundry-ones-negative = `{ $written }` adds up the dice, with each 1 as −1.
note-foundry-limit = `{ $written }` takes { $most } as a limit, as Foundry does.
note-foundry-remainder = `{ $written }` is never negative, where in Foundry it can be.
note-rounds-at-end = `{ $written }` rounds down as it goes, where { $dialect } drops the fraction only at the end.
note-keeps-fraction = `{ $written }` rounds down as it goes, where { $dialect } keeps the fraction.
note-roll20-divides = `{ $written }` divides, since a number follows it.
note-roll20-one-total = `{ $written }` is one total here, where Roll20 may look at each die.
note-roll20-order = `{ $written }` rerolls and explodes in the order written, where Roll20 does both as each die lands.
note-roll20-not-equal = `{ $written }` asks if the total is not { $face }.
note-roll20-compares-total = `{ $written }` compares the total, where Roll20 tests each die.

## Dice Maiden

note-maiden-left-to-right = `{ $written }` is worked out from left to right.
note-maiden-not-private = `{ $written }` does not hide a roll here: the `secret` option does.
note-maiden-one-roll = `{ $written }` is one roll of { $times } dice.
note-maiden-mark-explodes = `{ $written }` explodes here, though not in Dice Maiden.
note-maiden-signed-die = `{ $written }` is a plain die with a sign: advantage must start the roll.
note-maiden-game-as-modifier = `{ $written }` is a modifier here, where Dice Maiden reads a game's name.
# $difference is an alias's `note` in assets/dialects/maiden.toml.
note-maiden-alias =
    { $difference ->
        [critical-injury] `{ $written }` does not roll for the Critical Injury that two 6s cause.
        [no-target] `{ $written }` has no target number, so it only adds up its d20s. For successes, write `modiphius 12`, with your own number.
        [only-damage] `{ $written }` gives the damage. It has no target number for its d20s, which Dice Maiden adds as successes.
        [marvel-die] `{ $written }` can reroll the Marvel die into an M, which Dice Maiden counts as 1.
        [level-beaten] `{ $written }` gives the level that the d20 beats, where Dice Maiden gives the d20.
        [wild-one] `{ $written }` loses a success to a wild 1, as Dice Maiden's manual says but its rolls do not.
        [adds-bonus] `{ $written }` adds its bonus, which Dice Maiden skips.
        [all-body] `{ $written }` multiplies all of its BODY, as Dice Maiden's manual says but its rolls do not.
        [from-zero] `{ $written }` rolls 00 to 99, as the game does, where Dice Maiden rolls 1 to 100.
        [degrees] `{ $written }` gives degrees of success against 10, and of failure below 0.
        [total] `{ $written }` gives the total, as Dice Maiden's manual says but its rolls do not.
       *[no-verdict] `{ $written }` gives the total, with no verdict.
    }
note-maiden-changes-result = `{ $written }` changes the result, unlike in Dice Maiden.
note-maiden-no-botches = `{ $written }` shows no botches here.
note-maiden-implodes-count = `{ $written }` does nothing to a count.
note-maiden-cancel-without-failures = `{ $written }` does nothing without `f`.
note-maiden-cancel-first = `{ $written }` cancels 1s, though Dice Maiden skips it before `f`.
note-maiden-nearest-dice = `{ $written }` acts on the dice before it, where Dice Maiden gives it to the first dice.
note-maiden-separate-counts = `{ $written }` counts each set of dice by its own rule, unlike Dice Maiden.
note-maiden-arithmetic-on-count = `{ $written }` does its arithmetic to the count, unlike Dice Maiden.
note-maiden-every-number = `{ $written }` uses every number before the dice, where Dice Maiden takes only the first.
note-maiden-times-zero = `{ $written }` multiplies by 0, which Dice Maiden skips.
note-maiden-rounds-down = `{ $written }` rounds down below 0 too, where Dice Maiden rounds toward 0.
# Here and in the next three, $offered says whether a sentence follows with Dice Maiden's reading.
note-maiden-only-label =
    { $offered ->
        [yes] `{ $written }` is only a label here.
       *[no] `{ $written }` is only a label here, unlike in Dice Maiden.
    }
note-maiden-arithmetic =
    { $offered ->
        [yes] `{ $written }` is arithmetic here.
       *[no] `{ $written }` is arithmetic here, unlike in Dice Maiden.
    }
note-maiden-negative-roll =
    { $offered ->
        [yes] `{ $written }` is a negative roll here.
       *[no] `{ $written }` is a negative roll here, unlike in Dice Maiden.
    }
note-maiden-plain-roll =
    { $offered ->
        [yes] `{ $written }` is a plain roll here.
       *[no] `{ $written }` is a plain roll here, unlike in Dice Maiden.
    }
note-explodes-dice = `{ $written }` explodes the dice.
note-maiden-rule-in-label = `{ $written }` is only a label here, though Dice Maiden has such a rule.

## Plain words

note-added = `{ $written }` is added.
# For "over 15", which 15 itself does not meet.
note-leaves-out = `{ $written }` leaves out { $number }.
note-any-die = `{ $written }` asks whether any die shows it.
note-exactly = `{ $written }` asks for exactly { $number }.
note-counts-fives = `{ $written }` counts 5s and 6s.
note-at-least = `{ $written }` asks for at least { $number }.
note-includes = `{ $written }` includes { $number }.
note-counts-fives-on-d6s = `{ $written }` counts 5s and 6s on d6s.
note-rolls-d10s = `{ $written }` rolls d10s.
note-adds-d6s = `{ $written }` adds up d6s.
note-adds-rolls = `{ $written }` adds the rolls up.
note-starts-another-roll = `{ $written }` starts another roll.
note-read-as = `{ $written }` is read as `{ $notation }`.
note-roll-under = `{ $written }` is a number to roll under.
note-number-of-dice = `{ $written }` is the number of dice.
note-only-part-of-label = `{ $written }` is only part of the label.
note-rolls-times = `{ $written }` rolls it { $times } times.
note-about-one-term = `{ $written }` is about `{ $dice }` alone.
note-about-each-die = `{ $written }` is about each die.
note-counts-eights = `{ $written }` counts 8s and up.
note-no-dice = `{ $written }` is only a number, so no dice are rolled.
note-rolled-once = `{ $written }` is rolled once.
note-unused-number = `{ $written }` makes no use of the { $number } in its label.
note-game-in-label = `{ $written }` follows no rule of `{ $game }`. For those, put `{ $game }` first.
note-adds-dice-up = `{ $written }` adds the dice up.
note-needs-or-more = `{ $written }` needs { $target } or more.
note-divides = `{ $written }` divides.
note-decimal-point = The point in `{ $written }` is a decimal point.
note-no-crit-dice = `{ $written }` has no extra dice for a crit.
note-not-doubled = `{ $written }` is not doubled.
note-only-truth = `{ $written }` is only true or false.
note-label-not-question = `{ $written }` is only a label, and no part of the question.
note-each-try-alone = `{ $written }` takes each try alone.
note-last-term = `{ $written }` takes only the last term.
note-leaves-out-tie = `{ $written }` leaves out a tie.
note-roll-of-game = `{ $written }` is a roll of `{ $game }`.
note-roll-under-d100 = `{ $written }` is a number to roll under on a d100.
note-rolls-d6s = `{ $written }` rolls d6s.
note-added-to-d20 = `{ $written }` is added to a d20.
note-adds-to-target = `{ $written }` changes the target.
note-bonus-once = `{ $written }` adds its bonus once.
note-rerolls-endlessly = `{ $written }` rerolls until none is left.
note-ones-ignored = `{ $written }` counts dice, and 1s take nothing off.
note-asks-question = `{ $written }` asks whether it comes up.
note-sanity-lost = `{ $written }` is the sanity lost on a success and on a failure.
note-range = `{ $written }` picks a number in that range.
note-opponent-bonus = `{ $written }` is added to your own roll.
note-coin-as-die = `{ $written }` is a 1 on a d2.
note-counts-totals = `{ $written }` looks at each roll's total, not at its dice.
note-that-many-cards = `{ $written }` means that many or more.
note-only-that-hand = `{ $written }` leaves out better hands.
note-draws-no-cards = `{ $written }` draws no cards. For that, write a line like `{ $example }`.
note-decides-nothing = `{ $written }` decides nothing. For the best play, write the options with `choose`, as in `{ $example }`.
