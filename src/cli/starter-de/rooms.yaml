# Jeder Ort beginnt mit einem Strich. Seine `id` ist für dich, sein `name` für die Spielenden.
- id: feldweg
  name: Matschiger Feldweg
  # Mit `gender` heißt es „vom matschigen Feldweg“: masculine, feminine oder neuter.
  gender: masculine
  description: Im Norden zieht sich eine Ziegelmauer entlang, und im Osten lehnt ein Schuppen.
  # Die Richtungen heißen hier wie alle Schlüsselwörter englisch. Im Spiel tippt man `osten` oder `o`.
  exits:
    east: schuppen
    # Ein Ausgang mit einer Tür. Die Tür selbst steht in doors.yaml.
    north: {to: garten, door_id: gartentür}

- id: schuppen
  name: Schuppen
  gender: masculine
  # Nach `>` darf der Text über mehrere Zeilen gehen und braucht nie Anführungszeichen.
  description: >
    Blumentöpfe stehen in Türmen: die großen unten, die kleinen oben,
    und über jeden wacht eine Spinne.
  items: [schlüssel]
  # Ein Ausgang führt nur in eine Richtung, also hat jeder Ort auch den Rückweg.
  exits:
    west: feldweg

- id: garten
  name: Obstgarten
  gender: masculine
  description: Birnbäume stehen flach an den warmen Ziegeln.
  items: [birne]
  exits:
    south: {to: feldweg, door_id: gartentür}
