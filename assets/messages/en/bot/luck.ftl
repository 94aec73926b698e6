### /luck

luck-command = Test whether the dice have been fair, and see who is lucky tonight
luck-option-player = Whose dice to test, if not yours
luck-option-secret = Show the reply to you only, and count your own secret rolls

## The test of a player's dice. $die is a kind of die, such as d20. A throw is one die rolled once.

luck-custom-die = custom d{ $sides }
luck-no-rolls =
    { $player }: **Too few rolls to tell.** { $with_secret ->
        [yes] There are no public and secret rolls to test in this channel yet.
       *[no] There are no public rolls to test in this channel yet.
    }
luck-too-few = { $player }: **Too few rolls to tell.** Nothing is odd so far, but a { $die } needs { $needed } throws to judge.
luck-fair = { $player }: **No sign of rigging.** These dice are doing what fair dice do.
luck-unusual =
    { $player }: **Unusual.** { $verdict ->
        [low] The { $die } has been unusually low.
        [high] The { $die } has been unusually high.
       *[uneven] The { $die } has been unusually uneven.
    } Fair dice look that odd at most 1 time in { $odds }. If it keeps up over new rolls, tell whoever runs the bot.
# $average is `luck-average`.
luck-die = **{ $die }** · { $count ->
        [one] { $count } throw
       *[other] { $count } throws
    } · { $average } · { $verdict ->
        [too-few] too few to tell
        [low] unusually low
        [high] unusually high
        [uneven] unusually uneven
       *[fair] looks fair
    }
# A fair die's average is usually between $lowest and $highest.
luck-average =
    { $is_custom ->
        [yes] average side { $average }
       *[no] average { $average }
    } (fair: { $lowest } to { $highest })
luck-untested =
    { $count ->
        [one] and { $count } more kind, not tested
       *[other] and { $count } more kinds, not tested
    }
luck-method =
    From every die drawn in { $with_secret ->
        [yes] { $count ->
                [one] { $count } public and secret roll
               *[other] { $count } public and secret rolls
            }
       *[no] { $count ->
                [one] { $count } public roll
               *[other] { $count } public rolls
            }
    } here, dropped and rerolled ones too. The test looks for dice that run high, low or uneven, and wrongly calls fair dice unusual at most 1 time in { $odds }.

## The chart, which has a bar for each face

luck-chart-title =
    { $count ->
        [one] { $die }: { $count } throw by { $player }
       *[other] { $die }: { $count } throws by { $player }
    }
luck-chart-subtitle =
    { $verdict ->
        [too-few] Too few to tell
        [low] Unusually low
        [high] Unusually high
        [uneven] Unusually uneven
       *[fair] Looks fair
    } · { $average }
luck-chart-alt = { $title }. { $subtitle }. { $outside } of { $bars } bars are outside the fair range.
luck-chart-custom-sides = Sides are numbered in the order that the die lists them
luck-chart-confidence = Fair dice keep every bar in range { $percent } times in 100
luck-chart-counted = Times rolled
luck-chart-range = Fair range

## The ranking

luck-ranking-heading = **Luck of the evening** (public rolls, last { $hours } hours)
luck-ranking-empty = No rolls to rank here in the last { $hours } hours.
luck-ranking-row =
    #{ $rank } { $player } · **{ $score }** { $level ->
        [very-lucky] very lucky
        [lucky] lucky
        [unlucky] unlucky
        [very-unlucky] very unlucky
       *[ordinary] ordinary
    } · { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
# Stands for the players in the middle of a long ranking.
luck-ranking-gap = and { $count } more between
luck-ranking-method = The score weighs how each result ranks among all that its line could give: 0 is ordinary, and beyond ±2 is rare. A success or a higher total counts as luckier, so write a roll-under as `1d100 <= 45`.
