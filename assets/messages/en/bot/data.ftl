### /data

data-command = What the bot has stored about you
data-export-command = Get your settings, macros and history as a file
data-import-command = Bring back what you exported
data-import-option-file = The file from /data export
data-forget-command = Delete everything that the bot has stored about you

## Export. An entry of history is a roll, or a line that was typed.

data-exported =
    Here are your settings, { $macros ->
        [one] { $macros } macro
       *[other] { $macros } macros
    } and { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    } of history.
data-exported-newest = Those are the newest: the file has no room for older ones.
# $things lists some of the three messages after it.
data-exported-also = It also holds { $things }.
data-exported-characters =
    { $count } { $count ->
        [one] character
       *[other] characters
    }
data-exported-tables =
    { $count } { $count ->
        [one] random table
       *[other] random tables
    }
data-exported-games =
    { $count } { $count ->
        [one] game
       *[other] games
    }
data-exported-parts-left-out = The file has no room for { $count } of your panels, fights and other shared things.
data-exported-contents = It holds your secret rolls, though no blind ones. `/data import` brings it back.

## Import

data-imported =
    { $has_settings ->
        [yes] Imported your settings, { $macros ->
                [one] { $macros } macro
               *[other] { $macros } macros
            } and { $entries ->
                [one] { $entries } entry
               *[other] { $entries } entries
            } of history.
       *[no] Imported { $macros ->
                [one] { $macros } macro
               *[other] { $macros } macros
            } and { $entries ->
                [one] { $entries } entry
               *[other] { $entries } entries
            } of history.
    }
data-imported-history = Imported history is shown only to you, and does not count as luck.
data-imported-replaced = These were replaced: { $macros }.
data-imported-from-another = The file is someone else's, so only its personal settings and macros were taken.
data-skipped-taken = Left out, since someone else has saved the name here: { $names }.
data-skipped-elsewhere =
    Left out: { $count ->
        [one] { $count } macro
       *[other] { $count } macros
    } for another channel, or for a server. Import the file again in that channel, or in that server with Manage Server.
data-skipped-expired =
    { $count ->
        [one] Left out: { $count } entry too old to keep.
       *[other] Left out: { $count } entries too old to keep.
    }
data-skipped-shared = Turn orders, contests, decks and who is GM belong to a whole table, and are not imported.

## A file that cannot be imported. $cause is one of the `data-file-` messages after these two.

data-file-refused = That file cannot be imported: { $cause }
data-file-refused-hint = Nothing was changed. Mend the file, or make a new one with `/data export`.
data-file-not-text = line { $line } is not plain text in UTF-8 or UTF-16.
data-file-empty = it is empty.
data-file-foreign = it is not an export from this bot.
data-file-newer = it is from a newer version of this bot (format { $format }).
data-file-truncated = it is cut short at line { $line }.
# $cause comes from the JSON parser, usually in English.
data-file-damaged = it is damaged at line { $line }, column { $column } ({ $cause }).
data-file-bad-scope = each group of `shared_macros` needs a server or a channel of its own.
data-file-bad-setting =
    { $setting ->
        [game] `{ $value }` is not the name of a game.
        [dialect] `{ $value }` is not a dialect.
        [ties] `{ $value }` is not a tie rule.
        [style] `{ $value }` is not a style of reply.
       *[gm] `{ $value }` is not a person's name.
    }
data-file-too-many-entries = it has { $count } entries of history, and the limit is { $most }.
data-file-too-many-macros = it has { $count } macros in one scope, and the limit is { $most }.
# $fault is a `data-macro-` message, or an error in the macro's notation.
data-file-bad-macro = the macro `{ $name }` is damaged. { $fault }
# $fault is a `data-entry-` or a `store-roll-` message.
data-file-bad-entry = in entry { $number } of its history, { $fault }.
data-macro-repeated = It is there twice.
data-macro-unknown-dialect = Its dialect is not one that this bot knows.
data-unknown-language = It is in a language that this bot does not know.
data-macro-recursive = It calls itself.
data-entry-future = the date is in the future
data-entry-blind = there is a blind roll, which no export holds
data-entry-long-line = a line is too long
data-entry-long-name = a name is too long

## Forget

data-forget-question = Delete everything stored about you, in every server?
data-forget-contents = That is your settings, every macro, random table and game that you saved (those for a channel or a server too), your characters, your history and the buttons under it, your part in turn orders, contests and decks, and your place as a GM.
data-forget-warning = It cannot be undone, and messages already in Discord stay. `/data export` gives you a copy first.
data-forget-button-confirm = Yes, delete my data
data-forget-button-cancel = Cancel
data-forget-cancelled = Nothing was deleted.
data-forget-expired = That button has expired, so nothing was deleted.
data-forget-expired-hint = Type `/data forget` again.
# $cause is a `store-error-` message.
data-forget-failed = Not all of your data could be deleted: { $cause }.
data-forget-failed-tell-host = Tell whoever runs the bot.
data-forget-failed-retry = Press the button again in a moment.
data-forgotten = Everything stored about you has been deleted.
