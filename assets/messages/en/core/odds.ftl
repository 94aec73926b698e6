### What the odds engine has to say.

## Errors, each followed by its hint

odds-given-never-holds = The condition after `given` can never hold.
odds-given-never-holds-hint = Loosen it, so that some roll meets it.
odds-always-ties = The two sides always tie, so rerolling ties would never end.
odds-always-ties-hint = Choose another rule for ties.
odds-endless-loop = This loop can run for ever, with no way out.
odds-endless-loop-hint = Check that its `until` can come true from wherever its steps lead.
odds-given-too-unlikely = The condition after `given` never holds, or is too unlikely to work out within the limit on work.
odds-given-too-unlikely-hint = Loosen it, or use fewer dice.
odds-too-many-cases = Best play has too many cases to work out here.
odds-too-many-cases-hint = Use smaller numbers, and give any name that can keep growing a limit in `until`, like `or n == 20`.
odds-inexact = This has no exact form.
odds-suspect-die = This die may be impossible, or never stop.

## Labels

# The axis of a comparison between two rolls, as in "2d6 minus 1d12".
odds-difference = { $left } minus { $right }
# The axis of a comparison between a roll and a number, as in "2d6".
odds-notation = { $notation }
