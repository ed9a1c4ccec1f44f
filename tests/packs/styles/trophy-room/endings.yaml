- id: collection
  outcome: win
  when:
    - at: {item: ring, room: lodge}
    - at: {item: torc, room: lodge}
    - at: {item: goblet, room: lodge}
    - at: {item: icon, room: lodge}
    - at: {item: crown, room: lodge}
    - at: {item: flute, room: lodge}
  text: Every plinth is filled.
