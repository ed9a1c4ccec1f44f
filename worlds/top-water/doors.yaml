- id: house_door
  name: house door
  aliases: [front door]
  description: A green door, the last in Sleddon still on its hinges.
  auto_open: true
  actions:
    - verbs: [open]
      requires: [{in: fold}, {wearing: oilskin}]
      response: '"Not to that yellow coat," says your father''s voice, and the latch is held down.'
    - verbs: [knock, knock on]
      response:
        - when: [{wearing: oilskin}]
          text: '"I can see what colour you are," says Dad. "We''re not selling."'
          else: You have never knocked at this door in your life. It is on the latch.
