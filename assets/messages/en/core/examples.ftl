### The questions of the cookbook. Each must fit on a button, which holds 80 characters.

## Topics

example-topic-plain-questions = Plain questions
example-topic-checks = Checks
example-topic-totals = Totals
example-topic-pools = Pools
example-topic-sweeps = Tables
example-topic-need = What it takes
example-topic-rerolls = Rerolls
example-topic-cards = Cards
example-topic-choices = Choices
example-topic-nerve = Pushing your luck

## Questions

example-any-six = Will any of four dice show a 6?
example-ability-score = How good is a rolled ability score?
example-doubles = Do I get out of jail?
example-hit-limit = How many hits under a limit?
example-advantage-check = Do I make a DC 15 check at +5 with advantage?
example-goblin = Given that I hit, does the goblin drop?
example-move = How does a 2d6+1 move turn out?
example-wild-die = Is a d4 really better than a d6 against a 6, with a wild die?
example-death-saves = Will I survive my death saves?
example-greatsword = Greatsword or greataxe, rerolling 1s and 2s?
example-fireball = What does a fireball do to a target that saves on 12 or more?
example-ogre = How many hits does a 30 hit point ogre take?
example-best-score = How good is the best of six rolled ability scores?
example-three-hits = Do eight dice give me three hits?
example-opposed-pools = Do my eight dice beat their six?
example-armies = How many armies does the defender lose, three dice against two?
example-full-house = How often are five dice a full house?
example-equal-pools = Do equal pools get fairer as they grow?
example-pool-sizes = Who wins, for every pair of pool sizes?
example-advantage-or-bonus = Is advantage worth more than +3?
example-dice-needed = How many dice beat a pool of twelve three times in four?
example-hardest-check = What is the hardest check that I pass 60% of the time?
example-reroll-d6 = Which faces of a d6 are worth a second try?
example-reroll-fireball = I may reroll three dice of this fireball. Which?
example-five-of-a-kind = How often do three throws give five of a kind?
example-three-of-a-kind = How often do five cards hold three or more of one rank?
example-flush-draw = I hold four hearts on the flop. Do I make my flush?
example-opening-hand = Does my opening hand have two to four lands?
example-joker = Does anyone in a party of five draw a joker for initiative?
example-their-ace = I have no ace in five cards. Does my opponent have one?
example-which-die = A d12 or 2d6, when I need 10 or more?
example-power-attack = When should I power attack, to drop a 30 hit point foe in four swings?
example-smites = With two smites for eight attacks, do I wait for a crit?
example-mulligan = Which opening hands should I mulligan?
example-push = Should I push this roll, if every 1 then hurts?
example-pig = When should I bank my points in Pig?
example-twenty-one = When do I stand, rolling d10s to get near 21 without going over?
