### The guides in /help. Each help-does message follows the command that it describes.

help-title-rolling = Roll dice
help-does-words = takes plain words too
help-does-panel = posts a button for each of the usual dice
help-footer-rolling = Look up a game or a feature, as in `/help topic:dnd`, `character`, `initiative` or `secret`.

help-title-dnd = D&D
help-does-advantage = rolls with advantage, or `dis` with disadvantage
help-does-attack = rolls to hit and for damage
help-does-half = shows the half for those who save
help-does-scores = rolls ability scores
help-does-attack-odds = gives the chance to hit, and the mean damage
help-footer-dnd = `/character set` keeps your bonuses, `/init` the turns and `/track` the hit points. `/help topic:dnd_attack` has crits and more.

help-title-characters = Characters
help-does-character-set = makes yours in this channel
help-does-entry = rolls an entry of the sheet
help-does-character-show = gives a button for each roll
help-does-character-use = brings it to another channel
help-does-entry-odds = reads any character here
help-footer-characters = Leave out `sheet` to edit it in a form. `/track` changes a counter such as `hp 24/24`.

help-title-track = Hit points
help-does-track = takes 7 off your own
help-does-track-dice = rolls the change
help-does-track-full = refills it, and `=12` sets it
help-does-track-others = changes others
help-footer-track = A counter comes from `hp 24/24` in `/character set`, or from `hp` in `/init add`. Each change has Undo.

help-title-initiative = Initiative
help-does-init-add = joins the fight
help-does-init-monsters = adds three monsters
help-does-init-next = starts the next turn
help-does-init-status = notes a condition
help-does-init-clear = ends the fight
help-footer-initiative = `dice:card` deals initiative from the deck. For one roll that others answer, use `/contest`.

help-title-panels = Panels
help-does-panel-dice = posts a button for each of these
help-does-panel-check = calls for the party's check
help-footer-panels = A press rolls with the presser's own character and macros. To roll `[d20+5]` in your own message, choose Apps › Roll this on it.

help-title-tables = Random tables
help-does-table-save = saves one
help-does-table-roll = shows only what came up
help-does-table-show = gives each entry's chance
help-footer-tables = Leave out `entries` to paste a table into a form. Without ranges, entries are equally likely. `[weather]` rolls another table.

help-title-decks = Decks
help-does-deck-new = gives this channel 52 cards, or `cards:tarot` a tarot
help-does-deck-draw = deals you a hidden hand
help-does-deck-show = shows what is left, the discards and your hand
help-does-deck-shuffle = puts all back
help-footer-decks = In `/odds`, `deck` is the cards that you have not seen: `count(draw(3, deck), "ace") >= 1`.

help-title-macros = Macros
help-does-macro-save = saves dice under a name
help-does-macro-roll = rolls them
help-does-macro-list = lists yours
help-footer-macros = A macro follows you to every server. With `scope:channel` it is for everyone here.

help-title-secret = Secret rolls
help-does-secret = is for you alone, until you reveal it
help-does-to-gm = is for you and the GM
help-does-blind = is for the GM alone
help-footer-secret = Name the GM with `/settings gm:@name`. Odds, cards and monsters take `secret` too.

help-title-dialects = Other bots
help-does-as-is = works as it is, like most dice from Avrae, Roll20, Foundry and Dice Maiden
help-does-dialect = reads the rest as Avrae does. There are also `roll20`, `foundry` and `maiden`
help-footer-dialects = Sheets go in `/character set`, aliases in `/macro save` and combat in `/init`.

help-title-settings = Settings
help-does-style = leaves only the result and the dice, and `full` explains every roll
help-does-game = makes `/roll 8` a roll of that game
help-does-history = lists recent rolls, and `/luck` says who has been lucky
help-does-data = gives what is stored about you, and `/data forget` deletes it
help-footer-settings = `/settings` alone shows what is set.
