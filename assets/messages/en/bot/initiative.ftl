### /initiative

init-command = Keep the turn order
init-add-command = Roll initiative and join the turn order
init-add-option-name = A character or a monster
init-add-option-dice = A number that you rolled, card, or dice such as d20+3
init-add-option-count = Several of a kind, numbered and rolled one by one
init-add-option-secret = Hide it from all but you and the GM
init-add-option-hp = Hit points: a number, or dice rolled for each
init-add-option-character = A character to copy. Each gets its own counters
init-add-option-group = With count: they share one roll and one turn
init-next-command = Begin the next turn
init-next-option-passes = Shadowrun's passes for this fight: take 10 off, and those above 0 act again
init-show-command = Show the turn order
init-set-command = Change an entry in the turn order
init-set-option-name = The entry to change, or a kind for all of it
init-set-option-value = A new initiative: a number, or new dice
init-set-option-change = Add to its initiative, such as -5 or +1d6
init-set-option-rename = A new name
init-set-option-secret = Hide it, or with False show it to everyone
init-set-option-player = Who plays it, and is pinged on its turn
init-set-option-turn = Let it act now
init-set-option-status = Such as prone, or poisoned 3 for three rounds. -prone takes it off
init-set-option-rounds = How many rounds the status lasts
init-reroll-command = Roll initiative again, for one entry or for all
init-reroll-option-name = Leave it out to reroll all
init-remove-command = Take an entry out of the turn order
init-remove-option-name = The entry to take out, or a kind for all of it
init-clear-command = End the fight. This can be undone

## Buttons and the form

init-button-join = Join
init-button-show = Order
init-button-next = Next
init-button-undo = Undo
init-form-title = Join the turn order
init-form-name = Name
init-form-dice = Initiative
init-form-dice-example = 1d20+3, or a number

## The list. An entry is a character or a monster. A pass is one of several turns in a round, as in Shadowrun.

# $state is one of the next four.
init-heading = **Turn order** · { $state }
init-paused = paused
init-not-begun = not begun
init-round = Round { $round }
init-round-and-pass = Round { $round }, pass { $pass }
init-row =
    { $stage ->
        [acting] **{ $score } · { $name }** ◀ now
        [done] { $score } · { $name } ✓
        [late] { $score } · { $name } (joined late)
        [next-round] { $score } · { $name } (next round)
       *[waiting] { $score } · { $name }
    }
# $entry is a name, or a row of the list.
init-marked-hidden = { $entry } (hidden)
# Picks every entry of a kind, such as Goblin 1 and Goblin 2.
init-kind =
    { $hidden ->
        [yes] { $name } (all hidden)
       *[no] { $name } (all)
    }
init-hp = { $value }/{ $top } hp
init-condition =
    { $condition ->
        [down] down
        [bloodied] bloodied
        [hurt] hurt
       *[unhurt] unhurt
    }
init-status =
    { $rounds ->
        [0] { $name }
        [one] { $name } (1 round)
       *[other] { $name } ({ $rounds } rounds)
    }
# Hit points and statuses.
init-state = { $parts }
# For some members of a group.
init-state-of = #{ $numbers } { $state }
init-empty = The turn order is empty. Press Join, or use `/init add`.
init-see-show = `/init show` lists the turn order.

## Turns

init-turn = **{ $name }'s turn** ({ $score })
# Who acts after the current turn.
init-upcoming =
    { $more ->
        [0] then { $names }
       *[other] then { $names } and { $more } more
    }
init-pause = **A pause.** Press Next when the GM is ready.
init-hidden-turn = It is hidden, so the table has not been told.
init-stale-button = That button was for an earlier turn, so nothing has moved.
init-new-round = **New initiative**
init-new-round-roll-failed = { $name }: its value stays, since it could not be rolled or dealt.
init-dealt = { $name } **{ $card }**
init-round-restarts = The round starts again, in the new order.

## Each of these is followed by a roll, or by `init-fixed`.

init-joins-with =
    { $count ->
        [one] { $name } joins:
       *[other] { $name } join:
    }
init-rolls =
    { $count ->
        [one] { $name } rolls:
       *[other] { $name } roll:
    }
init-adds =
    { $count ->
        [one] { $name } adds:
       *[other] { $name } add:
    }
init-rerolls =
    { $count ->
        [one] { $name } rerolls:
       *[other] { $name } reroll:
    }
init-draws =
    { $count ->
        [one] { $name } draws:
       *[other] { $name } draw:
    }
init-new-round-roll = { $name }:

## What a command did

init-fixed = **{ $value }** (fixed)
init-passes-take-off = The passes so far take { $penalty } off.
init-hidden-from =
    { $gm_sees ->
        [yes] Hidden from all but you and the GM.
       *[no] Hidden from all but you.
    }
init-played-by = Played by { $player }
init-unhidden =
    { $count ->
        [one] { $name } joins the turn order.
       *[other] { $name } join the turn order.
    }
init-unhidden-under-new-name = The table sees it under its new name only.
init-hidden =
    { $count ->
        [one] { $name } is now hidden.
       *[other] { $name } are now hidden.
    }
init-renamed = { $old } is now called { $name }.
init-new-player =
    { $count ->
        [one] { $name } is now played by { $player }.
       *[other] { $name } are now played by { $player }.
    }
init-secret-dice-not-kept = Dice that read a secret character are not passed on, so the value is now fixed.
# $before and $after are initiative scores.
init-moved =
    { $count ->
        [one] { $name } goes from { $before } to **{ $after }**.
       *[other] { $name } go from { $before } to **{ $after }**.
    }
init-removed =
    { $count ->
        [one] { $name } leaves the turn order.
       *[other] { $name } leave the turn order.
    }
init-removed-while-acting = Next begins the following turn.
init-hp-set = { $name }: **{ $value }**/{ $top } hp
init-status-set = { $name }: **{ $status }**
init-status-ended = { $name }: no longer { $status }.
init-statuses-ended = { $name }: no statuses.
init-deck-shuffled = The deck was shuffled.
init-deck-no-jokers = This deck has no jokers. `/deck new cards:cards54` has them.
init-cleared = The turn order is cleared.
init-cleared-undo = Undo brings it back as it stood, until another is cleared.
init-restored = { $person } brought the turn order back.

## Refusals

init-may-not-clear = Only the GM, or someone who manages this channel, can clear the turn order.
init-may-not-undo = Only the GM, or someone who manages this channel, can bring a turn order back.
init-may-not-give-turn = Only the GM, or someone who manages this channel, can give an entry the turn.
init-may-not-change = Only the GM, or someone who manages this channel, can change someone else's entry.
init-may-not-set-passes = Only the GM, or someone who manages this channel, can turn passes on or off.
init-may-not-hint = `/settings` shows who the GM is.
init-may-not-hide = Only its owner or the channel's GM can hide an entry.
init-may-not-hand-over = Only the channel's GM can hand over a hidden entry.
init-may-not-hand-over-monster = Only its owner or the channel's GM can hand over a monster.
init-may-not-set-hp = Only its owner or the channel's GM can set a monster's hit points.
init-hp-apart = These hit points are separate from those on { $name }'s sheet. To start from the sheet, use `character:{ $name }` in place of `hp`.
init-hp-open = Everyone sees these hit points. A GM's stay hidden: name one with `/settings gm`.
init-hp-on-sheet = Its hit points come from its character's sheet, not from `hp`. `/track` changes them.
init-rename-one = Rename one at a time, such as `{ $name }`.
init-bad-hp = Hit points are a number from 1 to { $most }.
init-bad-hp-hint = Write `hp:7`, `hp:2d6`, or `hp:10/24` for someone who is hurt.
init-rounds-without-status = `rounds` needs a status, as in `status:poisoned rounds:3`.
init-bad-rounds = A status lasts from 1 to { $most } rounds.
init-too-many-statuses = An entry has at most { $most } statuses.
init-status-off-hint = `status:-prone` takes one off, and `status:none` all.
init-no-such-status = { $name } has no status `{ $status }`.
init-deck-unranked = This channel's deck has cards without a number, so it cannot deal initiative.
init-deck-too-small = The deck has too few cards for everyone.
init-deck-hint = `/deck new cards:cards54` makes a full deck with jokers. `group:True` lets several share a card.
init-nobody = Nobody is in the turn order here.
init-nobody-hint = Add someone, as in `/init add name:Goblin dice:1d20+2`.
init-no-such-entry = There is no `{ $name }` in the turn order.
init-no-such-entry-hint = `/init show` lists it.
init-bad-count = `count` is a number from 1 to { $most }.
init-name-length = A name has 1 to { $most } characters, and that has { $length }.
init-name-taken = `{ $name }` is in the turn order already.
init-name-taken-add-hint = For another of its kind, use `/init add` with `count:1`. To change it, use `/init set`.
init-name-taken-rename-hint = Choose another name.
init-full =
    { $are_hidden ->
        [yes] A turn order holds at most { $most } hidden entries of one person.
       *[no] A turn order holds at most { $most } entries.
    }
init-full-hint = Take some out with `/init remove`, or let one entry stand for a group.
init-no-change = That would change nothing.
init-no-change-hint = Add an option, such as `value:15`, `change:-5` or `status:prone`.
init-value-overflow = That initiative is too far from 0 to keep.
init-not-a-number = Initiative is a number, and that line only succeeds or fails.
init-not-a-number-hint = Leave out the comparison, as in `1d20+3`.
init-bare-bonus = `+{ $bonus }` has no dice to be added to.
init-bare-bonus-hint = Write `1d20+{ $bonus }` to roll, or `{ $bonus }` for that value. `/init set change:+{ $bonus }` adds to an entry.
init-entry-has-no-dice = That entry has a fixed value, and no dice to roll.
init-no-entry-has-dice = No entry that you may change has dice to roll.
init-no-dice-hint = Give one dice with `/init set`, as in `value:1d20+2`.
init-error-in-entry = `{ $name }`: { $error }
init-nothing-to-undo = That turn order is back already, or is no longer kept.
init-nothing-to-undo-hint = `/init show` lists the present one.
