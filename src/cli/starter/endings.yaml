# The game ends as soon as everything under `when` holds. `world prove` checks that it always can.
- id: breakfast
  outcome: win
  when:
    - has: pear
  text: You eat it there and then, leaning forward to spare your shirt.
