format: 2
title: Top Water
subtitle: A night in a drowned valley
version: "1.0"
ifid: 3761B665-3B7C-4577-A399-77160BF21C6D
blurb: >-
  October 1956. The village of Sleddon is going under a reservoir, and your father, who no longer
  knows what year it is, has gone back to fetch somebody. Everyone tells you that nobody was left.
start: kitchenette

intro: >-
  *Tuesday, 9 October 1956.*


  The Corporation was thorough. Before it shut the valves it moved ninety people out of Sleddon, and
  then it went back for the dead, and moved two hundred and eleven of those. It gave you and your
  father a bungalow. He has walked out of it twice, and the doctor says that if the police bring him
  home a third time he will have to go into the County Asylum.


  You stayed late at work, because there was a cake. It is now ten at night, it has rained for three
  days, and the door was open when you came up the path.


  (Walk with NORTH, UP and the like. EXAMINE things, TAKE them, USE one ON another. TALK TO people,
  ASK them ABOUT things, SHOW them what you find. **THINK** gives a nudge, and takes no time.)

player:
  description:
    - >-
      Nan Garth, wages clerk, only child, forty-one today. People say that you have your mother's
      build.
    - when: [{wearing: oilskin}]
      text: With the hood up you could be any man on the Corporation's books.
    - when: [{wearing: blue_coat}]
      text: Her coat fits you better than you would like.
  wears: [cardigan]
inventory: [purse]

counters:
  shillings: {start: 4, max: 7}
  oilskin_price: {start: 12, min: 3, max: 12}

proof:
  needs:
    - {wearing: oilskin}
    - {wearing: blue_coat}
    - {visited: belfry}

actions:
  - verbs: [think, ponder, remember]
    free: true
    response:
      # Before the boat.
      - when: [{not: {visited: open_water}}, {not: {visited: gill_foot}}, {not: {flag: confided}}]
        text: >-
          He left a note on the table. If he has gone home, it will have been by the old road, north
          of the cemetery.
      - when: [{not: {flag: confided}}]
        text: Mrs Ibbotson's light is on. She has known him longer than you have, and can be told.
      - when: [{flag: confided}, {not: {flag: oilskin_paid}}]
        text: >-
          The only boat is inside the works, and the gateman looks at coats, not faces. You could
          BUY one.
      - when: [{flag: confided}, {not: {flag: torch_mended}}]
        text: You will want the torch from the bungalow, with a battery from the shop in it.
      - when: [{flag: confided}, {not: {flag: raided}}, {not: {visited: open_water}}]
        text: For anything more, the gas money is in the tea caddy.
      - when: [{flag: oilskin_paid}, {not: {visited: yard}}]
        text: Wear the oilskin, and walk in at the gate as if you were late.
      - when: [{visited: yard}, {not: {flag: oars_shipped}}]
        text: >-
          The oars are in the store and the boat is below the dam. Set off with them just as the
          watchman goes into his hut. He would be
          worth making a friend of first, and his pipe is empty.
      - when: [{flag: oars_shipped}, {not: {visited: fold}}]
        text: >-
          Get in the boat and row home: north to the green, then northeast up the
          lane.
      # The farm and the church.
      - when: [{visited: fold}, {not: {visited: houseplace}}]
        text: He will never open that door to a Corporation oilskin.
      - when: [{visited: houseplace}, {not: {flag: trusted}}]
        text: >-
          He will talk to your mother and nobody else. He thinks that she is in the garden, and you
          can see why. You are her size.
      - when: [{flag: trusted}, {not: {flag: beam_read}}]
        text: >-
          He wrote it down where the parson never climbed. Row him to the church, and go up.
      - when: [{flag: trusted}, {visited: belfry}, {not: {flag: beam_read}}]
        text: Chalk would bring up shallow letters, and there was always chalk at the school.
      - when: [{flag: beam_read}, {not: {flag: named}}]
        text: He cannot see to read it. Tell him.
      - when: [{flag: named}, {not: {flag: dug}}]
        text: >-
          Under the warden. You have seen that word in your mother's writing, on a jar of pears. You
          will want the spade from the farmhouse, and the right stump in the orchard.
      - when: [{flag: dug}, {not: {flag: chosen}}]
        text: He is waiting for you to say. Talk to him. There is no wrong answer.
      - when: [{flag: chosen}, {not: {running: launch}}, {not: {flag: escaped}}]
        text: Back to the boat, while there is a yard to launch it from.
      # The way home.
      - when: [{running: launch}]
        text: >-
          The launch cannot follow you under the bridge, west of the green. Nor will the boat go
          under, unless she sits lower. She has a bung.
      - when: [{flag: escaped}]
        text: Up the old road to your mother. BURY or PLANT what you have brought.
      - when: [{flag: named}, {not: {flag: known}}, {not: {running: launch}}]
        text: And you might try talking to him once more as yourself, without her coat.
  - verbs: [count money, count shillings, money]
    free: true
    response: "You have {shillings}/- in your purse."
  - verbs: [listen]
    response:
      - when: [{running: launch}]
        text: A diesel engine, getting louder.
        else: Rain. Under it, where the beck used to be loudest, nothing.
  - verbs: [smell, sniff]
    response:
      - when: [{inside: boat}]
        text: Wet soot. Every chimney in Sleddon is being rinsed.
        else: Wet wool, most of it yours.
  - verbs: [shout, call, yell, call dad]
    response:
      - when: [{here: dad}]
        text: He is only forgetful. He is not deaf.
        else: You draw breath, think who else might hear, and let it go.
  - verbs: [swim, dive, wade]
    response: You never learned. Until this autumn there was nowhere deep enough.
  - verbs: [row, paddle]
    free: true
    response:
      - when: [{inside: boat}]
        text: (To row, give a direction, such as NORTH.)
        else: You would need to be in a boat.
  - verbs: [pray]
    response: You get as far as "Our Father", and it seems to cover it.
  - verbs: [sing, whistle, hum]
    response: They sang to you once already today, in the wages office.
  - verbs: [sleep, rest, cry, weep]
    response: Afterwards.
  - verbs: [jump, run]
    response: Not in these shoes.
  - verbs: [say, hello]
    free: true
    response: (You can TALK TO someone, or ASK them ABOUT something.)
  - verbs: [xyzzy, plugh]
    response: That was never a Sleddon word.
  - verbs: [dig]
    response: This valley has been dug enough. You would want to be sure of the place.
  - verbs: [buy]
    words: [food, tea, bread, boat, oars, torch, chalk, spade]
    response: Mrs Ibbotson has none, and there is no other shop for nine miles.
  - verbs: [drop, throw]
    target: anything
    requires: [{has: it}]
    response: Anything put down in this valley is lost. You keep hold of {it}.
  - verbs: [hit, kick, break, attack, smash]
    target: anything
    response: There has been enough knocking down.
  - verbs: [push, pull, move, turn, shake, lift]
    target: anything
    response: That gets you no nearer.
  - verbs: [touch, feel]
    target: anything
    response: Your fingers are too cold to tell you much.
  - verbs: [climb]
    target: anything
    response: You were never a climber, and tonight is no night to start.
  - verbs: [eat, drink, taste]
    target: anything
    response: You could not swallow a thing.
