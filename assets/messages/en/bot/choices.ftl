### Choices in a roll, and best play in the reply to /odds.

## A roll. $options is as in "no ×3, yes".

choices-chosen = Chose `{ $name }`: { $options }
choices-repeated = { $option } ×{ $times }

## The odds

choices-strong = **{ $words }**
choices-see-chart = See the chart.
choices-see-file = The CSV has every case.
# $others is a list of `choices-other`.
choices-gain-chance = That gives { $best }, against { $others }.
choices-gain-mean = That averages { $best }, against { $others }.
# $way is as in "Never taking `power`".
choices-gain-beside = { $way } gives { $figure }.
# $way is as in "never" or "always 3".
choices-other = { $figure } for { $way }
choices-more =
    { $count ->
        [one] There is one more choice.
       *[other] There are { $count } more choices.
    }
choices-button-chart = Best play

## The chart

choices-chart-title = Best play for { $name }
choices-chart-chance = Chance { $figure }
choices-chart-mean = Mean { $figure }
choices-chart-any = no difference

## The command line

choices-cli-file = `--policy` prints the CSV.
choices-cli-none = This line has no choices.
choices-cli-none-hint = `--policy` is for a line with `choose`. For its outcomes, use `--csv`.
choices-cli-json = `--policy` and `--json` cannot be used together.
choices-cli-json-hint = `--json` alone has every case, under "choices".
