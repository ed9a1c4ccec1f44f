- id: front_door
  description: A tall green door with a brass plate that says PUSH, and under that, IF YOU MUST.
  adjectives: [front]
  auto_open: true
  actions:
    - verbs: &knock [knock, knock on]
      response: Nobody comes. It is not locked, only discouraging.
    - verbs: [push]
      effects: [{open: front_door}]
      response: You must, so you do. The door stands open.

# The three doors of the hall.
- id: wooden_door
  description: A scuffed wooden door, lettered ENQUIRIES. It has been kicked a good deal.
  aliases: [enquiries]
  auto_open: true
  actions:
    - verbs: *knock
      response: >-
        "It is open," says a voice, with regret.

- id: iron_door
  description: A studded iron door, lettered CELLARS.
  locked: true
  key: iron_key
  relockable: true
  auto_open: true

- id: steel_door
  description: A polished steel door, lettered BONDED STORE. It is very slightly warm.
  locked: true
  key: steel_key
  relockable: true
  auto_open: true

# No key fits this one, so only an effect can unlock it.
- id: trapdoor
  name: trapdoor
  aliases: [hatch, trap, padlock, hasp]
  description:
    - A square trapdoor at the top of the ladder.
    - when: [{locked: trapdoor}]
      text: >-
        The padlock is new and excellent. The hasp it hangs from is mostly rust, and would not stand
        much levering.
  locked: true
  auto_open: true
  actions:
    - &force_trapdoor
      verbs: [open, unlock, force, pry, prise, lever, break, hit, push]
      requires: [{locked: trapdoor}, {has: crowbar}]
      effects: [{open: trapdoor}]
      response: >-
        You set the crowbar behind the hasp and lean. The padlock holds magnificently, all the way
        to the floor. The trapdoor swings up.
    - <<: *force_trapdoor
      verbs: [use]
      with: [crowbar]
    - verbs: [open, unlock, force, pry, prise, lever, break, hit, push]
      requires: [{locked: trapdoor}]
      response: It is padlocked. The hasp is rotten with rust, but you would need a lever.

# A door that leads nowhere the player can go: it stands in a room without an exit.
- id: barrier
  name: barrier
  aliases: [pole]
  description: A long striped barrier, counterweighted with bound volumes of the tariff.
  open: true
  rooms: [frontier]
  actions:
    - verbs: [open, unlock, lift, raise]
      requires: [{locked: barrier}]
      response: It rises for outgoing seasons, and for nobody else.
