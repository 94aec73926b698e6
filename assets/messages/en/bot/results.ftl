### The result of a roll. Every roll parses this file, so keep it for what a roll shows.

# $words is what the line means, such as "the total of 2d6".
result-read-as = Read as: { $words }
result-read-as-notation = Read as `{ $notation }`: { $words }
result-hits =
    { $count ->
        [1] { $count } hit
       *[other] { $count } hits
    }
result-success = Success
result-failure = Failure
result-truth-as-number = A success counts as 1, and a failure as 0.
result-half = (half **{ $half }**)
result-attempts =
    { $count ->
        [one] It took { $count } roll for the condition to hold.
       *[other] It took { $count } rolls for the condition to hold.
    }
# $name is a game's result that did not happen, such as "glitch".
result-did-not-happen = No { $name }

## Opposed rolls. $name is a side's label, or Attacker or Defender.

result-wins-by = { $name } wins by { $margin }
result-wins-tie = { $name } wins the tie
result-tie = Tie
result-tie-rerolled = Tie, so roll again
result-scores = ({ $left } to { $right })
result-side = { $name }: `{ $notation }`

## How lucky a result was. $share is a percentage.

result-luck-chance = { $share } chance
result-luck-middling = middling
result-luck-top = top { $share }
result-luck-bottom = bottom { $share }

## Dice

# A 1 or a 20 on a d20.
result-natural = nat { $face }
# A face with no symbol on it.
result-blank-face = blank
# After a hand of playing cards.
result-hand-total = total { $total }
result-more-dice =
    { $count ->
        [one] and { $count } more die
       *[other] and { $count } more dice
    }
result-more-rolls =
    { $count ->
        [one] and { $count } more roll
       *[other] and { $count } more rolls
    }
result-loop-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
