# Das Spiel endet, sobald alles unter `when` zutrifft. `world prove` prüft, dass das immer möglich bleibt.
- id: frühstück
  outcome: win
  when:
    - has: birne
  text: Du isst sie auf der Stelle, weit vorgebeugt, um dein Hemd zu schonen.
