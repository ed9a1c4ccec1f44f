### The labels of a published web page.

page-needs-browser = Dieses Spiel braucht JavaScript und WebAssembly, in einem Browser von 2023 oder später.
page-broken = Das Spiel wurde wegen eines Fehlers angehalten. Lade die Seite neu, um weiterzuspielen.
page-unkept = Dieser Browser behält deine Spielstände nicht, wenn die Seite geschlossen wird. Exportiere sie im Menü, um sie aufzubewahren.
page-resumed = Dein Spiel geht dort weiter, wo du aufgehört hast.
page-cover = Titelbild

## Around the story

page-story = Geschichte
page-turn = Zug { $turn }
page-turn-and-score = Zug { $turn } · { $score } von { $max } Punkten
page-prompt = Was tust du?
page-send = Senden
page-suggestions = Vorschläge
page-exits = Ausgänge
page-things = Dinge
page-back = Zurück
page-hint = Hinweis
page-thinking = Ich denke nach …
page-stop = Abbrechen
page-quest-done = erledigt

## The map

page-map = Karte
page-panes = Karte und Besitz
page-enlarge = Karte vergrößern
page-floor = Ebene
page-places = Ziele

## The menu

page-menu = Menü
page-close = Schließen
page-help = Hilfe
page-transcript = Mitschrift herunterladen
page-transcript-place = Du bekommst sie im Menü unter „{ page-transcript }“.
page-saves = Spielstände
page-save-name = Name für einen neuen Spielstand
page-save = Speichern
page-export = Exportieren
page-import = Spielstand importieren
page-theme = Farben
page-theme-auto = Automatisch
page-theme-light = Hell
page-theme-dark = Dunkel
page-text-size = Schriftgröße
