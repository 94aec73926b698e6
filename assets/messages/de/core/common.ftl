quoted = { $text }
code = `{ $text }`
two-sentences = { $first } { $second }
list-comma = { ", " }
list-and = { " und " }
list-or = { " oder " }
