### /track

track-command = Change hit points or another counter
track-option-what = The counter, such as hp
track-option-change = Such as -7, +2d4+2, -8d6/2, =12 or full
track-option-who = One name or several. Yours, unless you choose

track-changed = { $name } · { $counter } { $before } → **{ $after }**/{ $top }
track-monster-changed = { $name } · hp { $amount } → **{ $condition }**
track-monster-is = { $name } · **{ $condition }**
track-button-undo = Undo
track-undone = Undone by { $person }

track-needs-sign = Say which way the counter goes.
track-needs-sign-hint = Type `-{ $amount }` to take off, `+{ $amount }` to add, `={ $amount }` to set, or `full`.
track-not-a-number = A change must come to a number, such as `-7` or `+2d4+2`.
track-half-in-words = To take half, write it as in `-8d6/2`.
track-name-someone = Name someone with `who`.
track-no-counter = **{ $name }** has no counter `{ $counter }`.
track-plain-number = It is a plain number. To make it a counter, write it as `{ $entry }` in `/character set`.
track-no-counters = A counter is an entry with a top, such as `hp 24/24`. Add one with `/character set`.
track-monster-only-hit = Only the GM can do that to { $name }. You can add to its hit points or take some off.
track-entry-has-no-counters = { $name } has no hit points yet.
track-entry-has-no-counters-hint = Give it some with `/init set`, as in `hp:7`.
track-undone-already = That was undone already, or is too old. Undo works for up to { $days } days.
track-undo-not-yours = Only whoever made the change, the owner or the GM can undo it.
track-undo-gone = That counter is no longer in play here.
