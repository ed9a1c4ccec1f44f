- a: matches
  b: torch
  consume: [matches, torch]
  produce: lit_torch
  response: >-
    You hunch over the one good match as if it were a sick lamb. It spits, considers, and takes; the
    pitch catches; and you are holding the first yellow thing you have seen in weeks.

- a: coal
  b: stove
  consume: [coal]
  effects: [{set: stove_laid}]
  response: >-
    You tip the coal into the stove. "That's government coal," says Bruna, with approval. "Now light
    it."

- a: lit_torch
  b: stove
  requires: [{flag: stove_laid}, {not: {flag: stove_lit}}]
  effects: [{set: stove_lit}]
  response: You hold the torch to the coal until it gives in. The stove begins to tick and mutter.
  fail_text:
    - when: [{flag: stove_lit}]
      text: It is burning nicely already.
      else: There is nothing in the stove to burn. It needs coal.

- a: frozen_ink
  b: stove
  requires: [{flag: stove_lit}]
  consume: [frozen_ink]
  produce: thawed_ink
  response: >-
    You stand the bottle at the back of the stove until the ink turns over in its sleep, then tuck
    it inside your coat to keep it so.
  failText: The stove is, if anything, colder than the ink.   # the other spelling of fail_text

- a: salt
  b: ice_block
  consume: [salt]
  effects: [{remove: ice_block}, {give: stamp}]
  response: >-
    You empty the bag over the block. It crackles, greys and slumps, and you pick the Great Stamp
    out of the slush.

# Good ideas that do not work deserve an answer too.
- a: matches
  b: stove
  response: >-
    You have one good match, and this is a stove that takes persuading. Spend it on something that
    will stay lit.

- a: lit_torch
  b: frozen_ink
  response: >-
    A naked flame would crack the bottle. It needs a gentle heat, such as the back of a stove.

- a: lit_torch
  b: ice_block
  response: >-
    The ice weeps, and freezes again as fast. Any closer and you would cook the rubber. You think of
    the customs house steps, which somebody keeps clear without any fire at all.

- a: crowbar
  b: ice_block
  response: You would smash the stamp along with the ice. Better to melt it, as one does a doorstep.
