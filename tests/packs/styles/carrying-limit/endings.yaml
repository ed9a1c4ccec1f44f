- id: cake
  outcome: win
  when:
    - at: {item: flour, room: kitchen}
    - at: {item: eggs, room: kitchen}
    - at: {item: butter, room: kitchen}
    - at: {item: honey, room: kitchen}
    - has: tin
    - in: kitchen
  text: The cake rises.
