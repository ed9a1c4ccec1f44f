# Ein Gegenstand liegt anfangs dort, wo ein Ort ihn nennt. Schreib den Namen im Nominativ und ohne Artikel.
# Mit `gender` wird daraus „den rostigen Schlüssel“ oder „mit dem rostigen Schlüssel“.
- id: schlüssel
  name: rostiger Schlüssel
  gender: masculine
  description: Jemand hat einen grünen Faden daran gebunden.

- id: birne
  name: reife Birne
  gender: feminine
  description: Einen Tag länger hätte sie nicht gehalten.
