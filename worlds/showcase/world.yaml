format: 1
title: The Ninetieth of February
author: The world project
start: milestone
intro:
  - >-
    Spring comes to Nether Sallow on the first of March, over the pass, in a crate, on a mule. This
    year it has not come, and since it cannot be March until it does, the village has had no choice
    but to go on with February. Today is the ninetieth. The hay is nearly gone and someone has eaten
    the seed potatoes.


    Last night a card arrived. AN ITEM IS BEING HELD FOR YOU AT THE CUSTOMS HOUSE. The village met,
    and agreed that this was a postal matter, and turned round to look at you.


    (Walk with NORTH, UP, IN and the like. EXAMINE things, TAKE them, USE one ON another. TALK TO
    people and ASK them ABOUT things. QUESTS lists your errands, and THINK may help.)

inventory: [uniform, satchel]
flags: [key_under_mule]
darkness: blocks
vocabulary: [studded, striped]

counters:
  queue: {start: 3, min: 0, max: 3}   # tickets still to be called before the player's
  formalities: {max: 3}               # ink, stamp and duty

lint:
  one-way-exit: deny
  flag-never-set: deny

# No way of winning may skip these.
proof:
  needs:
    - {has: lit_torch}
    - {quest_done: paperwork}
    - {visited: bay_nine}

actions:
  - verbs: [think, ponder, remember]
    response:
      - You stamp your feet and sort your thoughts.
      - when: [{not: {flag: served}}]
        text: >-
          Whatever is being held, there will be a counter, and a queue for it, and a ticket for the
          queue. Bells are for ringing.
      - when: [{flag: served}, {flag: key_under_mule}]
        text: >-
          The cellar key is under the mule. Mules cannot be pushed, but they can be bribed, and
          country people keep fruit in their hay.
      - when: [{flag: served}, {not: {has: lit_torch}}]
        text: Cellars are dark. Stables have torches, and sentries smoke.
      - when: [{not: {flag: key_under_mule}}, {has: lit_torch}, {not: {flag: stove_lit}}]
        text: The kitchen stove wants coal from the cellar, and then a flame.
      - when: [{flag: stove_lit}, {not: {flag: ink_given}}]
        text: The post room has ink, the stove could thaw it, and Mr Pounce is waiting for it.
      - when: [{flag: stove_lit}, {not: {flag: duty_paid}}]
        text: >-
          Bruna's savings would pay the duty. Her key is under the saint, and the south wall of the
          vault likes to hear you say "nothing to declare".
      - when: [{visited: cellar}, {not: {flag: route_seen}}]
        text: >-
          From the tower you might see where the Comptroller took the stamp. A crowbar would settle
          the trapdoor.
      - when: [{flag: route_seen}, {not: {flag: stamp_given}}]
        text: The stamp went east across the tarn, and Mr Pounce needs it. Salt shifts ice.
      - when: [{quest_done: paperwork}, {not: {flag: safe_cracked}}]
        text: >-
          The Comptroller has a reason for not signing, and it is in the safe in the cellars. His
          photograph and the register in the archive would give you the year between them.
      - when: [{has: letter}]
        text: You are carrying a letter, and it has a name on it.
      - when: [{quest_done: paperwork}, {flag: reconciled}, {not: {flag: released}}]
        text: The Comptroller would sign anything just now. Give him the form.
      - when: [{quest_done: paperwork}, {not: {flag: released}}]
        text: >-
          Or you could steal it: crate to the dock, rope round the crate, a light in the tower, and
          ride.
      - when: [{flag: released}]
        text: Nothing is left but to take a crowbar to the crate in Bay Nine.
  - verbs: [listen]
    response: Snow, landing on snow.
  - verbs: [smell, sniff]
    response: Your nose stopped work in the fifties of February.
  - verbs: [sing, whistle, shout, yell]
    response: You think of all that snow overhead, and keep it to a hum.
  - verbs: [sleep, rest, sit, sit down]
    response: Not until the round is done.
  - verbs: [jump, dance]
    response: It brings some feeling back to your feet. You preferred them before.
  - verbs: [say, hello]
    response: >-
      The words hang in the air, white, and drift off. (You can TALK TO someone, or ASK them ABOUT
      something.)
  - verbs: [xyzzy, plugh]
    response: Insufficiently addressed. Return to sender.
