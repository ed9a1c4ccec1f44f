### What the program says around the story: help, hints, saves, reloading and the full screen.
###
### $why is in the system's or the program's English. It is left out here, and the command line reports it at the end.

help-commands =
    Gehen      norden (n), osten (o), südwesten (sw), hoch, runter, rein, raus; geh zu ORT
    Schauen    schau (l), untersuch DING (u), inventar (i), ausgänge, karte, aufgaben
    Dinge      nimm, leg X ab, leg X in Y, nimm alles, benutz X, benutz X mit Y, gib X an Y
    Türen      öffne, schließ, schließ X auf, schließ X ab: „öffne die östliche Tür“
    Schalter   schalte X ein, schalte X aus
    Zeit       warte (z), nochmal (g), rückgängig
    Das Spiel  hinweis, speichern [NAME], laden [NAME], spielstände, neustart, hilfe, ende
help-more-commands =
    Leute      sprich mit PERSON, frag PERSON nach THEMA, erzähl PERSON von THEMA
    Du selbst  zieh X an, zieh X aus, steig in X, setz dich auf X, steh auf, punkte
    Eingabe    nimm Mütze und Krug. geh nach Norden; geh zurück; ups WORT; PERSON, hallo
    Außerdem   themen, info, mitwirkende, knapp, ausführlich, mitschrift
help-advice = Ein Spiel kennt oft noch mehr Verben, also probier aus, was dir einfällt. Für ä, ö, ü und ß kannst du ae, oe, ue und ss schreiben.
quit-done = Bis bald.
recording-stopped = Die Aufzeichnung wurde abgebrochen, weil sich die Datei nicht schreiben lässt.
transcript-on = Das Spiel wird von Anfang an mitgeschrieben. „mitschrift aus“ beendet das.
transcript-place = Die Mitschrift liegt in { $place }
transcript-already-on = Es wird schon mitgeschrieben.
transcript-failed = Die Datei für die Mitschrift lässt sich nicht anlegen.
transcript-off = { $was_on ->
   *[yes] Die Mitschrift ist beendet.
    [no] Es wird gerade nicht mitgeschrieben.
}

## Hints

hint-try = Versuch es mit { $command }.
hint-answer = { $command } und antworte { $answer }
hint-won = Du hast gewonnen. Es bleibt nichts mehr zu tun.
hint-slow = Ich denke nach … Strg+C bricht ab.
hint-timed-out = In der kurzen Zeit war kein Hinweis zu finden.
hint-stopped = Die Suche nach einem Hinweis ist abgebrochen.
hint-none = Dieses Spiel gibt keine Hinweise.
hint-lost = Das Spiel ist nicht mehr zu gewinnen.
hint-undo = { hint-lost } Mach { move-count } rückgängig, bis vor „{ $line }“.
hint-undo-at-least = { hint-lost } Mach mindestens { move-count } rückgängig und frag dann noch einmal.
hint-lost-when-saved = { hint-lost } Das war schon beim Speichern so: Lade einen früheren Spielstand oder fang neu an.
hint-never-winnable = Dieses Spiel ist nicht zu gewinnen, auch nicht von Anfang an.
move-count = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}

## Saves

save-done = Gespeichert als „{ $name }“.
save-failed = Das Spiel ließ sich nicht als „{ $name }“ speichern, weil die Datei nicht geschrieben werden kann.
save-bad-name = Der Name eines Spielstands besteht aus höchstens { $longest } Buchstaben, Ziffern, Leerzeichen, „-“ und „_“.
save-device-name = Den Namen „{ $name }“ braucht Windows selbst. Wähl einen anderen.
save-name-taken = Nicht gespeichert, denn die Datei „{ $name }“ ist kein Spielstand. Wähl einen anderen Namen.
save-name-quick = spielstand
save-name-auto = automatisch
save-name-imported = importiert
autosave-renamed = Der automatische Spielstand deines früheren Spiels heißt jetzt „{ $name }“.
saves-line = { $name }: { $room }, Zug { $turn }
saves-none = Von diesem Spiel gibt es keine Spielstände.

load-done = „{ $name }“ ist geladen.
load-retitled = Beim Speichern hieß das Spiel „{ $title }“.
load-changed = Das Spiel hat sich seit dem Speichern geändert. Es fehlt jetzt: { $missing }.
load-missing = { $kind ->
    [room] der Ort „{ $id }“
   *[item] der Gegenstand „{ $id }“
    [door] die Tür „{ $id }“
    [flag] der Merker „{ $id }“
    [counter] der Zähler „{ $id }“
    [event] das Ereignis „{ $id }“
    [quest] die Aufgabe „{ $id }“
    [ending] das Ende „{ $id }“
}
load-missing-more = { $count } weitere
load-unknown = { HAS($saves) ->
    [yes] Es gibt keinen Spielstand „{ $name }“. Versuch es mit { $saves }.
   *[no] Es gibt keinen Spielstand „{ $name }“.
}
load-misspelt = Es gibt keinen Spielstand „{ $name }“. Meinst du „{ $near }“?
load-unreadable = Die Datei des Spielstands „{ $name }“ lässt sich nicht lesen.
load-damaged = Der Spielstand „{ $name }“ ist beschädigt: Ein Eintrag fehlt oder ist falsch.
load-bad-yaml = Der Spielstand „{ $name }“ ist in Zeile { $line } beschädigt.
load-empty = Der Spielstand „{ $name }“ ist beschädigt: Er ist leer.
load-cut-short = Der Spielstand „{ $name }“ ist beschädigt: Er ist abgeschnitten.
load-no-format = Der Spielstand „{ $name }“ ist beschädigt: Ihm fehlt die Formatnummer.
load-inside-itself = Der Spielstand „{ $name }“ ist beschädigt: „{ $id }“ steckt darin in sich selbst.
load-not-a-save = Die Datei „{ $name }“ ist kein Spielstand oder beschädigt.
load-newer = Der Spielstand „{ $name }“ hat das Format { $format } und braucht eine neuere Fassung von world.
load-other-game = Der Spielstand „{ $name }“ gehört zu einem anderen Spiel, „{ $title }“.

## Reloading an edited pack

reload-done = { $commands ->
    [0] Das Spiel ist neu geladen.
    [one] Das Spiel ist neu geladen, und 1 Befehl wurde wiederholt.
   *[other] Das Spiel ist neu geladen, und { $commands } Befehle wurden wiederholt.
}
reload-broken = Die Dateien enthalten Fehler, also läuft das Spiel weiter wie bisher.
reload-left-out = „{ $line }“ geht nicht mehr und wurde ausgelassen.
reload-other-room = „{ $line }“ führt jetzt nach `{ $is }` statt nach `{ $was }`.

## The full screen

menu-new-game = Neues Spiel
menu-continue = Weiter
menu-load = Laden
menu-undo = Rückgängig
menu-restart = Neustart
menu-quit = Beenden
menu-progress = { $room }, Zug { $turn }

screen-status = { $light ->
   *[bright] hell │ Zug { $turn }
    [lamplit] Lampenlicht │ Zug { $turn }
    [dark] dunkel │ Zug { $turn }
}
screen-score = Punkte { $score }/{ $max } │
screen-more = ▼ mehr: Eingabe oder Bild↓
screen-map = { HAS($floor) ->
    [yes] Karte: { $floor }
   *[no] Karte
}
screen-inventory = Bei dir
screen-inventory-thing = { $thing }{ thing-note }
screen-inventory-empty = nichts
screen-inventory-more = mehr: inventar
screen-quests = Aufgaben
screen-quests-empty = noch keine
screen-quests-more = mehr: aufgaben
screen-won = Du hast gewonnen
screen-lost = Das Spiel ist aus
screen-turns = { $turns ->
    [one] , nach 1 Zug
   *[other] , nach { $turns } Zügen
}
screen-errors = Die letzte Änderung enthält Fehler
screen-errors-more = { $lines ->
    [one] 1 weitere Zeile: siehe `world validate`
   *[other] { $lines } weitere Zeilen: siehe `world validate`
}

## The foot of the full screen

keys-play =
    F1     Hilfe
    F2     Karte
    Esc    Menü
    Tab    ergänzen
    ↑↓     Verlauf
    Bild↑  nachlesen
keys-thinking =
    Ich denke nach …
    Strg+C  abbrechen
keys-walking =
    Esc  überspringen
    Unterwegs: { $room } …
keys-asking =
    Gib eine Antwort ein.
    Eingabe  allein bricht ab
keys-ending =
    ←→       bewegen
    Eingabe  wählen
    Bild↑    nachlesen
    Esc      Menü
keys-map =
    Esc          zurück
    ←↑↓→         bewegen
    Bild↑ Bild↓  andere Ebenen
keys-first-menu =
    ↑↓       bewegen
    Eingabe  wählen
    Strg+C   beenden
keys-menu =
    { keys-first-menu }
    Esc      zurück
