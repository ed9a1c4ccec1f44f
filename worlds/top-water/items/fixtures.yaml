# What stays where it is, and has more to it than a description.

- id: water
  aliases: [lake, reservoir, flood]
  rooms: [gill_foot, dam, slipway, open_water, street, green, school, nave, bridge, lane, fold]
  description:
    - cycle:
        - Brown as tea, and perfectly quiet. It does not look as if it were doing anything.
        - You pick a stone at the edge to watch. When you look again you cannot find it.
  actions:
    - verbs: [drink, taste]
      response: Half a million people are going to. You will leave it to them.

- id: rain
  aliases: [sky, weather]
  rooms: [crescent, cemetery, old_road, gill_foot, gate, yard, dam, slipway, open_water, street, green, nave, bridge, lane, fold, garden, orchard]
  description: Sixty inches a year. It is what they chose you for.

- id: caddy
  name: tea caddy
  aliases: [tin, gas money]
  scenery: true
  description:
    - A Coronation tin, the one before last.
    - {when: [{flag: raided}], text: There is only tea in it now., else: It rattles. The gas money lives in it.}
  actions:
    - verbs: [open, take, search, look in, empty]
      once: true
      effects: [{set: raided}, {counter: {name: shillings, add: 3}}]
      response: You fish three shillings out of the tea. That makes {shillings}/-.
      fail_text: There is only tea in it now.

- id: jar
  aliases: [pears, bottling, label, wardens]
  scenery: true
  description: >-
    Pears, dark red, from the tree by the top wall. The label says *Wardens, 1950*. She bottled them
    every year and gave them all away, and you never saw her eat one.
  actions:
    - verbs: [open, eat, take]
      response: It is the last thing in the world that she made. It stays on the shelf.

- id: grave
  name: your mother's grave
  aliases: [mother, mum, ellen, turf, mothers grave]
  scenery: true
  description:
    - Number 211. Ellen Garth, 1884 to 1951. Dad made them leave the extra yard, and would not say why.
    - {when: [{has: salt_box}], text: There is just room to BURY THE BOX.}
    - {when: [{has: shoot}], text: There is just room to PLANT THE SHOOT.}

- id: register
  name: Register of Removals
  aliases: [book, register, ledger]
  proper: false
  scenery: true
  description: >-
    Every grave, in a beautiful foreign hand, from 1, *Unknown*, to 211, *Garth, Ellen*. Whoever
    kept it has not ruled it off.

- id: wheel
  name: iron wheel
  aliases: [valve, valves, padlock]
  scenery: true
  description: It would let the whole lake out. It has a padlock, and a plate to say that an alderman shut it.
  actions:
    - verbs: [turn, open, pull, push, unlock]
      response: You do try. You would always have wondered.

- id: arch
  aliases: [bridge, packhorse bridge, keystone, slot]
  scenery: true
  description: >-
    Wide enough for a rowing boat and nothing bigger. The keystone is three inches lower than the
    top of your stem.

- id: beam
  name: oak beam
  aliases: [scratches, letters, names, inscription, place, writing, initials]
  scenery: true
  description:
    - when: [{not: {flag: trusted}}]
      text: Hundreds of initials, one over another. You would need to know where to look.
    - when: [{flag: trusted}, {not: {flag: beam_read}}]
      text: >-
        Where Dad's hand is there are three lines of letters, cut very shallow, and as black as the
        wood. Something white rubbed over them would bring them up.
    - when: [{flag: beam_read}]
      text: "**MATTHEW GARTH. 9 OCT 1915. UNDER THE WARDEN.**"
  actions:
    - &rubbing
      verbs: [rub, chalk, clean, touch, feel]
      requires: [{flag: trusted}, {has: chalk}, {not: {flag: beam_read}}]
      effects: [{set: beam_read}]
      response: >-
        You lay the chalk on its side and draw it along, and the letters stand out black in the
        white.


        **MATTHEW GARTH. 9 OCT 1915. UNDER THE WARDEN.**


        "I haven't my glasses," says Dad. "What does it say?"
    - {<<: *rubbing, verbs: [use, put], with: [chalk]}
    - &not_rubbing
      verbs: [rub, chalk, clean, touch, feel]
      response:
        - when: [{not: {flag: trusted}}]
          text: There is twenty feet of it, and you do not know what you are looking for.
        - when: [{flag: trusted}, {not: {flag: beam_read}}]
          text: Your fingers cannot make it out. You want some chalk.
        - when: [{flag: beam_read}]
          text: It is as clear as it will ever be.
    - {<<: *not_rubbing, verbs: [use, put], with: [chalk]}

- id: cradle
  scenery: true
  description: >-
    Dad's work, and never used. It is twice the usual width, with a board down the middle. You slept
    in a drawer. It was always told as a funny story.
  actions:
    - verbs: [rock, push, touch]
      response: It runs perfectly true, and takes a long time to stop.

- id: scarecrow
  scenery: true
  description: Two broom handles and a feed sack. It stoops a little to the left, just as she did.

- id: apple
  name: apple stump
  aliases: [apple, apple tree, codlin]
  scenery: true
  description: A Keswick Codlin. It had your swing on it. The rings run to ninety or so.
  actions:
    - verbs: &dig [dig, dig up, dig under]
      response:
        - &no_reason
          when: [{not: {flag: trusted}}]
          text: You have no reason to, and not much time.
        - &no_guessing
          when: [{flag: trusted}, {not: {flag: named}}]
          text: >-
            Dad catches your arm. "Not on a guess. And I'll not knock him up and have nothing to
            call him."
        - when: [{flag: named}]
          text: Dad stoops, and smells the wood. "That's apple. A warden's no apple."

- id: damson
  name: damson stump
  aliases: [damson, damson tree, plum]
  scenery: true
  description: No thicker than your leg. You planted it yourself, the year the war ended.
  actions:
    - verbs: *dig
      response:
        - *no_reason
        - *no_guessing
        - when: [{flag: named}]
          text: Dad spans it with his hands. "Too young," he says. "He's had longer than that."

- id: pear
  name: pear stump
  aliases: [pear, pear tree, warden, sucker]
  scenery: true
  description:
    - >-
      A hard red cooking pear, and the one tree that you were not allowed to climb. You count forty
      rings or so.
    - when: [{not: {has: shoot}}]
      text: It has not given up, and has sent up a sucker from the root.
  actions:
    - &digging
      verbs: [dig, dig up, dig under]
      requires: [{flag: named}, {has: spade}, {not: {flag: dug}}]
      effects: [{set: dug}, {drop: salt_box}]
      response: >-
        "Warden pear," says Dad. "They keep, you see." He lets you cut the turf, and then he takes
        the spade from you, and he is a sexton again, and every stroke goes where he means it. Two
        feet down he kneels and does the rest with his hands.


        It is a salt box. So that is what used to hang beside the range.


        He stays there looking at it. "I thought I'd know, when I saw him," he says. "He's been here
        a long while. He's used to it. What do we do?"
      fail_text:
        - *no_reason
        - *no_guessing
        - when: [{flag: named}, {not: {flag: dug}}]
          text: Not with your hands. His spade was in the farm kitchen.
        - when: [{flag: dug}]
          text: The digging is done.
    - {<<: *digging, verbs: [use], with: [spade]}
