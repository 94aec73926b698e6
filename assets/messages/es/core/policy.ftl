policy-rule =
    { $low ->
        [yes] Mejor jugada para `{ $name }`, a la baja: { $rule }.
       *[no] Mejor jugada para `{ $name }`: { $rule }.
    }
policy-first =
    { $low ->
        [yes] Mejor primera jugada para `{ $name }`, a la baja: { $rule }.
       *[no] Mejor primera jugada para `{ $name }`: { $rule }.
    }
policy-first-and-rule =
    { $low ->
        [yes] Mejor primera jugada para `{ $name }`, a la baja: { $first }. Después, { $rule }.
       *[no] Mejor primera jugada para `{ $name }`: { $first }. Después, { $rule }.
    }

policy-indifferent = da igual
policy-always = siempre { $option }
policy-always-nearest = siempre lo más cercano a { $option }
policy-never-or-always =
    { $taken ->
        [yes] siempre
       *[no] nunca
    }
policy-whenever-possible = { $option }, siempre que se pueda elegir
policy-only-when = { $option } cuando `{ $name }` es { $values }; en otro caso, no
policy-when = { $option } cuando `{ $name }` es { $values }
policy-when-it-is = { $option } cuando es { $values }
policy-between-clauses = { "; " }
policy-before-last-range = { ", o " }
policy-depends = depende de { $names }
policy-more-names = más
policy-unnamed = una tirada anterior

policy-taking =
    { $taken ->
        [yes] Usar siempre `{ $name }`
       *[no] No usar nunca `{ $name }`
    }
policy-choosing = Elegir siempre { $option } para `{ $name }`
policy-choosing-nearest = Elegir siempre lo más cercano a { $option } para `{ $name }`

policy-yes-or-no =
    { $taken ->
        [yes] sí
       *[no] no
    }
policy-text = «{ $text }»
policy-range = de { $least } a { $most }
policy-or-more = { $least } o más
policy-or-less = { $most } o menos
