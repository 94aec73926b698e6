quoted = { $text }
code = `{ $text }`
two-sentences = { $first } { $second }
list-comma = { ", " }
list-and = { " y " }
list-or = { " o " }
