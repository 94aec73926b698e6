error-in-macro = In the macro `{ $name }`: { $error }
error-in-cell = At { $cell }: { $error }
