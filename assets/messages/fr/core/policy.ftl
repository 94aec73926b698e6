policy-rule =
    { $low ->
        [yes] Meilleur choix pour `{ $name }`, en visant bas : { $rule }.
       *[no] Meilleur choix pour `{ $name }` : { $rule }.
    }
policy-first =
    { $low ->
        [yes] Meilleur premier choix pour `{ $name }`, en visant bas : { $rule }.
       *[no] Meilleur premier choix pour `{ $name }` : { $rule }.
    }
policy-first-and-rule =
    { $low ->
        [yes] Meilleur premier choix pour `{ $name }`, en visant bas : { $first }. Ensuite, { $rule }.
       *[no] Meilleur premier choix pour `{ $name }` : { $first }. Ensuite, { $rule }.
    }

policy-indifferent = peu importe
policy-always = toujours { $option }
policy-always-nearest = toujours le plus proche de { $option }
policy-never-or-always =
    { $taken ->
        [yes] toujours
       *[no] jamais
    }
policy-whenever-possible = { $option }, dès qu'il y a le choix
policy-only-when = { $option } si `{ $name }` vaut { $values }, sinon non
policy-when = { $option } si `{ $name }` vaut { $values }
policy-when-it-is = { $option } pour { $values }
policy-between-clauses = { " ; " }
policy-before-last-range = { ", ou " }
policy-depends = c'est selon { $names }
policy-more-names = d'autres
policy-unnamed = un jet précédent

policy-taking =
    { $taken ->
        [yes] Toujours prendre `{ $name }`
       *[no] Ne jamais prendre `{ $name }`
    }
policy-choosing = Toujours choisir { $option } pour `{ $name }`
policy-choosing-nearest = Toujours choisir le plus proche de { $option } pour `{ $name }`

policy-yes-or-no =
    { $taken ->
        [yes] oui
       *[no] non
    }
policy-text = « { $text } »
policy-range = { $least } à { $most }
policy-or-more = { $least } ou plus
policy-or-less = { $most } ou moins
