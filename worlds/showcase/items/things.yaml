# What the player can carry.

- id: uniform
  name: postal uniform
  aliases: [coat, cap]
  wearable: true
  droppable: false
  description: It was made for your predecessor, who was two of you.
  actions:
    - verbs: [drop, take off, wear]
      response: It has been on since November, and it is staying on.

- id: satchel
  name: leather satchel
  aliases: [mailbag]
  description: Regulation issue. The strap has worn a groove in you.
  droppable: false
  container: {items: [petition]}

- id: petition
  description: >-
    "WE THE UNDERSIGNED would like it to be March." Two hundred names follow, and the footprint of a
    hen. At the bottom the blacksmith has added, "If you have to come down in a hurry, light the
    tower lamp and we will put out the hay."

- id: ticket
  name: paper ticket
  description: It says 4, and YOUR CUSTOM IS IMPORTANT TO US.

- id: tin
  name: tobacco tin
  description: Old Admiral Rough Cut. Something in it rattles, or did.
  container: {items: [matches], openable: true}

- id: matches
  name: box of matches
  aliases: [match, matchbox]
  description: Eleven matches, ten of which the sentry struck and put back. One is still good.
  actions:
    - &light_torch
      verbs: [light, strike, ignite, burn, kindle]
      requires: [{here: matches}, {here: torch}]
      effects: [{remove: matches}, {remove: torch}, {give: lit_torch}]
      response: >-
        The one good match spits, considers, and takes. The pitch catches, and you are holding the
        first yellow thing you have seen in weeks.
      fail_text: Only one match is good. Save it for something that will stay lit.

- id: torch
  name: pitch torch
  adjectives: [unlit]
  description: A stave with a head of tarred rag. Once lit, it would burn all day.
  actions:
    - <<: *light_torch
      fail_text: You have nothing to light it with.

- id: lit_torch
  name: burning torch
  aliases: [flame]
  adjectives: [lit, pitch]
  description: It flutters and stinks, and you love it.
  light: true
  droppable: false
  actions:
    - verbs: [drop, extinguish, douse, put out, blow out]
      response: That was the last match on the mountain. You keep tight hold.

- id: apple
  name: wrinkled apple
  description: Small, yellow and creased, like a very old baby.
  actions:
    - verbs: [eat, bite]
      response: You are tempted, but there is somebody in the stable who wants it more.

- id: iron_key
  description: A big plain key, slightly flattened. The tag says CELLARS.

- id: steel_key
  description: A bright, complicated key. The tag says BONDED STORE.

- id: brass_key
  description: A small key with an anchor on the bow. It has no tag, on principle.

- id: coal
  name: scuttle of coal
  aliases: [scuttle]
  appearance: The last of the coal has been gathered into a scuttle.
  description: Each lump has been numbered in white paint.

- id: crowbar
  aliases: [bar]
  description: Stamped FOR EXAMINATION OF GOODS. It would examine almost anything.

- id: salt
  name: bag of salt
  aliases: [grit]
  description: Coarse grey salt, labelled STEPS, FOR THE CLEARING OF.
  actions:
    - verbs: [sprinkle, pour, scatter, spread, throw, empty]
      requires: [{here: ice_block}]
      effects: [{remove: salt}, {remove: ice_block}, {give: stamp}]
      response: >-
        The block crackles, greys and slumps under the salt, and you pick the Great Stamp out of the
        slush.
      fail_text: >-
        There is one bag of salt and a whole mountain of ice. Wait for a piece that matters.

- id: frozen_ink
  name: bottle of frozen ink
  aliases: [bottle]
  adjectives: [frozen]
  description: Best blue-black, solid to the cork. It needs a gentle heat.
  actions:
    - verbs: [thaw, warm, heat, melt]
      requires: [{in: kitchen}, {flag: stove_lit}]
      effects: [{remove: frozen_ink}, {give: thawed_ink}]
      response: >-
        A few minutes at the back of the stove, and the ink turns over in its sleep. You pocket it
        warm.
      fail_text: It needs standing on a warm stove.

- id: thawed_ink
  name: bottle of warm ink
  aliases: [bottle]
  adjectives: [warm, liquid, thawed]
  description: It slops about in the most promising way.

- id: stamp
  name: the Great Stamp
  adjectives: [rubber]
  description: Two pounds of boxwood and rubber. It says DERAELC.

- id: crown
  name: silver crown
  aliases: [coin, duty, money]
  description: The king on it is looking the other way.

- id: rope
  name: coil of rope
  aliases: [coil]
  description: Ten yards of bell rope, taken off the bell to spare people temptation.
  actions:
    # `continue` lets the built-in `take` run afterwards.
    - verbs: [take]
      once: true
      response: The end of the rope brushes the bell, which hums. You and the mountain both wait.
      continue: true
    - verbs: [tie, lash, fasten, attach]
      requires: [{in: dock}, {at: {item: crate, room: dock}}]
      effects: &lash [{remove: rope}, {move: {item: crate, container: sledge}}]
      response: &lashed >-
        You walk the crate on to the sledge and tie it down with a parcel knot. It is the finest
        work of your career.
      fail_text: The rope would hold a crate on a sledge, if you had the two side by side.

- id: letter
  name: sealed letter
  aliases: [envelope]
  droppable: false
  description: >-
    The envelope has gone soft with handling. It is addressed, in the Comptroller's writing,
    "Winter". It has been posted thirty-one times, and thirty-one times marked SEIZED in the same
    hand.
  actions:
    - verbs: [read, open, unseal]
      response: >-
        You have never read other people's post. It is addressed to Winter, and that is all you need
        to know.
    - verbs: [drop]
      response: It has been put down often enough.

- id: form
  name: Form Nine
  aliases: [form 9, papers]
  droppable: false
  description:
    - Application to Release a Season. It is inked, stamped and paid.
    - when: [{not: {flag: released}}]
      text: The line for the Comptroller's signature is empty.
      else: It is even signed.
  actions:
    - verbs: [sign, forge]
      response: Only a Comptroller's signature will do. The weather can tell.

# The crate and the sledge stay where they are put, but share anchors with the rope.

- id: crate
  aliases: [spring, season, lid, label]
  portable: false
  appearance:
    - when: [{in: bay_nine}]
      text: On the rollers stands a crate marked SPRING. Something inside it is singing.
    - when: [{in: dock}]
      text: The crate stands beside the sledge, dripping birdsong.
  description: >-
    About the size of a pigsty, and the planks are in bud. The label says SPRING. THIS WAY UP. DO
    NOT OPEN UNTIL SIGNED FOR, OR WHILE PREVIOUS SEASON IS IN RESIDENCE. The lid is nailed down.
  actions:
    # The warning sets a flag in place of `once`, so that it counts for both ways of asking.
    - &open_signed
      verbs: &pry [open, pry, prise, force, lever, break]
      requires: [{has: crowbar}, {flag: released}]
      effects: [{set: spring_loose}]
      response: >-
        The nails come out like teeth from a comb. For a moment there is only straw. Then a smell of
        wet earth gets up, and stretches, and one swallow flies out past your ear, followed by all
        the others.
    - &open_unsigned
      verbs: *pry
      requires: [{has: crowbar}, {flag: crate_warned}]
      effects: [{end: two_seasons}]
      response: You lean on the crowbar.
    - &open_warning
      verbs: *pry
      requires: [{has: crowbar}]
      effects: [{set: crate_warned}]
      response: >-
        You raise the lid by the thickness of a stamp, and every icicle on the building lets go at
        once. You stop. It is not signed for, and Winter is still here. If you try that again there
        will be no stopping it.
      fail_text: The lid is nailed down. It would take a crowbar.
    - {<<: *open_signed, verbs: [use], with: [crowbar]}
    - {<<: *open_unsigned, verbs: [use], with: [crowbar]}
    - {<<: *open_warning, verbs: [use], with: [crowbar], fail_text: Pick the crowbar up first.}
    - verbs: [use, put]
      with: [rope, sledge]
      requires: &can_lash [{at: {item: crate, room: dock}}, {here: rope}]
      effects: *lash
      response: *lashed
      fail_text: &cannot_lash
        - when: [{in: bay_nine}]
          text: Push it out to the sledge first.
        - when: [{at: {item: crate, room: dock}}]
          text: It would be off at the first bend. You need some rope.
        - when: [{at: {item: crate, container: sledge}}]
          text: It is tied on already.
    - verbs: [push, pull, move, roll, shove, drag, slide]
      requires: [{at: {item: crate, room: bay_nine}}]
      effects: [{move: {item: crate, room: dock}}, {goto: dock}]
      response: >-
        The crate trundles off along the rollers as if it had been hoping you would ask, and you
        trot after it.
    - verbs: [tie, lash, fasten, secure, load, push, pull, move]
      requires: *can_lash
      effects: *lash
      response: *lashed
      fail_text: *cannot_lash
    - verbs: [take, lift]
      response: It is well over the weight for a parcel. It might be pushed.
    - verbs: [listen, smell, sniff, talk, knock]
      response: Lambs, rain, a cuckoo clearing its throat.

- id: sledge
  name: goods sledge
  aliases: [sled, sleigh]
  portable: false
  appearance: A goods sledge is poised at the top of the ramp.
  description: Long, low and made for carrying crates. You look for the brake, and go on looking.
  container: {}
  actions:
    - verbs: [use]
      with: [rope]
      requires: *can_lash
      effects: *lash
      response: *lashed
      fail_text: There is nothing here to tie on. The crate is in Bay Nine.
    - verbs: [ride, push, launch, enter, drive, use]
      requires:
        - not: {flag: released}
        - at: {item: crate, container: sledge}
        - switched_on: signal_lamp
      effects: [{set: spring_loose}, {end: contraband}]
      response: You pull your cap down, sit astride the season, and kick off.
      fail_text:
        - when: [{flag: released}]
          text: There is no need to steal it now. It is signed for, and you can simply open it.
        - when: [{not: {flag: released}}, {not: {at: {item: crate, container: sledge}}}]
          text: Not without the crate, and not until it is tied on.
        - when:
            - not: {any: [{flag: released}, {switched_on: signal_lamp}]}
          text: >-
            The road ends at the wall of the smithy. You had better light the signal lamp on the
            tower, so that they put out the hay.
