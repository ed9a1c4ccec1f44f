# The waterworks. Mr Kowal patrols the hut, the yard, the dam and the valve tower.

- id: gate
  name: Works Gate
  description: >-
    A wire fence, a gate, and a lodge with a streaming window. Now and then a man in a yellow
    oilskin trudges east into the works, and the gateman lifts a finger without lowering his
    newspaper. There is a notice on the fence. The Crescent is west.
  items: [gateman]
  scenery:
    - name: notice
      aliases: [sign]
      description: >-
        EMPLOYEES ONLY. THE VILLAGE IS CLOSED. A POLICE LAUNCH PATROLS AGAINST THEFT OF LEAD.
    - name: fence
      aliases: [wire, gate]
      description: Eight feet high. The gate is open; it is the gateman that is shut.
    - name: lodge
      aliases: [window, newspaper, paper]
      description: Through that window he can make out colours, at best.
    - name: men
      aliases: [man, workmen, workman]
      description: The night shift, hoods up, each with a torch, as like as ducklings.
  exits:
    west: crescent
    east:
      to: yard
      requires: [{wearing: oilskin}, {flag: torch_mended}]
      fail_text:
        - when: [{not: {wearing: oilskin}}]
          text: >-
            The window slides back. "Employees only, missus. Lost something?" You say that it was
            only the cat.
          else: >-
            "Where's your light?" says the newspaper. "Nobody on nights without a torch that works."
            You grunt, and turn back before he looks up.
      response: You put your head down and walk like a man who is paid by the hour. The finger lifts.
      points: 5

- id: yard
  name: Works Yard
  description: >-
    Floodlights, puddles, and the bell of Sleddon church on a pallet. The store is north and the
    watchman's hut south. The dam begins to the east, and the gate is west.
  scenery:
    - name: bell
      aliases: [pallet]
      description: >-
        Labelled for scrap. Dad was sexton, and rang it for forty years. He was the only one who
        ever went up to grease it.
    - name: floodlights
      aliases: [lights, floodlight, puddles, puddle]
      description: There is not a shadow in the place big enough to hide a broom.
    - name: buildings
      aliases: [store, hut, gate, dam]
      description: All numbered, and all the same green.
  exits:
    north: store
    east: dam
    south: hut
    west:
      to: gate
      requires: [{not: {has: pair_of_oars}}]
      fail_text: Even the gateman would notice those. The boat is the other way, below the dam.

- id: hut
  name: Watchman's Hut
  description: >-
    A stove, a chair, and a desk with the Register of Removals on it. A postcard is pinned where a
    man in the chair would see it. The yard is north.
  items: [register, kowal_on_duty]
  scenery:
    - name: stove
      description: It takes him a minute or two to make it up, every time round.
    - name: chair
      aliases: [desk]
      description: They came out of the vestry.
    - name: postcard
      aliases: [card, picture]
      description: >-
        A river, a barge and a wooden church. The name of the place has been crossed out by some
        post office, and another written in, in a different alphabet.
  exits: {north: yard, out: yard}

- id: store
  name: Store
  description: >-
    All the doors of Sleddon are stacked here in order of size. A small window looks over the yard,
    to the south, and along the dam. You could WAIT here without being seen.
  items: [pair_of_oars]
  scenery:
    - name: doors
      aliases: [door, stack]
      description: >-
        You could put a name to every one. Yours is not here. Dad stood in front of it until the men
        went away.
    - name: window
      description: From here you can follow the watchman's lamp all the way round.
    - name: yard
      aliases: [dam]
      description: Lit like a stage. WAIT, and you will see how the watchman goes.
  exits: {south: yard, out: yard}

- id: dam
  name: Top of the Dam
  description: >-
    A concrete road with a parapet on each side. Steps go down on the north side to a slipway. The
    valve tower is east and the yard west.
  scenery:
    - name: parapet
      aliases: [dam, concrete, road]
      description: It is very well made. You have tried to think otherwise.
    - name: steps
      aliases: [slipway]
      description: A boat is drawn up at the bottom.
    - name: tower
      adjectives: [valve]
      description: It has battlements. Nobody knows who is expected.
  exits: {north: slipway, down: slipway, east: valve_tower, west: yard}

- id: valve_tower
  name: Valve Tower
  description: >-
    A round room that hums. There is an iron wheel in the floor, a gauge on the wall, and a plan of
    the valley under glass. The dam is west.
  items: [wheel]
  scenery:
    - name: gauge
      aliases: [pen, drum]
      description: >-
        A pen on a drum. For a month it has drawn a gentle slope, and since Sunday a hill. A foot an
        hour, you make it.
    - name: plan
      aliases: [map, glass, valley]
      description: >-
        North from the slipway, up Main Street, to the green. From there the church is north, the
        school east, the bridge west and Garth Fold northeast. Each has a date pencilled on it.
        Yours said December, and has been altered to tomorrow.
    - name: floor
      aliases: [wall, room]
      description: Tiled, like a dairy. The hum comes up through your shoes.
  exits: {west: dam}

- id: slipway
  name: Slipway
  description: >-
    A concrete ramp, out of the floodlights, with a fringe of hay along the waterline. The reservoir
    lies north. Steps go up to the dam.
  items: [boat]
  scenery:
    - name: hay
      aliases: [fringe, waterline]
      description: Somebody's last crop, come down to the dam by itself.
    - name: ramp
      aliases: [steps, slipway, dam]
      description: Built long, for a lake that has not all arrived.
  exits:
    up: dam
    south: dam
    north:
      to: open_water
      one_way: true
      requires: [{inside: boat}, {flag: oars_shipped}]
      fail_text:
        - when: [{not: {inside: boat}}]
          text: You will have to GET IN THE BOAT.
        - when: [{not: {flag: oars_shipped}}]
          text: She has no oars. They will be in the store.
      response: You shove off, catch a crab, and get the way of it.
