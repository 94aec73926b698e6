### /macros

macro-list-command = The macros that you can use here
macro-command = Save dice under a name
macro-save-command = Save dice under a name, to use in any line
macro-save-option-name = Such as str, or smite(level) to take a number
macro-save-option-dice = Such as 3, 1d20+str or (level+1)d8
macro-delete-command = Delete a macro
macro-delete-option-name = The macro's name
macro-list-option-scope = Only those of one scope
macro-save-option-scope = Who can use it: you, unless you choose
macro-delete-option-scope = Whose it is: yours, unless you choose
