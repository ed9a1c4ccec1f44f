# items.yaml
- id: brass_key
  description: The spare key to the back door.

- id: candle
  description: A stub, left over from a power cut.

- id: matches
  name: box of matches   # without a name, the id is used
  description: There is one left.

- id: lit_candle   # in no room: the recipe makes it
  description: The flame leans away from you.
  light: true

- id: cat
  aliases: [marmalade]   # other words the player may type
  description: Marmalade does not believe in moving house.
  appearance: The cat is sitting in the box, pretending to be luggage.
