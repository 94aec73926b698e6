sweep-heading-mean = média
sweep-heading-chance = chance
sweep-heading-win = vitória
sweep-heading-tie = empate
sweep-heading-lose = derrota
sweep-heading-success = sucesso
sweep-heading-own = { $name }
sweep-heading-item-text = { $item }: { $text }
