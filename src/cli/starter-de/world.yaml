# Diese Datei gehört zu jedem Spiel. Spiel es mit `world play`, und prüf es mit `world validate`.
format: 2
language: de
title: Der ummauerte Garten
# author: Dein Name
intro: Es ist ein schöner Morgen, und du stehst auf der falschen Seite einer Mauer.

# Die id des Ortes, an dem das Spiel beginnt, aus rooms.yaml.
start: feldweg

# Daran erkennt ein Spielstand das Spiel, auch wenn sich der Titel ändert. Lass die Zeile, wie sie ist.
ifid: 00000000-0000-0000-0000-000000000000
