budget-slow = Ça va prendre un instant.
budget-too-much-work = Cela dépasse la limite de calcul d'une commande, qui est d'environ une seconde.
budget-too-much-work-hint = Prends des dés moins nombreux ou plus petits, et vérifie que chaque `loop` peut finir et chaque `given` être vrai.
budget-too-much-memory = Cela dépasse la limite de mémoire d'une commande.
budget-too-much-memory-hint = Prends des dés moins nombreux ou plus petits, ou fais-en deux commandes.
