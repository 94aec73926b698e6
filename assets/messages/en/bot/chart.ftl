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
chart-cannot-happen = Cannot happen
chart-certain = Certain

## The best choice for each value of two names, $rows and $columns

chart-best-choice = Best choice
# An entry in the key. $letter stands for $name in the cells.
chart-lettered = { $letter }: { $name }

## Alt text for grids

chart-alt-impossible =
    { $count ->
        [one] 1 cell cannot happen.
       *[other] { $count } cells cannot happen.
    }
chart-alt-rare =
    { $count ->
        [one] 1 cell is possible but under 0.5%.
       *[other] { $count } cells are possible but under 0.5%.
    }
chart-alt-nearly-certain =
    { $count ->
        [one] 1 cell is over 99.5% but not certain.
       *[other] { $count } cells are over 99.5% but not certain.
    }
chart-alt-certain =
    { $count ->
        [one] 1 cell is certain.
       *[other] { $count } cells are certain.
    }
chart-alt-policy = Grid of the best choice for each { $rows } and { $columns }.
chart-alt-policy-option =
    “{ $option }” is best in { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }, within { $rows } { $least_row } to { $most_row } and { $columns } { $least_column } to { $most_column }.
chart-alt-policy-ramp = It runs from “{ $first }” to “{ $last }”.

## Counts of rolled faces. "It" is the range that chance would give, which the legend names just before.

chart-expected = Expected
chart-outside-range = Outside it
chart-outside-range-mark = ! is outside it
chart-values-per-bar = Each bar holds { $count } values

## Why a picture could not be made, after a colon

chart-error-font = the built-in font cannot be read
chart-error-drawing = the chart cannot be drawn
chart-error-encoding = the chart cannot be encoded: { $error }
