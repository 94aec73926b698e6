policy-rule =
    { $low ->
        [yes] Melhor jogada para `{ $name }`, buscando o menor: { $rule }.
       *[no] Melhor jogada para `{ $name }`: { $rule }.
    }
policy-first =
    { $low ->
        [yes] Melhor jogada inicial para `{ $name }`, buscando o menor: { $rule }.
       *[no] Melhor jogada inicial para `{ $name }`: { $rule }.
    }
policy-first-and-rule =
    { $low ->
        [yes] Melhor jogada inicial para `{ $name }`, buscando o menor: { $first }. Depois, { $rule }.
       *[no] Melhor jogada inicial para `{ $name }`: { $first }. Depois, { $rule }.
    }

policy-indifferent = tanto faz
policy-always = sempre { $option }
policy-always-nearest = sempre o mais perto de { $option }
policy-never-or-always =
    { $taken ->
        [yes] sempre
       *[no] nunca
    }
policy-whenever-possible = { $option }, sempre que houver escolha
policy-only-when = { $option } quando `{ $name }` for { $values }; do contrário, não
policy-when = { $option } quando `{ $name }` for { $values }
policy-when-it-is = { $option } quando for { $values }
policy-between-clauses = { "; " }
policy-before-last-range = { ", ou " }
policy-depends = depende de { $names }
policy-more-names = outros
policy-unnamed = uma rolagem anterior

policy-taking =
    { $taken ->
        [yes] Sempre usar `{ $name }`
       *[no] Nunca usar `{ $name }`
    }
policy-choosing = Sempre escolher { $option } para `{ $name }`
policy-choosing-nearest = Sempre escolher o mais perto de { $option } para `{ $name }`

policy-yes-or-no =
    { $taken ->
        [yes] sim
       *[no] não
    }
policy-text = “{ $text }”
policy-range = { $least } a { $most }
policy-or-more = { $least } ou mais
policy-or-less = { $most } ou menos
