input-no-such-game = Es gibt kein Spiel `{ $name }`.
input-games-listed = `/help games` und `oddsmith games` zeigen alle.
input-preview-shortened = Das ist eine gekürzte Vorschau, ein Teil der Zeile fehlt also.
input-preview-shortened-hint = Gib die Zeile neu ein und bearbeite einen Vorschlag nicht, nachdem du ihn gewählt hast.
input-preview-left = In der Zeile steckt noch ein Teil eines Vorschlags, daher ist nichts passiert.
input-preview-left-hint = Lösche den `→` und die Wörter dazu und sende es noch mal.
input-single-sweep = Eine Zeile mit `for` hat Chancen, lässt sich aber nicht würfeln.
input-single-vs = Hierher gehören die Würfel einer Seite, ohne `vs`.
input-single-words = Hierher gehört eine Zahl, und diese Zeile liefert Wörter.
input-single-several = Hierher gehört ein Wurf, und diese Zeile macht mehrere.
input-single-hint = Schreib einen Wurf, etwa `1d20+5` oder `8d6t5`.
input-attacker = Angreifer
input-defender = Verteidiger
input-side-words = Diese Wörter lassen sich nicht als eine Seite lesen.
input-side-given = Eine Seite kann kein `given` haben.
input-side-several = Jede Seite ist ein einziger Wurf.
input-side-hint = Für mehr frag nach den Chancen einer ganzen Zeile mit `vs`.
input-side-vs = Eine Seite kann kein eigenes `vs` haben.
input-side-vs-hint = Gib den Teil vor `vs` als Angreifer an, den Rest als Verteidiger.
input-sides-two-sweeps = Nur eine Seite kann ein `for` haben.
input-sides-two-sweeps-hint = Setz beide Namen hinein, wie in `for a in 1..10, b in 1..10`.
input-contest-given = Eine Seite eines Wettstreits kann kein `given` haben.
input-contest-given-hint = Um niedrige Zahlen neu zu würfeln, schreib es wie `1d20rr<5`.
input-contest-truth = Ein Wettstreit vergleicht zwei Summen, diese Zeile ist aber nur Erfolg oder Fehlschlag.
input-contest-truth-hint = Lass den Vergleich weg, wie in `1d20+5`.
input-contest-other-dialect = Die Würfel der Gegenseite stehen in einem anderen Dialekt, eine Zahl kann sie also nicht übernehmen.
input-contest-other-dialect-hint = Schreib deine Würfel aus, wie `{ $number }d6t5`.
input-contest-open-number = `{ $number }` ist `{ $pool }`, wenn auch die erste Antwort eine Zahl ist, sonst eine feste { $number }. Eindeutig sind `{ $number } Würfel` und `DC { $number }`.
input-contest-pool = `{ $number }` galt als `{ $pool }`. Eine feste Zahl schreibst du `DC { $number }`.
input-contest-negative-pool = `{ $number }` galt als `{ $pool }`.
input-contest-fixed = `{ $number }` galt als feste Zahl.
input-number-is-pool = `{ $number }` ist ein Würfelpool, `{ $pool }`.
input-number-is-hits = `{ $number }` ist eine feste Zahl von Erfolgen.
input-number-could-be-pool =
    { $side ->
        [attacker] `{ $number }` ist eine feste Zahl von Erfolgen. Für so viele Würfel schreib `{ $pool }`.
       *[defender] `{ $number }` ist ein Zielwert. Für so viele Würfel schreib `{ $pool }`.
    }
input-numbers-are-pools = Zwei bloße Zahlen sind W6-Pools mit Erfolgen bei 5 und 6.
input-numbers-are-game = Zwei bloße Zahlen sind Würfe in { $game }.
input-label-has-number = „{ $label }“ ist nur ein Name und ändert keine Würfel. Für andere Würfel oder Erfolge schreib den Pool aus, wie `{ $pool }`.
input-diceless = Keine Seite hat Würfel, nichts bleibt dem Zufall überlassen. Für W6-Pools mit Erfolgen bei 5 und 6 schreib `{ $notation }`.
input-diceless-game = Keine Seite hat Würfel, nichts bleibt dem Zufall überlassen. Für Würfe in { $game } schreib `{ $notation }`.
input-diceless-purpose = Pools würfeln
input-bare-bonus = Nicht gewürfelt: Auf dem Bogen steht nur eine Zahl. Für eine Probe ergänze die Würfel, wie in `{ $notation }`.
input-bare-bonus-purpose = einen W20 addieren
input-missing-entry = Du hast kein `{ $name } { $label }`, daher wurde nicht gewürfelt. Gib die Würfel ein, wie `1d20+{ $name }`, oder ergänze es mit `/character set`.
