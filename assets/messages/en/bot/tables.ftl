### /table

table-command = Random tables
table-save-command = Save a random table
table-option-name = The table's name
table-save-option-entries = Such as 1-3 wolves; 4-6 bears. Leave out to paste lines
table-save-option-file = A text or CSV file
table-roll-command = Roll on a table
table-roll-option-count = How many times
table-show-command = Your tables, or one with its chances
table-delete-command = Delete a table
table-delete-option-scope = Whose it is

table-form = Random table
table-field-name = Name
table-field-entries = Entries, one on each line
table-field-entries-example = 1-3 [2d4] wolves; 4-5 a bear; 6 [weather]
table-button-again = Roll again
table-commas = Commas do not split entries. Put `;` or a line break between them.

## $scope is whom a table is for, such as "you" or "this channel".

table-saved =
    { $is_replaced ->
        [yes] Replaced `{ $name }` for { $scope }: { $contents }.
       *[no] Saved `{ $name }` for { $scope }: { $contents }.
    }
table-on-die =
    { $count ->
        [one] { $count } entry on `{ $die }`
       *[other] { $count } entries on `{ $die }`
    }
table-equally-likely =
    { $count ->
        [one] { $count } entry
       *[other] { $count } entries, equally likely
    }
table-heading-skipped = Left out as a heading: { $text }
table-first-entry = The first entry is `{ $text }`. If that is a heading, delete its row and save again.
table-unrolled-dice = Only dice in brackets are rolled, as in `[{ $dice }]`.
table-lines-joined =
    { $count ->
        [one] Joined { $place } to the entry above it.
       *[other] Joined { $count } lines to the entries above them. The last is { $place }.
    }
table-missing = There is no table { $names } for { $scope } yet, so it is shown as written.
table-shadowed = A table of that name is also saved for { $scope }, and comes first.
table-deleted = Deleted `{ $name }` for { $scope }.
table-copy = Here is a copy, which `/table save` takes as its file.
table-list = **For { $scope }:** { $names }
table-none-yet = You have no tables yet. Try `/table save name:weather entries:sun; rain; fog`.
table-imported =
    { $count ->
        [one] Imported { $count } random table.
       *[other] Imported { $count } random tables.
    }
table-not-imported =
    Left out: { $count ->
        [one] { $count } random table
       *[other] { $count } random tables
    } for another channel or a server, or under a name that someone else has taken.

table-not-found = There is no table `{ $name }` here.
table-which = Give the `name` of the table to delete.
table-list-hint = `/table show` lists them.
table-bad-name = A table cannot be called `{ $name }`.
table-bad-name-hint = Use words of up to { $most } characters in all, with no dice in them.
table-two-sources = Give `entries` or a `file`, not both.
table-no-room = The limit for { $scope } is { $most } tables, and { $kilobytes } KB in all.
table-no-room-hint = Nothing was changed. Make room with `/table delete`.
table-import-refused = The table `{ $name }` cannot be imported. { $cause }
table-bad-count = Roll from 1 to { $most } times.
table-too-much = That comes to more than { $most } rolls, or to too much text.
table-too-much-hint = Roll fewer at once, or put fewer brackets in the entries.
table-too-deep = Tables can roll one another at most { $most } deep, and `{ $name }` goes past that.
table-dice-failed = The table's `{ $dice }` could not be rolled. { $cause }
table-circle = These tables would roll one another for ever: { $chain }.
table-circle-arrow = { " → " }
table-circle-hint = Take `[{ $inner }]` out of entry { $number } of `{ $name }`.

## Entries that cannot be read. $place is one of the first two, and $fault one of the messages in lower case.

table-place-line = line { $number }
table-place-entry = entry { $number }
table-fault = In { $place } (`{ $text }`): { $fault }
table-date = a spreadsheet has made a date of this range.
table-date-hint = Format that column as plain text, type its ranges again, and save it.
table-no-range = the other entries start with a number, and this does not.
table-no-range-hint = Number every entry, or none.
table-long-entry = an entry can have at most { $most } characters.
table-backwards = the range { $first }-{ $last } runs backwards.
table-overlap = { $number } is already covered by { $other }.
table-out-of-reach = { $number } cannot come up on `{ $die }`.
table-gap =
    { $is_before ->
        [yes] Nothing covers { $numbers } on `{ $die }`, before { $place }.
       *[no] Nothing covers { $numbers } on `{ $die }`, after { $place }.
    }
table-gap-hint = Widen a range, or add an entry. If the numbers are amounts, start each entry with `-` and a space.
table-name-die-hint = If it is rolled on dice such as `2d6`, put them before the first entry.
table-open-end = The last range has no end, so the die is not known.
table-no-text = The range in { $place } has no text.
table-unclosed-quote = A quote that opens in { $place } is not closed.
table-wrong-count = `{ $die }` has { $results } results, but the entries come to { $count }.
table-wrong-count-hint = Give each entry a range, such as `1-3 wolves`, or leave out the die.
table-bad-die = `{ $die }` cannot be a table's die.
table-bad-die-hint = Use dice such as `d20` or `2d6`, with at most { $most } results.
table-empty = That has no entries.
table-entries-hint = Write them like `sun; rain; fog`, or `1-3 wolves; 4-6 bears`.
table-too-many-entries = A table has at most { $most } entries.
table-one-line = The whole table arrived as one line.
table-one-line-hint = Leave out `entries` and paste it into the form, or put `;` between the entries.
table-not-text = Line { $line } of that file is not text in UTF-8 or UTF-16.
table-not-text-hint = Save it as "CSV UTF-8", or paste it into the form.
