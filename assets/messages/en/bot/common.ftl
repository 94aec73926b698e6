### Words that several commands share.

someone = someone
just-now = just now
days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
option-secret = Show the reply to you only
option-ties = Who takes a tie
remedy-choose-dialect = To read it as { $dialects } does, choose that with `/settings dialect` ({ $flags } on the command line).
remedy-break-macro-cycle = Change one of them with `/macro save`, or delete the one that hides another.
remedy-restore-name = Add `{ $missing }` again, or change `{ $caller }` with `/macro save`.
option-to = Show it only to the GM and you (gm), or to the GM alone (blind)

## Errors in a command's options

# $problem is a whole sentence about one side of /vs.
options-problem-in =
    { $option ->
        [attacker] In the attacker: { $problem }
       *[defender] In the defender: { $problem }
    }
options-missing = The option `{ $name }` is missing.
options-missing-hint = `/help` has examples.
options-not-a-choice = That is not a choice for `{ $name }`.
options-choose-from = Choose from { $choices }.
options-file-too-large =
    { $unit ->
        [kilobytes] That file is too large: the limit is { $size } KB. Nothing was changed.
       *[megabytes] That file is too large: the limit is { $size } MB. Nothing was changed.
    }
