sweep-heading-mean = media
sweep-heading-chance = prob.
sweep-heading-win = gana
sweep-heading-tie = empata
sweep-heading-lose = pierde
sweep-heading-success = éxito
sweep-heading-own = { $name }
sweep-heading-item-text = { $item }: { $text }
