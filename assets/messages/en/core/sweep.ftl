### The headings of a sweep's columns.

sweep-heading-mean = mean
sweep-heading-chance = chance
sweep-heading-win = win
sweep-heading-tie = tie
sweep-heading-lose = lose
sweep-heading-success = success
# An item's label or notation, or a text that it can be.
sweep-heading-own = { $name }
# One of the texts that an item can be, among other items, as in "attack: hit".
sweep-heading-item-text = { $item }: { $text }
