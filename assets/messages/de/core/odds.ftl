odds-given-never-holds = Die Bedingung nach `given` kann nie zutreffen.
odds-given-never-holds-hint = Lockere sie, damit ein Wurf sie erfüllen kann.
odds-always-ties = Beide Seiten liegen immer gleichauf, das Neuwürfeln nähme also kein Ende.
odds-always-ties-hint = Wähle eine andere Regel für Gleichstand.
odds-endless-loop = Diese Schleife kann ewig laufen, ohne Ausweg.
odds-endless-loop-hint = Prüfe, ob ihr `until` nach jedem Schritt noch wahr werden kann.
odds-given-too-unlikely = Die Bedingung nach `given` trifft nie zu oder ist zu unwahrscheinlich für das Rechenlimit.
odds-given-too-unlikely-hint = Lockere sie oder nimm weniger Würfel.
odds-too-many-cases = Die beste Strategie hat hier zu viele Fälle.
odds-too-many-cases-hint = Nimm kleinere Zahlen und begrenze in `until` jeden Namen, der immer weiter wachsen kann, etwa mit `or n == 20`.
odds-inexact = Das hat keine exakte Form.
odds-suspect-die = Dieser Würfel ist womöglich unmöglich oder hört nie auf.
odds-difference = { $left } minus { $right }
odds-notation = { $notation }
