sweep-heading-mean = moyenne
sweep-heading-chance = chances
sweep-heading-win = victoire
sweep-heading-tie = égalité
sweep-heading-lose = défaite
sweep-heading-success = réussite
sweep-heading-own = { $name }
sweep-heading-item-text = { $item } : { $text }
