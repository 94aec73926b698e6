### The Reroll some and Add crit dice buttons under a roll.

## Picking dice

partial-reroll-button = Reroll some
partial-reroll-button-reroll =
    { $count ->
        [one] Reroll { $count } die
       *[other] Reroll { $count } dice
    }
partial-reroll-button-split = Pick single dice
partial-reroll-button-cancel = Cancel
partial-reroll-first-menu = Pick the dice to reroll
partial-reroll-next-menu = More dice
# An entry of a menu: one die, or several with the same face.
partial-reroll-faces =
    { $count ->
        [1] { $face }
       *[other] { $count } dice showing { $face }
    }
partial-reroll-faces-dropped = { $faces } (dropped)
partial-reroll-prompt = Pick the dice to reroll.
partial-reroll-picked = To reroll: { $faces }.
partial-reroll-rule =
    The new dice stand, and this will be marked as reroll { $number }. { $audience ->
        [roller] It stays secret.
        [gm] Only you and the GM will see it.
       *[everyone] Everyone will see what you replaced.
    }
partial-reroll-advice-misses = Those are the dice that did not score. Your game may allow fewer.
partial-reroll-advice-mean = That gives the highest average, { $mean }. Your game may allow fewer.
partial-reroll-advice-chance = That gives the best chance of success, { $chance }. Your game may allow fewer.
partial-reroll-advice-keep-mean = No reroll raises the result on average.
partial-reroll-advice-keep-chance = No reroll raises the chance of success.
partial-reroll-cancelled = Cancelled. No dice were rolled.
partial-reroll-done = Rerolled. The result is in the channel.

## The new result. $number counts rerolls from the first roll. $time is how long ago, such as "5 minutes ago".

# $dice lists the next two messages.
partial-reroll-heading = **↻ Reroll { $number }** · { $count ->
        [one] { $roller } replaced { $count } die
       *[other] { $roller } replaced { $count } dice
    }: { $dice }
partial-reroll-die-replaced = { $old } → { $new }
partial-reroll-die-gone = { $old } → gone
partial-reroll-result = Was { $before }, now **{ $after }**
partial-reroll-original-time = The roll that this replaces was made { $time }

crit-button = Add crit dice
# $number is 0 if the dice are added to a first roll.
crit-heading = **Crit** · { $number ->
        [0] { $count ->
                [one] { $roller } added { $count } die
               *[other] { $roller } added { $count } dice
            }
       *[other] { $count ->
                [one] { $roller } added { $count } die to reroll { $number }
               *[other] { $roller } added { $count } dice to reroll { $number }
            }
    }
crit-original-time = The first dice were rolled { $time }

## Refusals

partial-reroll-not-roller = Only whoever made a roll can reroll some of it.
partial-reroll-blind = A blind roll cannot be rerolled.
partial-reroll-no-gm = That roll was for the GM, and this channel no longer has one.
partial-reroll-no-gm-hint = Name one with `/settings gm:@name`.
partial-reroll-repeated = You have already rerolled some of that roll, or added its crit dice.
partial-reroll-repeated-hint = To go on, use the buttons under its new result.
partial-reroll-too-large = That roll is too large to pick dice from.
partial-reroll-line-changed = That line no longer rolls the same dice, since its game or the bot has changed.
partial-reroll-by-hand-hint = Roll the dice that you want to replace with `/roll`.
partial-reroll-none-picked = No dice are picked.
partial-reroll-none-picked-hint = Pick at least one from the list.
crit-not-roller = Only whoever made a roll can add crit dice to it.
crit-impossible = The extra dice cannot be added to that roll.
crit-impossible-hint = Roll them with `/roll`.
