### /reroll

reroll-command = Which dice to reroll, and what that gains
reroll-option-dice = Dice for a high total, or a goal, such as 4d6, or 4d6 at least 19
reroll-option-have = The faces you rolled, in the order of the dice, such as 1,3,4,5
reroll-option-limit = The most dice to reroll at once
reroll-option-rerolls = How many rounds of rerolls

# "Reroll some" is the label of the button under a roll.
reroll-game-dice-button-hint = Write out the dice that you may reroll, as in `5d10t6`, or roll it and press Reroll some.
reroll-no-dice = `{ $line }` names no dice.
reroll-no-dice-hint = Give the dice to advise on, such as `4d6`, or a macro. To change a roll, press Reroll some under it.
reroll-field-have = The faces you rolled

## The advice. $reroll and $keep are lists of faces. $aim is what best play raises, and $before and $after are its figures.

reroll-advice-keep-all = **Keep what you have.**
reroll-advice-all = **Reroll everything.**
reroll-advice-some = **Reroll { $reroll }** and keep { $keep }.
# $dice is a list of one of the next two messages.
reroll-advice-named = **Reroll { $dice }.**
reroll-advice-showing =
    { $count ->
        [one] the { $die } showing { $faces }
       *[other] the { $die }s showing { $faces }
    }
reroll-advice-cutoff = each { $die } showing { $up_to } or less
reroll-advice-only-add = **Keep your dice, and roll the one that the reroll adds.**
reroll-advice-keep-first = **Keep the first roll.**
reroll-advice-up-to = **Reroll { $up_to } or less.**
reroll-advice-no-gain =
    { $aim ->
        [mean] With best play, the mean of `{ $notation }` stays at { $after }.
       *[chance] With best play, the chance of `{ $notation }` stays at { $after }.
    }
reroll-advice-gain =
    { $aim ->
        [mean] With best play, the mean of `{ $notation }` rises from { $before } to { $after }.
       *[chance] With best play, the chance of `{ $notation }` rises from { $before } to { $after }.
    }
reroll-advice-no-simple-rule = Always rerolling low faces does not help.
reroll-advice-simple-rule = The best simple rule, rerolling { $up_to } or less, gives { $figure }.
reroll-advice-give-faces = Best play depends on the roll: give its faces as `have` to see it.
# $order is a list such as "2d8, 4d6".
reroll-advice-give-faces-in-order = Best play depends on the roll: give its faces as `have`, in the order { $order }.
# Both come from the game's file, as in "Willpower: up to three dice, never the hunger dice".
reroll-advice-game-limit = { $name }: { $about }.
reroll-advice-allowing =
    { $rounds ->
        [one] Allowing { $rounds } round of rerolls.
       *[other] Allowing { $rounds } rounds of rerolls.
    }
reroll-advice-allowing-limit =
    Allowing { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } of rerolls, of at most { $limit ->
        [one] { $limit } die
       *[other] { $limit } dice
    }.

## The table of thresholds. Its first column is 12 characters wide, and its second 8.

reroll-table-up-to = reroll up to
reroll-table-aim =
    { $aim ->
        [mean] mean
       *[chance] chance
    }
reroll-table-none = none
reroll-table-best = best
reroll-table-best-simple = best simple

## The chart

reroll-chart-before = Keep
reroll-chart-after = Best play
reroll-chart-subtitle =
    { $aim ->
        [mean] Rerolling takes the mean from { $before } to { $after }
       *[chance] Rerolling takes the chance from { $before } to { $after }
    }
# For people who cannot see it. $answer is the text of the reply.
reroll-chart-alt = Bar chart of before and after. { $answer }
