games-argument-not-truth = Dans `{ $game }`, `{ $name }` doit valoir true ou false, et non { $value }.
games-argument-out-of-range = Dans `{ $game }`, `{ $name }` doit aller de { $min } à { $max }, et non valoir { $value }.
games-argument-unlisted-number = Dans `{ $game }`, `{ $name }` doit valoir { $values }, et non { $value }.
games-argument-unlisted-text = Dans `{ $game }`, `{ $name }` doit valoir { $values }.
games-argument-hint = Le plus proche est `{ $name }: { $nearest }`.
games-range-truth = true ou false
games-range-roll = un jet au choix
games-range-listed = { $values }
games-range-numbers = de { $min } à { $max }

games-file-too-large = Un fichier de jeu peut faire au plus 50 000 octets.
games-bad-toml = Le TOML est incorrect : { $cause }.
games-parameter-roll-with-range = Le paramètre `{ $name }` est un jet : il n'a ni `default`, ni `min`, ni `max`.
games-parameter-truth-with-role = Le paramètre `{ $name }` est vrai ou faux : il n'a pas de `role`.
games-parameter-truth-with-range = Le paramètre `{ $name }` est vrai ou faux : il n'a ni `min` ni `max`.
games-parameter-without-range = Il faut des bornes au paramètre `{ $name }`, comme `min = 0, max = 20`.
games-parameter-min-above-max = Le paramètre `{ $name }` a un `min` supérieur à son `max`.
games-parameter-default-out-of-range = Le paramètre `{ $name }` a un `default` hors de ses bornes.
games-parameter-values-with-range = Le paramètre `{ $name }` a des `values` : il n'a ni `min` ni `max`, et n'est pas un jet.
games-parameter-values-count = Il faut au paramètre `{ $name }` de 1 à 20 `values`, toutes différentes.
games-parameter-bad-values = Les `values` de `{ $name }` doivent toutes être des entiers, ou toutes des mots en minuscules.
games-parameter-default-unlisted = Les `values` du paramètre `{ $name }` doivent inclure son `default`.
games-parameter-text-with-role = Le paramètre `{ $name }` est un texte : il n'a pas de `role`.
games-parameter-twice = Le paramètre `{ $name }` figure deux fois.
games-parameter-required-after-optional = Le paramètre `{ $name }` n'a pas de `default` : il doit précéder ceux qui en ont un.
games-parameter-too-many = Le paramètre `{ $name }` est de trop : un jeu peut en avoir 24.
games-unknown-verdict = Le verdict `{ $name }` n'est pas l'un des résultats.
games-result-not-in-script = Le résultat `{ $name }` n'est pas dans le script. Ajoutes-y `let { $name } = …`.
games-result-twice = Le résultat `{ $name }` figure deux fois.
games-result-without-target = Il faut un seuil au résultat `{ $name }`, mais aucun paramètre n'a ce rôle.
games-result-too-many = Le résultat `{ $name }` est de trop : un jeu peut en avoir 20.
games-no-results = Il faut un résultat au jeu, comme dans `results = [{"{"} name = "total" {"}"}]`.
games-parameter-bad-replaces = Le paramètre `{ $name }` ne peut remplacer que des paramètres facultatifs qui le précèdent.
games-parameter-role-taken = Le paramètre `{ $name }` a un rôle qu'un seul paramètre peut avoir.
games-parameter-target-without-default = Le paramètre `{ $name }` est le seuil : il lui faut un `default`.
games-parameter-replaces-without-roll = Le paramètre `{ $name }` n'est pas un jet : il ne remplace rien.
games-parameter-bad-rerolls = Le paramètre `{ $name }` ne peut avoir `rerolls` que s'il est un jet, et cette clé doit nommer un paramètre numérique.
games-parameter-bad-after-vs = L'`after_vs` de `{ $name }` doit nommer un paramètre de même type et de même rôle.
games-result-bad-only-with = Le résultat `{ $name }` ne peut avoir `only_with` que s'il est le dernier de plusieurs, et cette clé doit lister des paramètres.
games-unknown-mark-tag = Aucun dé du script n'a l'étiquette `{ $tag }`, citée dans `marks`.
games-too-many-marks = Un jeu peut avoir 20 `marks`.
games-parameter-bad-letter = Le paramètre `{ $name }` ne peut avoir une `letter` qu'en minuscule, et seulement s'il est une réserve.
games-parameter-letter-taken = Le paramètre `{ $name }` a la `letter` d'un autre.
games-word-without-spelling = Il faut à un mot une graphie dans son `say`.
games-too-many-spellings = Les mots d'un jeu peuvent avoir 200 graphies en tout.
games-spelling-twice = La graphie `{ $spelling }` figure deux fois.
games-word-without-verdict = Ce mot demande le `verdict` du jeu, qui n'en a pas.
games-word-without-meaning = Il faut à un mot soit `means`, soit `refuse`.
games-bad-nickname = Le surnom `{ $text }` doit être fait de mots en minuscules, et ne peut pas commencer par un nombre ou des dés.
games-reroll-dice-count = Dans une relance, `dice` doit lister de 1 à 20 étiquettes, et `free` 20 au plus.
games-reroll-all-and-most = Une relance avec `all_or_none` ne peut pas avoir `most`.
games-reroll-adds-alone = Une relance qui ajoute un dé avec `adds` exige `all_or_none = true` et `rounds = 1`.
games-reroll-sets-alone = Une relance avec `sets` exige `all_or_none = true` et `rounds = 1`, et ne peut pas avoir `keeps_better`.
games-reroll-unknown-parameter = `sets` cite `{ $name }`, qui n'est pas un paramètre numérique ou booléen.
games-reroll-button-length = Le `button` d'une relance doit faire de 1 à { $most } caractères.
games-reroll-unnamed = Relancer
games-reroll-unknown-result = `not_for` cite `{ $name }`, qui n'est pas l'un des résultats qui suivent le premier.
resolve-reroll-unknown-tag = La relance cite l'étiquette `{ $tag }`, qu'aucun dé du script ne porte.
resolve-reroll-unless-not-truth = Le `unless` d'une relance doit être vrai ou faux, comme `ones > 0`.
games-unclosed-headline = Ce titre ouvre une `{"{"}` sans la fermer.
games-unclosed-headline-hint = Écris par exemple `{"{"}hits{"}"} {"{"}réussite|réussites{"}"}`.
games-lead-unknown = `lead` doit nommer l'un des `results`, et `{ $name }` n'en fait pas partie.
games-vs-too-many-tie-breaks = `vs` peut avoir deux `tie_breaks`.
games-vs-without-passes = `must_pass` exige `passes`, comme dans `passes = "success"`.
resolve-vs-not-number = `vs` ne compare que des nombres, et ceci est un texte.
resolve-vs-passes-not-truth = `passes` doit être vrai ou faux, comme `level > 0`.

games-vs-compares = Un jet opposé se joue sur : { $name }.
games-vs-attacker-must-pass = Un attaquant qui rate son jet perd.
games-vs-winner-must-pass = Un jet raté ne peut pas gagner.
games-vs-then = { ", puis " }
games-vs-ties =
    { $ties ->
        [attacker] L'égalité profite à l'attaquant.
        [defender] L'égalité profite au défenseur.
        [reroll] À égalité, on relance.
       *[tie] Une égalité n'est pas une victoire.
    }
games-vs-tie-breaks =
    { $ties ->
        [attacker] À égalité, le plus haut l'emporte ({ $names }), sinon l'attaquant.
        [defender] À égalité, le plus haut l'emporte ({ $names }), sinon le défenseur.
        [reroll] À égalité, le plus haut l'emporte ({ $names }), sinon on relance.
       *[tie] À égalité, le plus haut l'emporte ({ $names }).
    }
