discord-panicked = Perdón, algo falló dentro del bot. El error está en su registro.
discord-unreadable = Perdón, el bot no pudo leer lo que le envió Discord. El error está en su registro.
discord-busy = El bot está ocupado con cálculos largos: inténtalo en un momento. Las tiradas simples siguen funcionando.
discord-busy-for-you = El bot sigue con tus preguntas anteriores: inténtalo cuando las responda.
discord-stopping = El bot se está reiniciando: inténtalo en un momento.
discord-refused = Perdón, Discord rechazó esa respuesta. Quizá la bloqueó un filtro de este servidor.
discord-form-too-late = Tardó demasiado y Discord no abrió el formulario. Vuelve a pulsar el botón.
discord-file-elsewhere = Ese archivo no está alojado en Discord, así que no se leyó. Adjúntalo de nuevo.
discord-file-not-fetched = No se pudo descargar ese archivo de Discord. No se cambió nada; inténtalo en un momento.

discord-file-too-large = Se omite { $name }: pesa más de lo que Discord permite aquí.
discord-files-forbidden = Se omite { $name }: el bot no puede adjuntar archivos aquí.
discord-rest-attached = Eso es solo el principio. La respuesta completa está en el adjunto.
discord-cut-short = Se corta aquí, con los totales que sigan (líneas que faltan: { $lines }). Pide menos a la vez, o donde el bot pueda adjuntar archivos.
