# Players tell doors apart by the adjectives in the description, as in `open green door`.
- id: green_door
  description: A low green door, set in the wall.
  locked: true
  key: brass_key
