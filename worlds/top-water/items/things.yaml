# What can be carried, worn, bought or rowed.

- id: cardigan
  wearable: true
  droppable: false
  description: Your office one, wet through.

- id: purse
  aliases: [money, shillings, shilling, coins]
  droppable: false
  description: "It holds {shillings}/- and a bus ticket."
  actions:
    - verbs: [open, count, look in]
      free: true
      response: "You have {shillings}/-."

- id: note
  droppable: false
  aliases: [envelope, card]
  appearance: A note is propped against your plate.
  description: >-
    On the envelope of your birthday card, in pencil: *Gone to fetch him up. They have missed him.
    Back for milking.* There have been no cows for two years, and you cannot think of any him.

- id: letter
  droppable: false
  appearance: A letter from the Corporation lies on the bed, soft with folding.
  description: >-
    *Dear Mr Garth, Further to your six letters, I can only repeat that every grave in the
    churchyard has been removed, your wife's among them. As you are unable to give the name of the
    other person, or the place, we must consider the matter closed.* You did not know that he had
    written one letter.

- id: torch
  aliases: [flashlight]
  droppable: false
  appearance: The torch is on the floor, where he tried it and gave up.
  description:
    - A rubber torch.
    - {when: [{flag: torch_mended}], text: It has a new battery., else: The battery is flat.}
  actions:
    - verbs: [switch on, use, light]
      response:
        - {when: [{flag: torch_mended}], text: It is on., else: Nothing. It needs a new battery.}
    - verbs: [switch off]
      response:
        - {when: [{flag: torch_mended}], text: You would rather see where you are going., else: It could not be more off.}

# The shop. Each of the goods has its price in its `appearance`, and a flag for having been paid for.
# The purse covers what the story needs, and luxuries wait for the caddy, so nobody can overspend.
# `world prove` checks that.

- id: oilskin
  name: yellow oilskin
  droppable: false
  aliases: [oilskins, hood, yellow coat, disguise]
  wearable: true
  appearance: "A yellow oilskin hangs behind the door, marked {oilskin_price}/-."
  description: Corporation issue, with a deep hood, and WATERWORKS across the shoulders.
  actions:
    - verbs: &buy [buy, purchase, pay for]
      requires: [{not: {flag: oilskin_paid}}, {flag: confided}, {counter: {name: shillings, at_least: 3}}]
      effects: [{counter: {name: shillings, add: -3}}, {set: oilskin_paid}, {give: oilskin}]
      response: >-
        She hooks it down. "Hood up, and don't walk like a clerk." You have {shillings}/- left.
      fail_text:
        - when: [{flag: oilskin_paid}]
          text: It is yours already.
          else: >-
            "That's {oilskin_price}/-, and you've {shillings}/-. And what would you be wanting with
            it at this time of night? You might *talk* to a person."
    - verbs: [take, wear]
      requires: [{not: {flag: oilskin_paid}}]
      response: &unpaid '"We BUY things here, Nan Garth," says Mrs Ibbotson, as she did in 1921.'
    - verbs: [take off]
      requires:
        - wearing: oilskin
        - any: [{in: yard}, {in: hut}, {in: store}, {in: dam}, {in: valve_tower}, {in: slipway}]
      response: Not inside the works. It is all that you have in the way of a pass.
    - verbs: [wear]
      requires: [{here: dad}]
      response: Dad sees the yellow and starts to shake. You roll it up again, inside out.
    - verbs: [wear]
      requires: [{wearing: blue_coat}]
      response: It will not go on over your mother's coat.

- id: battery
  droppable: false
  aliases: [batteries]
  appearance: There is one torch battery, at 1/-.
  description: The right size for your torch.
  actions:
    - verbs: *buy
      requires: [{not: {flag: battery_paid}}, {counter: {name: shillings, at_least: 1}}]
      effects: [{counter: {name: shillings, add: -1}}, {set: battery_paid}, {give: battery}]
      response: She tries it on her tongue, nods, and hands it over. You have {shillings}/- left.
      fail_text: It is yours already.
    - verbs: [take]
      requires: [{not: {flag: battery_paid}}]
      response: *unpaid

- id: tobacco
  name: ounce of tobacco
  droppable: false
  aliases: [twist, baccy]
  appearance: An ounce of black tobacco is 2/-.
  description: Like tarred rope. Dad never smoked; she gets it in for the night watchman.
  actions:
    - verbs: *buy
      requires: [{not: {flag: tobacco_paid}}, {flag: raided}, {counter: {name: shillings, at_least: 2}}]
      effects: [{counter: {name: shillings, add: -2}}, {set: tobacco_paid}, {give: tobacco}]
      response: >-
        "That's Mr Kowal's sort. He's been without since Friday." You have {shillings}/- left.
      fail_text:
        - when: [{flag: tobacco_paid}]
          text: It is yours already.
          else: &short >-
            She looks into your purse. "{shillings}/- won't run to luxuries. Not tonight. Did your
            mother not keep something in the tea caddy?"
    - verbs: [take]
      requires: [{not: {flag: tobacco_paid}}]
      response: *unpaid
    - verbs: [smoke]
      response: You have no pipe, and no wish.

- id: humbugs
  name: bag of humbugs
  droppable: false
  aliases: [humbug, sweets, mints, bag]
  appearance: A bag of humbugs is 1/-.
  description: Dad bought you one every market day. He always asked for two.
  actions:
    - verbs: *buy
      requires: [{not: {flag: humbugs_paid}}, {flag: raided}, {counter: {name: shillings, at_least: 1}}]
      effects: [{counter: {name: shillings, add: -1}}, {set: humbugs_paid}, {give: humbugs}]
      response: She weighs them, and for the first time in history adds one. You have {shillings}/- left.
      fail_text:
        - {when: [{flag: humbugs_paid}], text: It is yours already., else: *short}
    - verbs: [take]
      requires: [{not: {flag: humbugs_paid}}]
      response: *unpaid
    - verbs: [eat, suck, open]
      response: You will keep them for Dad. He has had no tea.

# The boat.

- id: pair_of_oars
  droppable: false
  aliases: [oar]
  description: Seven feet long. There is no way of carrying them that looks like anything else.

- id: boat
  name: rowing boat
  aliases: [dinghy, stem]
  portable: false
  vehicle: {rooms: [slipway, open_water, street, green, school, nave, bridge, lane, fold, gill_foot]}
  description:
    - The Corporation's, for reading gauges. She is light, and rides high, with a tall stem. There is a cork bung in the bottom.
    - {when: [{flag: oars_shipped}], text: The oars are in the rowlocks., else: She has no oars.}
  actions:
    - verbs: [get out]
      requires:
        - inside: boat
        - not: {any: [{in: slipway}, {in: nave}, {in: fold}]}
      response: There is nothing to get out on to.
    - verbs: [row, launch, push]
      free: true
      response: (GET IN THE BOAT, and then give a direction.)
    - verbs: [sink, flood, swamp]
      response: There is a bung for that.

- id: shipped_oars
  name: rowlocks
  aliases: [oars, oar]
  rooms: [open_water, street, green, school, nave, bridge, lane, fold]
  description: The oars are stamped WATERWORKS, and have started a blister on each of your hands.

- id: bung
  name: cork bung
  aliases: [plug, cork, drain hole]
  rooms: [slipway, open_water, street, green, school, nave, bridge, lane, fold] # wherever the boat is
  description: It stops the drain hole, between your feet. One good pull would have it out.
  actions:
    - verbs: &pull [pull, pull out, take, take off, open, use, unplug]
      requires: [{in: bridge}, {flag: chosen}, {not: {flag: bung_out}}]
      effects: [{set: bung_out}, {start: launch}]
      response: >-
        It comes out like a tooth. The lake stands up through the hole, over your shoes and over
        your ankles, and the stem sinks an inch, two inches, four.
      points: 5
    - verbs: *pull
      response:
        - when: [{flag: bung_out}]
          text: It is out. Go west!
        - when: [{running: launch}, {not: {in: bridge}}]
          text: Not here. She would never get as far as the bridge.
        - when: [{not: {running: launch}}]
          text: She would settle, and soon after that she would sink. You have not finished with her.

# The village and the farm.

- id: chalk
  name: stick of chalk
  droppable: false
  appearance: A stick of chalk lies on the ledge, quite dry.
  description: You used to rub it over old gravestones, with Dad, to bring the letters up.
  actions:
    - verbs: [write, draw]
      response: You have nothing to add.

- id: blue_coat
  name: blue coat
  droppable: false
  aliases: [mothers coat, "mother's coat"]
  wearable: true
  appearance: The scarecrow is wearing your mother's blue coat.
  description: Six summers have bleached the shoulders. There is still a hairpin in the pocket.
  actions:
    - verbs: [wear]
      requires: [{wearing: oilskin}]
      response: It will not go on over the oilskin.
    - verbs: [wear]
      requires: [{not: {wearing: blue_coat}}]
      effects: [{wear: blue_coat}]
      response: You shake out the earwigs and put it on. Your hands find the pockets without looking.

- id: spade
  droppable: false
  appearance: His spade leans by the door.
  description: He dug for the parish with it for forty years. He has sharpened it for tonight.

- id: salt_box
  name: salt box
  aliases: [coffin, matthew, baby, brother, lid]
  droppable: false
  appearance: The salt box lies at the bottom, on a slate.
  description: >-
    Oak, with a sloping lid and a hole to hang it by, and pitched all over like a boat. It is about
    as long as your forearm.
  actions:
    - verbs: [take, lift]
      requires: [{not: {flag: chosen}}]
      response: That is not for you to settle alone. TALK TO DAD.
    - verbs: [open]
      response: "No."
    - verbs: [bury, drop, lay, plant]
      requires: [{in: cemetery}]
      effects: [{end: fetched_up}]
    - verbs: [put, use]
      with: [grave]
      effects: [{end: fetched_up}]
    - verbs: [bury, drop, lay, plant]
      response: Not here. If he goes anywhere, he goes to your mother.

- id: shoot
  name: pear shoot
  aliases: [sapling, cutting]
  droppable: false
  description: Knee high, with five leaves and a fist of orchard earth round its roots.
  actions:
    - verbs: [plant, bury, drop]
      requires: [{in: cemetery}]
      effects: [{end: let_lie}]
    - verbs: [put, use]
      with: [grave]
      effects: [{end: let_lie}]
    - verbs: [plant, bury, drop]
      response: Not here. It is to go by your mother.
