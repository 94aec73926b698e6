roll-sweep-refused = Uma varredura tem chances, mas não pode ser rolada.
roll-sweep-refused-hint = Peça as chances, ou escolha um valor com `let { $name } = 5;` na frente.
roll-given-never-held = Isto não aconteceu em { $attempts } rolagens. { $error }
roll-given-never-held-hint = Peça as chances em vez de rolar.
roll-too-many-dice = Um comando pode rolar até 100.000 dados, contando rerrolagens e explosões.
roll-too-many-dice-hint = Role menos dados.
roll-loop-never-ended = Este loop não terminou em { $steps } passos. { $error }
roll-loop-never-ended-hint = Confira se o `until` pode se cumprir.
