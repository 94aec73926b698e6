budget-slow = Das dauert einen Moment.
budget-too-much-work = Das sprengt das Rechenlimit von etwa einer Sekunde pro Befehl.
budget-too-much-work-hint = Nimm weniger oder kleinere Würfel und prüfe, ob jedes `loop` enden und jedes `given` zutreffen kann.
budget-too-much-memory = Das sprengt das Speicherlimit eines Befehls.
budget-too-much-memory-hint = Nimm weniger oder kleinere Würfel oder teile es auf zwei Befehle auf.
