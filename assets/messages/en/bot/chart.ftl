### The words on charts, in pictures and in text. A $chance or $figure is already written out, as in "12.5%".

chart-empty = Nothing to chart
chart-chance = Chance
chart-chance-in-percent = Chance in %
chart-mean = Mean
# In place of a name that the font cannot draw.
chart-numbered = No. { $number }

## Distributions

chart-success = Success { $chance }
chart-failure = Failure { $chance }
chart-win = Win { $chance }
chart-tie = Tie { $chance }
chart-lose = Lose { $chance }
chart-target = Target { $target }
# Over a run of equal bars.
chart-each = { $figure } each
# What the bars' heights are. $opening is `percent` if the figures have no percent sign, and otherwise `after-axis`
# inside chart-axis-caption. $count, at least 2, is how many results share a bar.
chart-results-caption =
    { $opening ->
        [percent] % chance
        [after-axis] chance
       *[plain] Chance
    } { $bars ->
        [at-least] of this result or more
        [at-most] of this result or less
        [groups] of each group of { $count } results
       *[each] of each result
    }
# Likewise, for the margin by which an opposed roll is won.
chart-margins-caption =
    { $opening ->
        [percent] % chance
       *[plain] Chance
    } { $bars ->
        [at-least] of this margin or more
        [at-most] of this margin or less
        [groups] of each group of { $count } margins
       *[each] of each margin
    }
# $axis is what was rolled, such as "2d6".
chart-axis-caption = { $axis }: { $caption }

## Remarks that follow a caption

chart-gaps-closed = gaps closed up
# The tie has a bar to itself, while the other bars hold several margins each.
chart-tie-alone = tie alone
chart-tails-cut = rarest not shown
chart-more = and { $count } more
chart-more-none-likelier = and { $count } more, none likelier
chart-more-not-shown = { $count } more not shown

## Sweeps. A $name is the swept variable, such as "n".

chart-chance-for-each = Chance for each { $name }
chart-mean-for-each = Mean for each { $name }
chart-goal = Goal { $figure }
chart-values-shown = { $shown } of { $all } values of { $name }

## Counts of rolled faces. "It" is the range that chance would give, which the legend names just before.

chart-expected = Expected
chart-outside-range = Outside it
chart-outside-range-mark = ! is outside it
chart-values-per-bar = Each bar holds { $count } values

## Why a picture could not be made, after a colon

chart-error-font = the built-in font cannot be read
chart-error-drawing = the chart cannot be drawn
chart-error-encoding = the chart cannot be encoded: { $error }
