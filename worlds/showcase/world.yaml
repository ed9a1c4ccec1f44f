format: 2
title: The Ninetieth of February
subtitle: A postal matter
author: The world project
version: "2"
ifid: 423F1C97-BC1A-4E0D-8161-EBEEEFA1D6DA
blurb: >-
  Spring is being held at the customs house, and until somebody signs for it the village must go on
  with February. You are the post, and have been sent to collect it.
cover: art/cover.png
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

player:
  description:
    - You are the entire postal service of Nether Sallow, in a coat made for your predecessor.
    - when: [{flag: franked}]
      text: Your forehead says SECOND CLASS.
  wears: [uniform]
inventory: [satchel]
flags: [key_under_mule]
darkness: blocks
vocabulary: [studded, striped]

counters:
  serving: {start: 1, min: 1, max: 4}   # the number on the indicator; the player's ticket is 4
  formalities: {max: 3}                 # ink, stamp and duty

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
    free: true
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
      - when: [{quest_done: paperwork}, {locked: safe}]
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
  - verbs: [take, push, pull, hit, kick, attack, kiss, hug]
    target: [{any: public}]
    response: The Post Office Guide is very clear about handling the public.
  - verbs: [listen]
    response: Snow, landing on snow.
  - verbs: [smell, sniff]
    response: Your nose stopped work in the fifties of February.
  - verbs: [sing, whistle, shout, yell]
    response: You think of all that snow overhead, and keep it to a hum.
  - &no_rest
    verbs: [sleep, rest, sit, sit down, lie, lie down]
    response: Not until the round is done.
  # Not at the dock, where it would answer in place of the `fail_text` of the sledge.
  - {<<: *no_rest, target: anything, requires: [{not: {in: dock}}]}
  - verbs: [jump, dance]
    response: It brings some feeling back to your feet. You preferred them before.
  - verbs: [say, hello]
    response: &how_to_talk >-
      The words hang in the air, white, and drift off. (You can TALK TO someone, or ASK them ABOUT
      something.)
  - verbs: [greet, question]
    target: [{any: public}]
    response: *how_to_talk
  - verbs: [xyzzy, plugh]
    response: Insufficiently addressed. Return to sender.
