preview-reading = se lee como { $reading }
preview-succeeds = éxito { $figure }
preview-chance = probabilidad { $figure }
preview-mean = media { $figure }
preview-takes = admite { $parameters }
preview-takes-nothing = no lleva parámetros

preview-target = un objetivo que alcanzar
preview-pool = d6 con éxito en 5 o 6 si ambos son números; si no, un objetivo
preview-game-pool = una tirada de { $game } si ambos son números; si no, un objetivo

preview-finds = busca { $name }
preview-no-name = pon un nombre, como n, en lugar del número que buscas
