quoted = { $text }
code = `{ $text }`
two-sentences = { $first } { $second }
list-comma = { ", " }
list-and = { " e " }
list-or = { " ou " }
