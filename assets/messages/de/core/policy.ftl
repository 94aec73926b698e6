policy-rule =
    { $low ->
        [yes] Beste Strategie für `{ $name }`, möglichst niedrig: { $rule }.
       *[no] Beste Strategie für `{ $name }`: { $rule }.
    }
policy-first =
    { $low ->
        [yes] Bester erster Zug für `{ $name }`, möglichst niedrig: { $rule }.
       *[no] Bester erster Zug für `{ $name }`: { $rule }.
    }
policy-first-and-rule =
    { $low ->
        [yes] Bester erster Zug für `{ $name }`, möglichst niedrig: { $first }. Danach: { $rule }.
       *[no] Bester erster Zug für `{ $name }`: { $first }. Danach: { $rule }.
    }
policy-indifferent = es ist egal
policy-always = immer { $option }
policy-always-nearest = immer möglichst nah an { $option }
policy-never-or-always =
    { $taken ->
        [yes] immer
       *[no] nie
    }
policy-whenever-possible = { $option }, wann immer es eine Wahl gibt
policy-only-when = { $option }, wenn `{ $name }` { $values } ist, sonst nein
policy-when = { $option }, wenn `{ $name }` { $values } ist
policy-when-it-is = { $option } bei { $values }
policy-between-clauses = { "; " }
policy-before-last-range = { ", oder " }
policy-depends = je nach { $names }
policy-more-names = Weiterem
policy-unnamed = früherem Wurf
policy-taking =
    { $taken ->
        [yes] Immer `{ $name }` zu nehmen
       *[no] Nie `{ $name }` zu nehmen
    }
policy-choosing = Für `{ $name }` immer { $option } zu wählen
policy-choosing-nearest = Für `{ $name }` immer möglichst nah an { $option } zu wählen
policy-yes-or-no =
    { $taken ->
        [yes] ja
       *[no] nein
    }
policy-text = „{ $text }“
policy-range = { $least } bis { $most }
policy-or-more = { $least } oder mehr
policy-or-less = { $most } oder weniger
