### Errors found while rolling.

roll-sweep-refused = A sweep has odds, but cannot be rolled.
roll-sweep-refused-hint = Ask for its odds, or pick one value with `let { $name } = 5;` in front.
# $error says which limit was reached. There are always at least two attempts.
roll-given-never-held = This did not hold in { $attempts } rolls. { $error }
roll-given-never-held-hint = Ask for its odds instead.
roll-too-many-dice = One command can roll at most 100,000 dice, rerolls and explosions included.
roll-too-many-dice-hint = Roll fewer dice.
# $error says which limit was reached. There are always over 1,000 steps.
roll-loop-never-ended = This loop had not ended after { $steps } steps. { $error }
roll-loop-never-ended-hint = Check that its `until` can come true.
