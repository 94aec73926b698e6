### Best play in words. $name is the name of a choice, and $low is yes for a `choose_min`.

## The advice. $rule and $first are each one of the rules below.

policy-rule =
    { $low ->
        [yes] Best play for `{ $name }`, aiming low: { $rule }.
       *[no] Best play for `{ $name }`: { $rule }.
    }
policy-first =
    { $low ->
        [yes] Best first play for `{ $name }`, aiming low: { $rule }.
       *[no] Best first play for `{ $name }`: { $rule }.
    }
policy-first-and-rule =
    { $low ->
        [yes] Best first play for `{ $name }`, aiming low: { $first }. After that, { $rule }.
       *[no] Best first play for `{ $name }`: { $first }. After that, { $rule }.
    }

## Rules

policy-indifferent = it makes no difference
policy-always = always { $option }
policy-always-nearest = always the nearest to { $option }
policy-never-or-always =
    { $taken ->
        [yes] always
       *[no] never
    }
policy-whenever-possible = { $option }, whenever there is a choice
# Here $name is what the choice depends on, and $values is as in "3 or less".
policy-only-when = { $option } when `{ $name }` is { $values }, otherwise no
policy-when = { $option } when `{ $name }` is { $values }
policy-when-it-is = { $option } when it is { $values }
policy-between-clauses = { "; " }
policy-before-last-range = { ", or " }
policy-depends = it depends on { $names }
policy-more-names = more
# Stands for a name where a choice looks at something that has none.
policy-unnamed = an earlier roll

## One way of playing, as the subject of a sentence

policy-taking =
    { $taken ->
        [yes] Always taking `{ $name }`
       *[no] Never taking `{ $name }`
    }
policy-choosing = Always choosing { $option } for `{ $name }`
policy-choosing-nearest = Always choosing the nearest to { $option } for `{ $name }`

## Options and values

policy-yes-or-no =
    { $taken ->
        [yes] yes
       *[no] no
    }
policy-text = “{ $text }”
policy-range = { $least } to { $most }
policy-or-more = { $least } or more
policy-or-less = { $most } or less
