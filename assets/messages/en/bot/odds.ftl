### /odds

odds-command = Ask for the exact odds in plain words, and get a chart
odds-option-dice = Such as at least one 6 on 4d6, 15+ on d20+5, or 4d6 drop lowest
odds-option-view = Which chance the chart gives for each result
vs-command = Who wins an opposed roll, and by how much
vs-option-attacker = Dice, or a number of d6s that hit on 5 or 6
vs-option-defender = Likewise; against dice, a number is a target to meet

## Buttons

odds-button-roll = Roll it
odds-button-working = Show working
odds-button-exactly = Exactly
odds-button-means = Means
odds-button-at-least = At least
odds-button-at-most = At most
# $sign is + or −.
odds-button-resize =
    { $side ->
        [attacker] Attacker { $sign }1 die
       *[defender] Defender { $sign }1 die
    }
odds-not-a-kill = This is not the chance to kill. For that, compare the damage with the hit points, as in `>= 7` or `>= goblin_1.hp`.

## The note on a label such as "half"

odds-not-halved = These are the odds of the whole of `{ $notation }`, not of its half.
odds-not-halved-hint = To halve it, write `{ $halved }`.
# What the button under that note does.
odds-not-halved-purpose = halve it
# $rolls is 2 or more, and $parameter is a name in the notation.
odds-one-of-repeats = These are the odds of one roll. To add them up, give `{ $parameter }: { $rolls }`.

## The first sentence of an answer. $subject is notation, with any condition. $result is the name of a game's result,
## such as "hits". Means and chances come in bold, with their fractions.

odds-labelled = { $label }: { $answer }
odds-constant = { $subject } is always **{ $value }**.
odds-constant-result = { $subject } always gives { $result } **{ $value }**.
odds-mean = { $subject } averages { $mean }.
odds-mean-result = { $subject }: mean { $result } { $mean }.
odds-no-mean = { $subject } has a tail too long to give its mean.
odds-chance = The chance of { $subject } is { $chance }.
odds-chance-result = The chance of { $result } in { $subject } is { $chance }.
# Follows a game's call and a colon.
odds-lead-chance = { $result } { $chance }
# A condition and a full stop are added. $shared is yes if another result is as likely.
odds-likeliest =
    { $shared ->
        [yes] No result is likelier than **{ $text }**, at { $chance }
       *[no] The likeliest result is **{ $text }**, at { $chance }
    }

## An opposed roll

# A condition and a full stop are added to these two. $name is the attacker's label, or Attacker.
odds-vs-outcomes = { $name } wins { $win }, ties { $tie } and loses { $lose }
odds-vs-success =
    { $ties ->
        [attacker] With ties won, success is { $success }
        [defender] With ties lost, success is { $success }
       *[reroll] With ties rerolled, success is { $success }
    }
odds-vs-game-success =
    { $ties ->
        [attacker] Ties go to the attacker, so success is { $success }.
        [defender] Ties go to the defender, so success is { $success }.
        [reroll] Ties are rerolled, so success is { $success }.
       *[tie] A tie is not a win, so success is { $success }.
    }
odds-vs-ruled = Success is { $success }
odds-vs-on-margin = On the margin alone, { $outcomes }.
odds-vs-both-fail = Both fail { $chance } of the time.
odds-vs-margin = Margin of { $subject }: { $figures }
odds-vs-net = Net { $result } in { $subject }: { $figures }

## Figures, which are listed with dots between them. $first is yes for one that starts its line.

odds-figure-constant = always { $value }
odds-figure-mean = mean { $mean }
odds-figure-deviation =
    { $first ->
        [yes] Standard deviation { $deviation }
       *[no] standard deviation { $deviation }
    }
odds-figure-median =
    { $first ->
        [yes] Median { $median }
       *[no] median { $median }
    }
# The range that holds the middle 80% of rolls.
odds-figure-middle =
    { $first ->
        [yes] Middle 80%: { $range }
       *[no] middle 80%: { $range }
    }
odds-figure-range = { $low } to { $high }
odds-figure-result-mean =
    { $first ->
        [yes] Mean { $result } **{ $mean }**
       *[no] mean { $result } **{ $mean }**
    }
# In place of a mean.
odds-figure-unknown = unknown

## The line under a chart's title

odds-caption-simulated = { $caption } (simulated)
odds-caption-constant = Always { $value }
odds-caption-constant-result = Always { $result } { $value }
odds-caption-mean = Mean { $mean }
odds-caption-mean-result = Mean { $result } { $mean }
odds-caption-chance = Chance { $chance }
# $subject is the side of a comparison that has dice.
odds-caption-side-mean = { $subject } averages { $mean }
odds-caption-margin = The margin averages { $mean }
odds-caption-likeliest = Likeliest: { $text }, { $chance }
odds-caption-ruled = Success { $success }, by the game's own rule
odds-caption-success =
    { $ties ->
        [attacker] Success { $success }, with ties won
        [defender] Success { $success }, with ties lost
       *[reroll] Success { $success }, with ties rerolled
    }
odds-caption-named-mean = { $name }: mean { $mean }
odds-caption-means = Means { $means }
odds-caption-outcomes = The chance of each outcome
odds-caption-chances = The chance of each
# Added to the caption of a chart of several items.
odds-caption-some-simulated = { $caption }, simulated

## Charts

odds-chart-success = Success
odds-chart-failure = Failure
odds-chart-yes = Yes
odds-chart-no = No
odds-chart-incomplete = There are too many results to chart them all.
odds-chart-only-numbers = The chart shows only the results that are numbers.
odds-chart-no-numbers = The chart leaves out the results that are numbers.
# For people who cannot see the chart. $answer is the text of the reply.
odds-alt-bars = Bar chart. { $answer }
odds-alt-lines = Chart. { $answer }
odds-alt-tails = Heat map. { $caption }. { $answer }
odds-alt-heat-map = Heat map. { $answer }

## A sweep: the odds for each value of a name

# These five are the $subject of the three sentences that follow them.
odds-sweep-mean-of = The mean of { $notation }
odds-sweep-chance-of = The chance of { $notation }
odds-sweep-chance-of-text = The chance of “{ $text }” in { $notation }
odds-sweep-chance-to-win = The chance to win { $notation }
odds-sweep-chance-of-success = The chance of success in { $notation }
odds-sweep-unknown = { $subject } is not known: its tail is too long.
odds-sweep-steady = { $subject } stays at **{ $figure }**.
# A cell reads like "n = 3".
odds-sweep-range = { $subject } runs from **{ $first }** ({ $first_cell }) to **{ $last }** ({ $last_cell }).
odds-sweep-simulated = Some figures are simulated: chances are ± { $error }.
odds-sweep-mean-for-each = Mean for each { $name }
odds-sweep-chance-for-each = Chance for each { $name }

## What a heat map measures

odds-heat-mean = Mean
odds-heat-chance = Chance
odds-heat-win = Chance to win
odds-heat-success = Chance of success
odds-heat-at-least = Chance of at least each value
odds-heat-at-most = Chance of at most each value
# Over or beside those values.
odds-heat-at-least-axis = at least
odds-heat-at-most-axis = at most

## The heading of Show working

odds-working-for = **Working** for { $subject }
odds-working-for-cell = **Working** for { $subject } at { $cell }
