preview-reading = se lit { $reading }
preview-succeeds = réussit à { $figure }
preview-chance = chances { $figure }
preview-mean = moyenne { $figure }
preview-takes = attend { $parameters }
preview-takes-nothing = sans paramètre

preview-target = un seuil à atteindre
preview-pool = des d6 avec succès sur 5 ou 6 si les deux camps sont des nombres, sinon un seuil
preview-game-pool = un jet du jeu { $game } si les deux camps sont des nombres, sinon un seuil

preview-finds = cherche { $name }
preview-no-name = mets un nom, comme n, à la place du nombre à trouver
