quoted = { $text }
code = `{ $text }`
two-sentences = { $first } { $second }
list-comma = { ", " }
list-and = { " et " }
list-or = { " ou " }
