discord-panicked = Desculpe, algo deu errado dentro do bot. O erro está no log dele.
discord-unreadable = Desculpe, o bot não conseguiu ler o que o Discord enviou. O erro está no log dele.
discord-busy = O bot está ocupado com cálculos longos; tente de novo daqui a pouco. Rolagens simples ainda funcionam.
discord-busy-for-you = O bot ainda está nas suas perguntas anteriores; tente de novo quando ele responder.
discord-stopping = O bot está reiniciando; tente de novo daqui a pouco.
discord-refused = Desculpe, o Discord recusou essa resposta. Um filtro deste servidor pode tê-la bloqueado.
discord-form-too-late = Demorou demais para o Discord abrir o formulário. Aperte o botão de novo.
discord-file-elsewhere = Esse arquivo não está no Discord, então não foi lido. Anexe de novo.
discord-file-not-fetched = Não deu para baixar esse arquivo do Discord. Nada foi alterado; tente de novo daqui a pouco.

discord-file-too-large = { $name } ficou de fora: é maior do que o Discord permite aqui.
discord-files-forbidden = { $name } ficou de fora: o bot não pode anexar arquivos aqui.
discord-rest-attached = Isso é só o começo. A resposta inteira está no anexo.
discord-cut-short = Cortado aqui, com os totais seguintes (linhas faltando: { $lines }). Peça menos por vez, ou onde o bot possa anexar arquivos.
