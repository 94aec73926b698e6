### Advice on which dice to reroll. `have`, `limit` and `rerolls` are the names of its inputs.

## Notes on the answer

reroll-advice-thresholds-past-limit = Trying every threshold as well is past the limit on work.
reroll-advice-plays-for-chance =
    { $ties_succeed ->
        [yes] This plays for the chance that the left side will meet or beat the right, not for the margin.
       *[no] This plays for the chance that the left side will beat the right, not for the margin.
    }

## Errors in the line, each followed by its hint

reroll-advice-computed-dice = Reroll advice needs the number of dice and their faces written out.
reroll-advice-computed-dice-hint = Use plain numbers, as in `4d6`.
reroll-advice-too-many-dice = Reroll advice covers at most 1,000 dice of at most 10,000 sides.
reroll-advice-too-many-dice-hint = Use fewer or smaller dice.
reroll-advice-past-limit = Best play for these dice is past the limit on work for one command, which is about a second.
reroll-advice-past-limit-hint = Use fewer dice, sides or rounds. A plain total or count with no limit can be far larger.
reroll-advice-has-sweep = Reroll advice cannot be swept.
reroll-advice-has-sweep-hint = Remove the `for`, and write one number for its name.
reroll-advice-has-given = Reroll advice cannot use `given`.
reroll-advice-has-given-hint = Remove it. The dice already rolled go in `have`.
reroll-advice-several-items = Reroll advice is for one item at a time.
reroll-advice-several-items-hint = Keep only the one to play for.
reroll-advice-repeated = Reroll advice is for one roll at a time.
reroll-advice-repeated-hint = Remove the repeat in front.
reroll-advice-text = Text does not say which result is better.
reroll-advice-text-hint = Give a number to raise, as in `4d6`, or a goal to reach, as in `4d6 >= 19`.
reroll-advice-second-term = Reroll advice is for one term of dice, and this is a second.
reroll-advice-second-term-hint = To ask several things of the same dice, name them: `let p = 5d6; p >= 20 and count(p, 1) == 0`.
reroll-advice-looped = Reroll advice is for dice that are rolled once.
reroll-advice-looped-hint = Write them as one term, such as `4d6`, outside any `repeat` or `loop`.
reroll-advice-already-rerolls = Reroll advice is for plain dice, and these already reroll or explode.
reroll-advice-already-rerolls-hint = Remove that modifier. The `rerolls` and `limit` options say what may be rerolled.
reroll-advice-symbols = Reroll advice is for dice with numbers on them.
reroll-advice-symbols-hint = Give each face a number, as in `5d{"{"}0,0,0,1,1,2{"}"}`.
reroll-advice-no-dice = There are no dice to reroll.
reroll-advice-no-dice-hint = Give one term of dice, as in `4d6` or `4d6 >= 19`.
reroll-advice-game-dice = Reroll advice is for one throw of plain dice, and `{ $game }` adds more than that here.
reroll-advice-game-dice-hint = Write out the dice that you may reroll, as in `5d10t6`.

## Errors in the other inputs, each followed by its hint

reroll-advice-negative-limit = `limit` cannot be negative.
reroll-advice-negative-limit-hint = Give the most dice that one round may reroll, or leave it out to allow all.
reroll-advice-negative-rounds = `rerolls` cannot be negative.
reroll-advice-negative-rounds-hint = Give the number of rounds after the first roll, or leave it out for one.
reroll-advice-too-many-rounds = There can be at most 100 rounds of rerolls.
reroll-advice-too-many-rounds-hint = Lower `rerolls`.
reroll-advice-have-not-numbers = `have` can hold only whole numbers.
reroll-advice-have-wrong-count =
    `have` lists { $listed ->
        [one] { $listed } die
       *[other] { $listed } dice
    }, but the line rolls { $rolled ->
        [one] { $rolled } die
       *[other] { $rolled } dice
    }.
reroll-advice-have-wrong-face = `have` lists { $value }, which is not a face of these dice.
# $example is a list such as "1,2,3,4".
reroll-advice-have-hint = List the face of each die as it fell, dropped ones too, as in `{ $example }`.
