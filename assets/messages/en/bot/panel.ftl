### /panel, and pressing a button whose line uses the presser's own names.

panel-command = Post buttons that roll for whoever presses them
panel-option-dice = One button for each, such as d6; d20; perception dc 15
panel-option-title = A heading above the buttons

panel-heading = Tap to roll.
panel-title-too-long = A panel's title has at most { $most } characters.
panel-too-long = A panel's dice have at most { $most } characters. Save the long ones with `/macro save`.
panel-button-count = A panel has 1 to { $most } buttons.
panel-button-count-hint = Write them like `d6; d20; perception dc 15`.
panel-sweep = A line with `for` has odds, but cannot be rolled. Ask `/odds` instead.
panel-gone = That panel is no longer kept.
panel-gone-hint = Post another with `/panel`. One lasts { $days } days from its last use.

panel-name-missing = You have no `{ $name }` here.
# $example is dice or a number.
panel-name-missing-hint = Add it to your character with `/character set name:… sheet:{ $name } { $example }`, then press again.
panel-function-missing-hint = Save your own with `/macro save`, then press again.
panel-sheet-missing = That roll reads `{ $name }`, which is not a known name here.
