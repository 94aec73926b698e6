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

## $scope is whom a macro is for, such as "you" or "this channel".

macro-saved = Saved `{ $name }` for { $scope }: `{ $dice }`
macro-replaced = It was `{ $dice }`
macro-shadowed = A macro of that name is also saved for { $scope }, and comes first.
macro-keeps-dialect = It keeps the { $dialect } dialect, whoever uses it.
# In autocomplete, after the text that is being typed.
macro-preview = read as { $reading }
macro-deleted = Deleted `{ $name }` for { $scope }. It was `{ $dice }`
macro-callers-broken = Until it is saved again, these will not work: { $names }.
macro-list-heading = **For { $scope }**
# After a macro that another of the same name overrides.
macro-list-shadowed = the one for { $scope } comes first
macro-list-empty = There are no macros yet. Try `/macro save name:str dice:3`, then `/roll dice:1d20+str`.

macro-calls-narrower-hint = It needs a macro that not everyone here has. Save that in this scope first.
macro-not-author = Someone else saved `{ $name }` here, so only they or a manager can change it.
macro-not-author-hint = Save your own with `scope:me`: for you, it comes first.
macro-too-many = That would make { $count } macros for { $scope }, and the limit is { $most }.
macro-too-many-hint = Nothing was changed. Make room with `/macro delete`.
macro-not-found = There is no macro `{ $name }` for { $scope }.
macro-in-parent-hint = This thread's channel has one: delete it there.
macro-in-other-scope-hint = There is one for { $scope }: add `scope:{ $option }`.
macro-list-hint = `/macro list` shows them all.
