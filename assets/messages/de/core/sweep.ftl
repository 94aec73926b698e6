sweep-heading-mean = Schnitt
sweep-heading-chance = Chance
sweep-heading-win = Sieg
sweep-heading-tie = Gleichstand
sweep-heading-lose = Niederlage
sweep-heading-success = Erfolg
sweep-heading-own = { $name }
sweep-heading-item-text = { $item }: { $text }
