# rooms.yaml
- id: garden
  name: Garden
  description: Long grass. The house is north, the shed east and the lane south.
  exits:
    north: {to: kitchen, door_id: back_door}
    east: shed
    south:
      to: lane
      one_way: true   # there is no way back, on purpose
      requires:
        - has: cat
      fail_text: You are not leaving without the cat.

- id: shed
  name: Shed
  description: It smells of creosote. The garden is west.
  items: [brass_key, candle]
  exits:
    west: garden

- id: kitchen
  name: Kitchen
  description: Pale squares show where the pictures hung. Steps lead down.
  items: [matches]
  exits:
    south: {to: garden, door_id: back_door}
    down: cellar

- id: cellar
  name: Cellar
  description: Empty shelves, and one box that nobody packed.
  dark: true   # nobody gets in without a light
  items: [cat]
  exits:
    up: kitchen

- id: lane
  name: Lane
  description: The gate locks behind you. The van's engine is running.
