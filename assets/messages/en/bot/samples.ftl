### Lines that help and autocomplete offer. A translation must mean the same in its own plain words, which a test rolls.
### The English is also how the code names each one, so change it in both places.

sample-drop = 4d6 drop lowest
sample-any-six = at least one 6 on 4d6
sample-advantage = d20+5 with advantage
sample-label = stealth d20+5 with advantage
sample-hits = 8d6 hits on 5+
sample-check = d20+5 at least 15
sample-explode = 3d6 exploding
sample-reroll = 2d6 reroll 1s and 2s
sample-repeat = 4d6 drop lowest 6 times
sample-several = d20+5 to hit, 2d6+3 damage
sample-opposed = d20+5 against d20+3
sample-half = 8d6 fire, half
sample-sentence = I leap [d20+5] and stab [1d6+3]
sample-short-label = d20+5 adv stealth
sample-attack = d20+5 ac 15; 1d8+3 damage
sample-need-pool = Nd6 hits on 5+, at least 3
sample-need-bonus = d20+n at least 15
sample-total = 4d6 at least 19
sample-doubles = doubles on 2d6
sample-advantage-check = 15+ on d20+5 with advantage
