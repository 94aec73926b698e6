games-argument-not-truth = In `{ $game }` muss `{ $name }` wahr oder falsch sein, nicht { $value }.
games-argument-out-of-range = In `{ $game }` muss `{ $name }` zwischen { $min } und { $max } liegen, nicht bei { $value }.
games-argument-unlisted-number = In `{ $game }` muss `{ $name }` { $values } sein, nicht { $value }.
games-argument-unlisted-text = In `{ $game }` muss `{ $name }` { $values } sein.
games-argument-hint = Am nächsten liegt `{ $name }: { $nearest }`.
games-range-truth = true oder false
games-range-roll = beliebiger Wurf
games-range-listed = { $values }
games-range-numbers = { $min } bis { $max }
games-file-too-large = Eine Spieldatei kann höchstens 50.000 Bytes haben.
games-bad-toml = Das TOML ist fehlerhaft: { $cause }.
games-parameter-roll-with-range = Der Parameter `{ $name }` ist ein Wurf, hat also kein `default`, `min` oder `max`.
games-parameter-truth-with-role = Der Parameter `{ $name }` ist wahr oder falsch, hat also keine `role`.
games-parameter-truth-with-range = Der Parameter `{ $name }` ist wahr oder falsch, hat also kein `min` oder `max`.
games-parameter-without-range = Der Parameter `{ $name }` braucht einen Bereich, wie `min = 0, max = 20`.
games-parameter-min-above-max = Beim Parameter `{ $name }` liegt `min` über `max`.
games-parameter-default-out-of-range = Beim Parameter `{ $name }` liegt `default` außerhalb des Bereichs.
games-parameter-values-with-range = Der Parameter `{ $name }` hat `values`, also kein `min` oder `max`, und ist kein Wurf.
games-parameter-values-count = Der Parameter `{ $name }` braucht 1 bis 20 verschiedene `values`.
games-parameter-bad-values = Die `values` von `{ $name }` müssen alle ganze Zahlen oder alle kleingeschriebene Wörter sein.
games-parameter-default-unlisted = Der Parameter `{ $name }` braucht `values`, die sein `default` enthalten.
games-parameter-text-with-role = Der Parameter `{ $name }` ist ein Text, hat also keine `role`.
games-parameter-twice = Der Parameter `{ $name }` steht doppelt da.
games-parameter-required-after-optional = Der Parameter `{ $name }` hat kein `default`, muss also vor denen stehen, die eins haben.
games-parameter-too-many = Der Parameter `{ $name }` ist einer zu viel: Ein Spiel kann 24 haben.
games-unknown-verdict = Das `verdict` `{ $name }` ist keines der Ergebnisse.
games-result-not-in-script = Das Ergebnis `{ $name }` fehlt im Skript. Ergänze dort `let { $name } = …`.
games-result-twice = Das Ergebnis `{ $name }` steht doppelt da.
games-result-without-target = Das Ergebnis `{ $name }` braucht einen Zielwert, aber kein Parameter hat diese Rolle.
games-result-too-many = Das Ergebnis `{ $name }` ist eins zu viel: Ein Spiel kann 20 haben.
games-no-results = Ein Spiel braucht ein Ergebnis, wie `results = [{ "{" } name = "total" { "}" }]`.
games-parameter-bad-replaces = Der Parameter `{ $name }` kann nur optionale Parameter ersetzen, die vor ihm stehen.
games-parameter-role-taken = Der Parameter `{ $name }` hat eine Rolle, die nur ein Parameter haben kann.
games-parameter-target-without-default = Der Parameter `{ $name }` ist der Zielwert, braucht also ein `default`.
games-parameter-replaces-without-roll = Der Parameter `{ $name }` ist kein Wurf, ersetzt also nichts.
games-parameter-bad-rerolls = Der Parameter `{ $name }` kann `rerolls` nur als Wurf haben, und es muss einen Zahlenparameter nennen.
games-parameter-bad-after-vs = Das `after_vs` von `{ $name }` muss einen Parameter derselben Art und Rolle nennen.
games-result-bad-only-with = Das Ergebnis `{ $name }` kann `only_with` nur als letztes von mehreren haben, und es muss Parameter aufzählen.
games-unknown-mark-tag = Kein Würfel im Skript hat das Tag `{ $tag }`, das `marks` nennt.
games-too-many-marks = Ein Spiel kann 20 `marks` haben.
games-parameter-bad-letter = Der Parameter `{ $name }` kann `letter` nur als Pool und nur kleingeschrieben haben.
games-parameter-letter-taken = Der Parameter `{ $name }` hat den `letter` eines anderen.
games-word-without-spelling = Ein Wort braucht eine Schreibweise in `say`.
games-too-many-spellings = Die Wörter eines Spiels können zusammen 200 Schreibweisen haben.
games-spelling-twice = Die Schreibweise `{ $spelling }` steht doppelt da.
games-word-without-verdict = Dieses Wort fragt nach dem `verdict` des Spiels, doch das Spiel hat keins.
games-word-without-meaning = Ein Wort braucht entweder `means` oder `refuse`.
games-bad-nickname = Der Spitzname `{ $text }` muss aus kleingeschriebenen Wörtern bestehen und darf nicht mit einer Zahl oder Würfeln beginnen.
games-reroll-dice-count = Bei einem Neuwurf muss `dice` 1 bis 20 Tags aufzählen, `free` höchstens 20.
games-reroll-all-and-most = Ein Neuwurf mit `all_or_none` kann kein `most` haben.
games-reroll-adds-alone = Ein Neuwurf mit `adds` braucht `all_or_none = true` und `rounds = 1`.
games-reroll-sets-alone = Ein Neuwurf mit `sets` braucht `all_or_none = true` und `rounds = 1` und kann kein `keeps_better` haben.
games-reroll-unknown-parameter = `sets` nennt `{ $name }`, doch das ist kein Parameter für eine Zahl oder einen Wahrheitswert.
games-reroll-button-length = Der `button` eines Neuwurfs muss 1 bis { $most } Zeichen haben.
games-reroll-unnamed = Neu würfeln
games-reroll-unknown-result = `not_for` nennt `{ $name }`, doch das ist keines der Ergebnisse nach dem ersten.
resolve-reroll-unknown-tag = Der Neuwurf nennt das Tag `{ $tag }`, das kein Würfel im Skript hat.
resolve-reroll-unless-not-truth = Das `unless` eines Neuwurfs muss wahr oder falsch sein, wie `ones > 0`.
games-unclosed-headline = Diese Überschrift öffnet eine `{ "{" }` und schließt sie nicht.
games-unclosed-headline-hint = Schreib es wie `{ "{" }hits{ "}" } { "{" }Erfolg|Erfolge{ "}" }`.
games-lead-unknown = `lead` muss eines der `results` nennen, und `{ $name }` gehört nicht dazu.
games-vs-too-many-tie-breaks = `vs` kann zwei `tie_breaks` haben.
games-vs-without-passes = `must_pass` braucht `passes`, wie in `passes = "success"`.
resolve-vs-not-number = `vs` vergleicht nur Zahlen, und das ist ein Text.
resolve-vs-passes-not-truth = `passes` muss wahr oder falsch sein, wie `level > 0`.
games-vs-compares = In einer vergleichenden Probe zählt: { $name }.
games-vs-attacker-must-pass = Misslingt dem Angreifer der Wurf, verliert er.
games-vs-winner-must-pass = Ein misslungener Wurf kann nicht gewinnen.
games-vs-then = { ", dann " }
games-vs-ties =
    { $ties ->
        [attacker] Bei Gleichstand gewinnt der Angreifer.
        [defender] Bei Gleichstand gewinnt der Verteidiger.
        [reroll] Bei Gleichstand wird neu gewürfelt.
       *[tie] Gleichstand ist kein Sieg.
    }
games-vs-tie-breaks =
    { $ties ->
        [attacker] Bei Gleichstand gewinnt der höhere Wert ({ $names }), dann der Angreifer.
        [defender] Bei Gleichstand gewinnt der höhere Wert ({ $names }), dann der Verteidiger.
        [reroll] Bei Gleichstand gewinnt der höhere Wert ({ $names }), sonst wird neu gewürfelt.
       *[tie] Bei Gleichstand gewinnt der höhere Wert ({ $names }).
    }
