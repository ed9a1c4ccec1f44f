# Each room starts with a dash. Its `id` is for you; its `name` is for the player.
- id: lane
  name: Muddy Lane
  description: A brick wall runs along the north side, and a shed leans to the east.
  exits:
    east: shed
    # An exit with a door in it. The door itself is in doors.yaml.
    north: {to: garden, door_id: green_door}

- id: shed
  name: Potting Shed
  # After `>` the text can run over several lines, and never needs quotes.
  description: >
    Flowerpots stand in towers: big ones below, small ones above,
    and a spider in charge of each.
  items: [brass_key]
  # An exit goes one way, so each room also has the way back.
  exits:
    west: lane

- id: garden
  name: Walled Garden
  description: Pear trees stand flat against the warm brick.
  items: [pear]
  exits:
    south: {to: lane, door_id: green_door}
