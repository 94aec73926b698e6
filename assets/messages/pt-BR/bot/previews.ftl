preview-reading = lido como { $reading }
preview-succeeds = sucesso em { $figure }
preview-chance = chance { $figure }
preview-mean = média { $figure }
preview-takes = recebe { $parameters }
preview-takes-nothing = não recebe nada

preview-target = um alvo a alcançar
preview-pool = dados d6 com sucesso em 5 ou 6 se os dois lados forem números; senão, um alvo
preview-game-pool = uma rolagem de { $game } se os dois lados forem números; senão, um alvo

preview-finds = encontra { $name }
preview-no-name = ponha um nome, como n, no lugar do número a achar
