# An item starts wherever a room lists it. Players can type `take brass key`, or just `take key`.
- id: brass_key
  description: Somebody has tied a green thread to it.

- id: pear
  name: ripe pear
  description: It would not have lasted another day.
