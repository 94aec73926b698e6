dispatch-no-such-command = Es gibt keinen Befehl `/{ $name }`.
dispatch-nearest-command = Meintest du `/{ $name }`?
dispatch-commands-listed = `/help` zeigt die Befehle.
dispatch-rolled-by = Gewürfelt von { $name }
dispatch-button-expired = Dieser Button ist abgelaufen.
dispatch-button-expired-hint =
    Buttons halten bis zu { $days } { $days ->
        [one] Tag
       *[other] Tage
    }. Gib den Befehl noch mal ein.
dispatch-personal-texts = Diese Chancen sieht nur, wer gewürfelt hat, denn sie zeigen die Texte eines persönlichen Makros.
dispatch-game-uninstalled = Das Spiel `{ $game }` aus `/settings` ist hier nicht installiert, daher galt keins.
dispatch-last-known-settings = Der Bot erreicht seine Datenbank nicht, daher galten die zuletzt bekannten Einstellungen und Makros.
dispatch-partial-settings = Der Bot erreicht seine Datenbank nicht, Einstellungen, Makros und Spiele dieses Servers können also fehlen. Gelesen wurde im Dialekt { $dialect }.
dispatch-partial-settings-no-dialect = Der Bot erreicht seine Datenbank nicht, Einstellungen, Makros und Spiele dieses Servers können also fehlen. Gelesen wurde ohne Dialekt.
dispatch-store-unavailable = Der Bot erreicht seine Datenbank gerade nicht, daher wurde nichts geändert.
dispatch-store-unavailable-hint = Versuch es gleich noch mal. Einfache Würfe und Chancen gehen weiter.
dispatch-store-broken = Der Bot erreicht seine Datenbank erst wieder, wenn dort ein Fehler behoben ist. Nichts wurde geändert.
dispatch-store-broken-hint = Sag dem Betreiber des Bots Bescheid. Einfache Würfe und Chancen gehen weiter.
dispatch-store-uncertain = Die Datenbank des Bots antwortet nicht mehr. Ob das gespeichert wurde, ist unklar.
dispatch-store-uncertain-hint = Sieh gleich nach, bevor du es noch mal versuchst.
dispatch-store-conflict = Jemand anderes hat das im selben Moment geändert, daher wurde nichts übernommen.
dispatch-store-conflict-hint = Versuch es noch mal.
dispatch-store-unreadable = Der Bot kann nicht lesen, was dazu gespeichert ist, daher wurde nichts geändert.
dispatch-store-unreadable-hint = Vielleicht stammt es aus einer neueren Version. Sag dem Betreiber des Bots Bescheid.
dispatch-store-too-large = Das ist mehr, als der Bot an einer Stelle speichern kann, daher wurde nichts geändert.
dispatch-store-too-large-hint = Entferne zuerst etwas.
dispatch-no-gm-hint =
    { $in_server ->
        [yes] Wer „Kanäle verwalten“ darf, ernennt eine mit `/settings gm:@name scope:channel`. Mit `scope:me` ernennst du deine eigene.
       *[no] Ernenne deine mit `/settings gm:@name`.
    }
dispatch-gm-roll-made =
    { $blind ->
        [yes] { $roller } hat blind für die SL gewürfelt, { $gm }.
       *[no] { $roller } hat für die SL gewürfelt, { $gm }.
    }
dispatch-gm-roll-readers =
    { $blind ->
        [yes] Nur die SL kann den Wurf sehen.
       *[no] Nur die beiden können den Wurf sehen.
    }
dispatch-gm-roll-not-kept =
    { $lasting ->
        [yes] Der Bot erreicht seine Datenbank nicht und kann keinen Wurf für die SL aufbewahren.
       *[no] Der Bot erreicht seine Datenbank gerade nicht und kann keinen Wurf für die SL aufbewahren.
    }
dispatch-gm-roll-not-kept-hint =
    { $lasting ->
        [yes] Sag dem Betreiber des Bots Bescheid. Ein Wurf mit `secret` geht weiter.
       *[no] Versuch es gleich noch mal. Ein Wurf mit `secret` geht weiter.
    }
dispatch-blind-roll-failed = Mit den gefallenen Würfeln ließ sich das nicht berechnen.
dispatch-shown-privately = Dieser Server zeigt Antworten deiner eigenen Apps nur dir.
dispatch-cannot-reveal = Die Datenbank hat diesen Wurf nicht angenommen, er lässt sich also nicht aufdecken.
dispatch-private-only = Das sähe sonst niemand: Dieser Server zeigt Antworten deiner eigenen Apps nur dir.
dispatch-private-only-hint = Bitte einen Admin, den Bot einzuladen oder dir „Externe Apps verwenden“ zu erlauben.
dispatch-no-gm = Dieser Kanal hat keine SL, daher wurde nicht gewürfelt.
dispatch-button-reveal = Aufdecken
dispatch-button-show-roll = Wurf zeigen
dispatch-single-too-large = Das ist zu viel für eine Zugfolge oder einen Wettstreit.
dispatch-single-too-large-hint = Nimm höchstens ein paar Tausend Würfel und prüfe, ob jedes `loop` enden kann.
dispatch-single-game-uninstalled = Diese Würfel gehören zu einem Spiel, das nicht mehr installiert ist.
dispatch-which-reading = **Was meinst du?** Noch ist nichts gewürfelt.
dispatch-type-the-reading = Gib ein, was du meinst.
dispatch-sent-to-channel = In den Kanal gesendet.
dispatch-already-answered = Darauf hast du schon geantwortet, daher wurde nicht noch mal gewürfelt.
dispatch-form-roll = Wurf bearbeiten
dispatch-form-question = Frage bearbeiten
dispatch-field-dice = Würfel
dispatch-field-attacker = Angreifer
dispatch-field-defender = Verteidiger
dispatch-scope =
    { $scope ->
        [me] dich
        [thread] diesen Thread
        [parent] den Kanal dieses Threads
        [server] diesen Server
       *[channel] diesen Kanal
    }
dispatch-scope-needs-server-right =
    { $changing ->
        [macros] Um Makros für { $scope } zu ändern, brauchst du „Server verwalten“.
        [tables] Um Tabellen für { $scope } zu ändern, brauchst du „Server verwalten“.
       *[settings] Um Einstellungen für { $scope } zu ändern, brauchst du „Server verwalten“.
    }
dispatch-scope-needs-channel-right =
    { $changing ->
        [macros] Um Makros für { $scope } zu ändern, brauchst du „Kanäle verwalten“.
       *[settings] Um Einstellungen für { $scope } zu ändern, brauchst du „Kanäle verwalten“.
    }
dispatch-scope-needs-right-hint = Mit `scope:me` gilt es nur für dich und braucht keine Berechtigung.
dispatch-scope-no-server = Eine Direktnachricht gehört zu keinem Server.
dispatch-scope-no-server-hint = Nimm `scope:me` oder `scope:channel`.
