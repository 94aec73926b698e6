### What joins other messages.

# A sentence from a game's file or from the system, which brings its own words.
quoted = { $text }
code = `{ $text }`
two-sentences = { $first } { $second }
list-comma = { ", " }
list-and = { " and " }
list-or = { " or " }
