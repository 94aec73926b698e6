### Parts that several kinds of answer share.

## Figures. $figure is a percentage or a mean.

render-figure-fraction = { $figure } ({ $fraction })
render-figure-simulated = { $figure }, simulated
render-figure-simulated-error = { $figure } ± { $error }, simulated
# In place of a result that is an empty text.
render-blank-text = (blank)

## What an answer assumes

# $subject is notation, as in "`a == 6` given `a > 4`".
render-notation-given = { $subject } given `{ $condition }`
# $clause is a statement without its full stop.
render-clause-given = { $clause } given `{ $condition }`
render-chart-given = Given { $condition }
# Ends a statement that a chart shows without a full stop, such as a tie rule.
render-sentence = { $clause }.
render-ties-tie = A tie is not a win
render-ties-attacker = Ties go to the attacker
render-ties-defender = Ties go to the defender
render-ties-reroll = Ties are rerolled
render-ties-ruled = Success follows the game's own rule
render-ties-mixed = A tie wins only against a fixed target

## Buttons. A phone shows 36 characters.

render-button-edit = Edit
render-button-roll-line = Roll { $notation }
render-button-use = Use { $notation }
# $purpose is what another reading would do, such as "Compare the total".
render-button-purpose = { $purpose }: { $notation }
render-button-as-typed = As typed
render-button-as-typed-line = As typed: { $notation }

## A game's page. Each fact is from the game's file.

render-game-parameter = { $parameter } ({ $range })
render-game-outcomes = { $result }: { $outcomes }
render-game-words = **Words:** { $list }
render-game-assumed = **Assumed:** { $list }
render-game-unverified = **Unverified:** { $list }
render-game-left-out = **Left out:** { $list }
render-game-aliases = **Also called** { $list }
render-game-source = **Source:** { $source }
render-game-results = **Results:** { $list }
