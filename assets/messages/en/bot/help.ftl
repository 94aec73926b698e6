### /help

help-command = How to write dice, with examples that you can run
help-option-topic = What to read about, or a game

help-no-such-topic = There is no help on that.
help-topics = The topics are { $topics }, and each game by its name.

help-title-topics = All topics
help-games-opening = There are { $count } games. Press the first letter of yours, or type any part of its title, as in `/help topic:cthulhu`.
help-games-homebrew = **Homebrew:** { $calls }
help-topics-page = Press a topic, or type a word such as `/help topic:initiative`.
help-see-random-tables = For random tables with `/table`, see `/help topic:table`.

## The page on odds

help-title-commands = Odds
help-plain-words = Type it as you would say it, and the reply shows the notation. Games have their own words: `sr5 12 limit 5`.
help-button-try = Try /{ $command }

## What each command does. It follows an example of the command.

help-does-roll = rolls, and so does /r
help-does-odds = gives the chance, with a chart
help-does-vs = says who wins
help-does-need = finds how many dice it takes
help-does-reroll = picks the dice to reroll

## The last line of each kind of page

help-footer-commands = Press an example to try it. With `secret`, only you see a reply.
help-footer-notation = Any of these works in `/roll` and in `/odds`.
help-footer-cookbook = Press a question to see its answer.
help-footer-games = `/help sr5` gives a game's parameters and results. After `/settings game`, `/roll 8` rolls it. `/game upload` adds your own.

## Games

help-title-games = Games
# Rolls the first example on a game's page.
help-button-roll-first = Roll the first
help-button-in-full = All options

## The page "Dice". Each message says what the line in its comment does.

help-title-dice = Dice
# stealth d20+5 with advantage
help-line-label = a label, and advantage
# 4d6 drop lowest
help-line-drop = or keep best 3
# 8d6 hits on 5+
help-line-hits = count the dice that show 5 or more
# d20+5 at least 15
help-line-check = succeed or fail
# sr5 12 limit 5
help-line-game = a game, in its own words
# 3d6 exploding
help-line-explode = roll again on the highest face
# 2d6 reroll 1s and 2s
help-line-reroll = once each
# 4d6 drop lowest 6 times
help-line-repeat = roll it six times
# d20+5 to hit, 2d6+3 damage
help-line-several = several rolls at once
# d20+5 against d20+3
help-line-opposed = an opposed roll
# 8d6 fire, half
help-line-half = show the half too
# I leap [d20+5] and stab [1d6+3]
help-line-sentence = results inside a sentence

## The page "Short notation". Each message says what the line in its comment does.

help-title-short = Short notation
# 1d20+5 adv stealth
help-line-short-label = advantage, and a label
# 1d20+5 dc 15
help-line-short-check = meet or beat 15
# 4d6kh3
help-line-short-keep = keep the highest three
# 8d6>=5
help-line-short-hits = count the dice that show 5 or more
# 3d6!
help-line-short-explode = explode on the highest face
# 2d6 >= 7
help-line-short-total = with spaces, compare the total
# 2d6ro<3
help-line-short-reroll = reroll 1s and 2s, once
# 6x 4d6kh3
help-line-short-repeat = roll it six times
# 1d8[slashing] + 2d6[fire]
help-line-short-tags = tag each kind of damage
# 1d20+5 attack; 1d8+3 damage
help-line-short-several = several rolls at once
# 4dF; d%; 2d{1,1,2,3}
help-line-short-custom = Fate, percentile and custom dice
# 8d6>=5 vs 6d6>=5
help-line-short-opposed = an opposed roll

## The page "Names and functions". Each message says what the line in its comment does.

help-title-names = Names and functions
# let a = 1d20; a >= 10; a == 20
help-line-let = roll once, ask twice
# let hit(b) = 1d20+b >= 15; hit(5); hit(7)
help-line-function = a function, rolled anew each time
# if 1d20+5 >= 15 then 2d6+3 else 0
help-line-if = damage only on a hit
# let a = 3d6; a given a > 10
help-line-given = only the rolls where something holds
# matches(5d6)
help-line-matches = the largest set of equal dice
# straight(5d6)
help-line-straight = the longest run
# count(10d6, even)
help-line-count = how many dice meet a test
# pairs(3d6, 2d6)
help-line-pairs = pairs won, highest against highest
# count(draw(5, cards), "ace")
help-line-draw = aces in a hand of cards
# lookup(2d6, {2..6: 0, 7..9: 1d4, else: 10})
help-line-lookup = a roll on a table
# each(x in 4d6: x*x)
help-line-groups = groups that each add up to 10
help-line-each = work on each die
# loop hp = 30, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n
help-line-loop = rounds until it drops
