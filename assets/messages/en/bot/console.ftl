### The console, which runs the slash commands in a terminal.
### An $error is the system's reason, such as "Permission denied (os error 13)".

console-welcome = Type dice such as `2d6+3`, or a command such as `/odds at least one 6 on 4d6`. A number presses that button, and `/as Ana` makes you another player. `/help` has more, and `/quit` leaves.
console-cannot-start = Cannot start the console: { $error }.
# $fault is one or more whole sentences.
console-store-fault = The store has a fault. { $fault }
console-private = Only you can see this.

## Players

# The name of the person at the keyboard.
console-you = you
console-as-yourself = You are yourself. `/as Ana` makes you another player.
console-as-other = You are now **{ $name }**. `/as me` goes back.
console-name-length = A person's name has 1 to { $most } characters, as in `Ana`.

## Buttons, menus and forms

console-no-button = There is no button { $number }.
console-no-button-hint = To roll a die with that many sides, type `d{ $number }`.
# The prompt for a menu's entries, which are lettered.
console-menu-prompt = Letters
console-menu-no-entry = The menu has no entry `{ $word }`.
console-menu-choose-exactly = Choose { $count } of the entries.
console-menu-choose-between = Choose { $fewest } to { $most } of the entries.
console-menu-hint = Type the menu's number again, then letters such as `a c`.
console-field-optional = { $label } (optional)
console-field-with-example = { $label } ({ $example })
console-field-optional-with-example = { $label } (optional; { $example })

## Files

console-cannot-read = Cannot read `{ $name }`: { $error }.
console-cannot-read-hint = Give the path of a file.
console-cannot-save = Cannot save `{ $name }`: { $error }.
console-cannot-save-hint = Start the console in a folder that you may write to.
console-saved = Saved as `{ $name }` in this folder.
console-csv-hint = `oddsmith odds --csv` prints this for a spreadsheet.

## Commands and their options

console-needs-subcommand = `/{ $name }` needs a second word.
console-subcommands = Choose from { $commands }.
console-no-option = `/{ $command }` has no option `{ $word }`.
console-takes-no-options = It takes none.
console-options = Its options are { $options }. A label with a colon goes after `#`.
console-option-twice = The option `{ $option }` is given twice.
console-option-takes-flag = The option `{ $option }` takes `true` or `false`.
console-option-takes-integer = The option `{ $option }` takes a whole number.
console-option-takes-number = The option `{ $option }` takes a number.
