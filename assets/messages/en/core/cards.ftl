### Errors that come of a line's values: in draws, tables, groups and choices. Each is followed by its hint.

draw-too-few-cards = This draws { $count } { $count ->
        [one] card
       *[other] cards
    } from a deck that has { $left }.
draw-too-few-cards-hint = Draw fewer, or stop in time: `size(k)` is how many are left in a deck named `k`.
lookup-unlisted = This table has no entry for { $value }.
lookup-unlisted-text = This table has no entry for one of the texts that can come up.
lookup-unlisted-hint = Add one, or end the table with `else: 0`.
groups-low-target = Groups must add up to at least 1, not { $target }.
groups-low-target-hint = Write it like `groups(5d10, 10)`.
choice-no-options = There is nothing to choose from here.
choice-no-options-hint = Check that its range cannot run backwards, as `1..0` does.
choice-too-many-options = A choice can have at most 1,000 options.
choice-too-many-options-hint = Choose from a shorter range.
choice-without-policy = A line with `choose` cannot be used here.
choice-without-policy-hint = Roll it by itself, or ask for its odds.
choice-repeated-with-deck = A roll that both chooses and draws from a named deck cannot be repeated.
choice-repeated-with-deck-hint = Put the repeats inside its loop, or roll it again.
shared-deck-not-here = `deck` alone is a channel's own deck, which cannot be used here.

# What is printed in its corner, before the suit.
card-letter =
    { $card ->
        [jack] J
        [queen] Q
        [king] K
       *[ace] A
    }
