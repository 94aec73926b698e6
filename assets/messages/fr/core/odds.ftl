odds-given-never-holds = La condition après `given` n'est jamais remplie.
odds-given-never-holds-hint = Assouplis-la, pour qu'un jet puisse la remplir.
odds-always-ties = Les deux camps sont toujours à égalité : relancer n'en finirait pas.
odds-always-ties-hint = Choisis une autre règle pour les égalités.
odds-endless-loop = Cette boucle peut tourner sans fin, sans issue.
odds-endless-loop-hint = Vérifie que son `until` peut devenir vrai, où que mènent ses étapes.
odds-given-too-unlikely = La condition après `given` n'est jamais remplie, ou est trop improbable pour la limite de calcul.
odds-given-too-unlikely-hint = Assouplis-la, ou prends moins de dés.
odds-too-many-cases = La meilleure stratégie a ici trop de cas à calculer.
odds-too-many-cases-hint = Prends des nombres plus petits, et borne dans `until` tout nom qui peut grandir sans fin, comme avec `or n == 20`.
odds-inexact = Ceci n'a pas de forme exacte.
odds-suspect-die = Ce dé est peut-être impossible, ou sans fin.

odds-difference = { $left } moins { $right }
odds-notation = { $notation }
