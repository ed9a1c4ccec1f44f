# Things that stay put, and do something.

- id: box_outside
  name: sentry box
  scenery: true
  description: Striped, and empty of sentry. You could go IN.
  actions:
    - verbs: [enter]
      effects: [{goto: sentry_box}]
      response: You edge in sideways.

- id: sentry_shelf
  name: shelf
  scenery: true
  description: A plank, at the height of a tired elbow.
  container: {items: [tin]}

- id: bracket
  name: iron bracket
  scenery: true
  description: A ring of iron, with a long soot mark above it.
  container: {items: [torch]}

- id: loft_ladder
  name: ladder
  scenery: true
  description: It goes up to the hayloft. The bottom three rungs have been eaten.
  actions:
    - verbs: [climb, climb up, climb on, use]
      effects: [{goto: hayloft}]
      response: You climb.

# Stands in for the iron key until the mule moves.
- id: trapped_key
  name: iron key
  scenery: true
  description: You can see about a third of it. The rest is under the mule.
  actions:
    - verbs: [take, pull]
      response: The mule shifts a little more of his weight on to it. He will have to be tempted off.

- id: hay
  name: heap of hay
  aliases: [heap, straw]
  scenery: true
  description: Nothing in it now but hay.
  actions:
    - verbs: [examine, search, look in, look under, move, dig, dig in, rummage, rummage in, take,
        smell]
      requires: [{not: {flag: apple_found}}]
      effects: [{set: apple_found}, {give: apple}]
      response: You go in up to the shoulder, and come out with one wrinkled apple.

- id: saint
  name: statue of Saint Odo
  aliases: [statue, saint odo, niche]
  gender: masculine
  scenery: true
  description: >-
    Odo was martyred in a queue, and is shown holding his ticket. The statue is hollow plaster, and
    scuffs in the niche suggest that people often look under it.
  actions:
    - verbs: [look under, look behind, look beneath, search, lift, move, tilt, tip, push, pull,
        take]
      once: true
      effects: [{give: brass_key}]
      response: >-
        You tip the saint back, begging his pardon. There is a brass key underneath, and you take
        it.
      fail_text: He has nothing more to declare.
    - verbs: [pray, talk, ask]
      response: Your prayer has been received, and is held in a queue.

- id: great_bell
  name: great bell
  scenery: true
  description: Half a ton of bronze. It is ringing very faintly just from being looked at.
  actions:
    - verbs: &ring [ring, strike, hit, push, pull, swing, toll, use]
      once: true
      response: >-
        You tap it with a fingernail. High above, a piece of snow the size of a parish moves one
        inch. It would be the end of you to do that properly.
    - verbs: *ring
      effects: [{end: avalanche}]
      response: You give it a good swing.

- id: ice_block
  name: block of ice
  aliases: [block, stamp, great stamp]
  portable: false
  appearance: Frozen to the rock is a bucket-shaped block of ice, with the Great Stamp inside it.
  description: >-
    Somebody stood the stamp here and went to the trouble of bringing water. It is as hard as a
    doorstep, and might be cleared the same way.
  actions:
    - verbs: [melt, thaw, free, clear]
      requires: [{has: salt}]
      effects: [{remove: salt}, {remove: ice_block}, {give: stamp}]
      response: >-
        You try the salt. The block crackles, greys and slumps, and you pick the Great Stamp out of
        the slush.
      fail_text: >-
        Fire would spoil the rubber. Somebody keeps the customs house steps clear without it.
    - verbs: [take, break, hit, smash, kick, pry, prise, open]
      response: >-
        It is frozen to the rock, and force would break the stamp. It will have to be melted.

- id: ticket_machine
  aliases: [lever]
  scenery: true
  description: Red, with a lever. PULL FOR TICKET. ONE PER PERSON PER LIFETIME.
  actions:
    - &issue_ticket
      verbs: [pull, push, press, use, operate]
      requires: [{here: next_ticket}]
      effects: [{remove: next_ticket}, {give: ticket}]
      response: The machine thinks it over, and puts out a paper tongue. You take ticket number 4.
      fail_text: You have had yours.

# Stands in for the ticket until it is issued, so that `take ticket` works too.
- id: next_ticket
  scenery: true
  description: One corner of it shows in the slot.
  actions:
    - <<: *issue_ticket
      verbs: [take, pull]
      response: It will not come until you pull the lever, so you do. It is ticket number 4.

- id: desk_bell
  name: brass bell
  scenery: true
  description: It is labelled RING FOR NEXT NUMBER.
  actions:
    - verbs: [ring, press, push, hit, strike, tap, ding, use]
      requires: [{counter: {name: serving, at_most: 3}}]
      effects: [{counter: {name: serving, add: 1}}]
      response:
        - Ting.
        - sequence:
            - >-
              "Number one has left," says the clerk. "Number two?" He looks round the empty room,
              and settles down to wait for number two.
            - >-
              "Number three?" He gives number three every chance.
            - >-
              "Ticket number four?"
      fail_text:
        - when: [{not: {flag: served}}]
          text: >-
            "Ticket number four," the clerk repeats. "I must see the ticket. The machine is in the
            waiting room."
          else: >-
            "There is no number five," says Mr Pounce. "We have never needed one."

- id: stove
  name: kitchen stove
  aliases: [range, oven, fire]
  scenery: true
  description: &stove
    - A black iron range with a shelf at the back for keeping things warm.
    - when: [{not: {flag: stove_laid}}]
      text: There is no coal in it.
    - when: [{all: [{flag: stove_laid}, {not: {flag: stove_lit}}]}]
      text: It is full of coal, and wants only a flame.
    - when: [{flag: stove_lit}]
      text: It is drawing beautifully.
  actions:
    - verbs: [light, ignite, kindle, start, switch on]
      requires: [{flag: stove_laid}, {has: lit_torch}, {not: {flag: stove_lit}}]
      effects: [{set: stove_lit}]
      response: You hold the torch to the coal until it gives in. The stove begins to tick and mutter.
      fail_text:
        - when: [{flag: stove_lit}]
          text: It is burning nicely already.
        - when: [{not: {flag: stove_laid}}]
          text: You will have to put some coal in it first.
    - verbs: [fill, load, feed, stoke, fuel]
      requires: [{has: coal}]
      effects: [{remove: coal}, {set: stove_laid}]
      response: You tip in the coal. Now it wants lighting.
      fail_text: You have no coal.
    - {verbs: [open], response: *stove}

- id: crock
  name: stoneware crock
  aliases: [pot, lid]
  scenery: true
  description: A crock with a lid. It is marked NOT FOOD, in the hand of somebody who checked.
  container: {items: [salt], open: false}

- id: sorting_table
  scenery: true
  description: Good deal, well scrubbed. You would give a lot for a table like that.
  container: {items: [frozen_ink]}

- id: cord
  scenery: true
  description: It runs through the wall into the archive. DAYLIGHT, says the label. PULL ONCE.
  actions:
    - verbs: [pull, tug, yank, use, take]
      requires: [{not: {flag: blinds_up}}]
      effects: [{set: blinds_up}]
      response: A blind rattles up, and grey light spills out of the archive.
      fail_text: That is all the daylight there is.

- id: desk_lamp
  name: green lamp
  scenery: true
  light: true
  switchable: true
  switched_on: true
  description: It has been placed where it can be seen from the summerhouse.

- id: telescope
  name: brass telescope
  aliases: [swivel, eyepiece]
  scenery: true
  actions:
    - verbs: [examine, use, look through, look in, look into, peer through, aim, focus]
      effects: [{set: route_seen}]
      response: >-
        The tarn jumps up at you. From here the sound ice shows black and the rotten ice grey, and
        along the black goes a line of large, guilty footprints: east from the shore, then out to
        the islet, where something glints. You could follow them now.

- id: signal_lamp
  aliases: [signal, switch]
  adjectives: [tower]
  scenery: true
  light: true
  switchable: true
  description: >-
    A lamp like a dustbin, with a switch on the side. It is for telling the valley that something is
    coming down.
  actions:
    - verbs: [light, ignite, press, flip]
      effects: [{switch_on: signal_lamp}]
      response: The lamp fizzes, and glares.

- id: safe
  aliases: [dial, combination]
  scenery: true
  description:
    - A squat black safe, stencilled PROHIBITED ARTICLES.
    - when: [{locked: safe}]
      text: It has no keyhole. You could DIAL a number of four figures.
  container: {items: [letter], locked: true}
  actions:
    - verbs: [dial, turn, set, enter, type, spin, open, unlock]
      words: ["1881"]
      requires: [{locked: safe}]
      effects: [{open: safe}]
      response: >-
        The dial goes there almost by itself. The safe swings open, and in the whole of it there is
        one letter.
    - verbs: [dial, turn, set, enter, type, spin, open, unlock, pry, force]
      requires: [{locked: safe}]
      response: It stays shut. You need to DIAL the right year.

- id: sea_chest
  scenery: true
  description: Tarred oak, with a small brass lock. It is labelled TURNIPS.
  container: {items: [crown], locked: true, key: brass_key, relockable: true}
