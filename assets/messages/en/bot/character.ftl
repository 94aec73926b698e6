### /character

character-command = Your character in this channel
character-set-command = Create or update a character, and play it here
character-use-command = Play another of your characters here
character-show-command = A sheet, with a button for each roll
character-delete-command = Delete a character
character-option-name = The character's name
character-option-name-or-own = Yours, unless you name another
character-option-sheet = Such as: dex 2, hp 24/24, stealth 1d20+dex
character-option-file = A text file or a two-column CSV
character-option-secret = Only you and the GM can read it

character-form-sheet = One entry on each line
character-form-example = dex 2, hp 24/24, stealth 1d20+dex
character-saved = Saved **{ $name }**, your character here.
character-in-use = **{ $name }** is now your character here.
character-copied = **{ $name }** is now your character here, as a copy with its own counters.
character-deleted = Deleted **{ $name }**. The sheet was:
character-is-secret = Secret: only its owner and the GM can read it, and its rolls are private.
character-headings-skipped = Skipped as a heading: { $rows }
character-counters-kept = Counters changed while the form was open, so these keep their present values: { $counters }.
character-button-more = More rolls
character-button-gone = That is no longer on a sheet here. See `/character show`.
character-imported =
    { $count ->
        [one] Restored 1 character in this channel.
       *[other] Restored { $count } characters in this channel.
    }
character-import-skipped =
    { $count ->
        [one] Skipped 1 character of another channel. Import the file there to restore it.
       *[other] Skipped { $count } characters of other channels. Import the file there to restore them.
    }

## Refusals

character-none-in-use = You have no character here.
character-set-hint = Make one with `/character set name:Aria sheet:dex 2, hp 24/24, stealth 1d20+dex`.
character-unknown = There is no character `{ $name }` here.
character-not-owner = Only its owner, the GM or a manager of the channel can delete **{ $name }**.
character-name-taken = Someone else is playing **{ $name }** here. Choose another name.
character-bad-name = `{ $name }` cannot be a character's name.
character-bad-name-hint = Use up to { $most } characters, starting with a letter. It cannot be dice or a word such as `adv`.
character-too-many = A channel holds { $all } characters, and { $own } of each person's.
character-too-many-hint = Make room with `/character delete`.
character-secret-in-public = That uses a secret character, and everyone would see it.
character-secret-in-public-hint = Type the dice and numbers themselves, or add `secret:true` where the command has it.

## Faults in a sheet

character-not-saved = Nothing was saved. { $error }
character-in-entry = In `{ $entry }`: { $error }
character-no-entries = That sheet has no entries.
character-needs-name-and-value = An entry needs a name and a value.
character-entry-form = Write entries such as `dex 2`, `hp 24/24` and `sneak: stealth adv`.
character-entry-twice = That name is on the sheet twice.
character-entry-is-game = That name is taken by the game { $title }. Use another, such as `{ $name } points`.
character-counter-range = A counter is what is left and then its top, such as `17/24`.
character-value-is-date = `{ $value }` looks like a date, which spreadsheets make of counters. Type `'3/4` in the cell to keep it as text.
character-own-entries-only = An entry can use games and the sheet's other entries, but no macro. If its name was misread, put `:` after it.
character-names-first = The names must be in the first column, and the values in the second.
character-too-many-columns = That row has more than two columns.
character-too-many-columns-hint = Keep one column of names and one of values, and put quotes around a value that holds the separator.
character-sheet-too-large = A sheet holds up to { $entries } entries and { $characters } characters of text.
character-file-not-text = Line { $line } of that file is not UTF-8 text.
character-file-not-text-hint = Save it as "CSV UTF-8" or as plain UTF-8 text.
