# doors.yaml
- id: back_door
  description: A blue door with a cat flap.
  locked: true
  key: brass_key
