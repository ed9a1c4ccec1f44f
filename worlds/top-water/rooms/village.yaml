# The drowned village. Every room but the belfry is reached by boat.

- id: open_water
  name: Water Meadows
  description:
    - >-
      Flat black water, with the tops of gateposts going by in pairs. The dam is south. Ahead, to
      the north, two rows of chimneys stand up out of the lake.
    - sequence: [An oar touches something soft. It is a hedge., ""]
  scenery:
    - name: gateposts
      aliases: [posts, gatepost, hedge, meadows]
      description: Long Ing, Little Ing, Parson's Piece. You go through the gateways, out of habit.
    - name: chimneys
      aliases: [chimney]
      description: Main Street.
    - name: dam
      description: From this side it is only a line of lights.
  exits:
    north: street
    south: {fail_text: You would never get the boat out a second time. He is the other way.}

- id: street
  name: Main Street
  description: >-
    You row between the bedroom windows. The roofs are off, and each house has its wallpaper open to
    the rain. The sign of the Fleece hangs just clear of the water. The green is north, and the
    meadows south.
  scenery:
    - name: windows
      aliases: [window, houses, house, roofs, bedrooms, chimneys]
      description: Alderson, Alderson, Coates, Ibbotson. You find that you are not looking in, to be polite.
    - name: wallpaper
      description: Miss Coates, who wore grey all her life, had parrots.
    - name: sign
      aliases: [fleece, pub, inn]
      description: A sheep in a sling, being lifted out of something. It has never looked so sensible.
  exits: {north: green, south: open_water}

- id: green
  name: The Green
  description: >-
    A wide pool, with the head of the war memorial in the middle. The church is north and the school
    east. Your own lane goes off northeast, the packhorse bridge is west, and Main Street south.
  scenery:
    - name: war memorial
      aliases: [soldier, head, pool]
      description: A stone soldier, up to his chin. They took the names away and left him on duty.
    - name: church
      description: The great door has gone, and the doorway is wide enough for oars.
    - name: school
      description: The end wall is down. You could row straight in, late.
    - name: bridge
      aliases: [packhorse bridge]
      description: Beyond it is Gill Foot, and the old road up to the cemetery.
    - name: lane
      description: Two lines of wall tops, leading home.
  exits:
    north:
      to: nave
      requires: &not_chased [{not: {flag: chosen}}]
      fail_text: &trap There is only one way out of there, and the launch would be across it.
    east: {to: school, requires: *not_chased, fail_text: *trap}
    northeast: {to: lane, requires: *not_chased, fail_text: That would be rowing into their arms.}
    south:
      to: street
      requires: *not_chased
      fail_text: That is open water, where an engine will beat you. You want somewhere too small for a launch.
    west:
      to: bridge
      effects: &gain [{if: {when: [{flag: chosen}], then: [{start: launch}]}}]

- id: school
  name: Schoolroom
  description: >-
    The desks have floated, and nudge along the wall in a flock. You are level with the top of the
    blackboard, and with the high ledge where Miss Coates put things out of reach. The green is
    west.
  items: [chalk]
  scenery:
    - name: desks
      aliases: [desk, flock, wall]
      description: They are double desks. There was an odd number in your year, and you had one to yourself.
    - name: blackboard
      aliases: [board]
      description: The top line is still dry. *Composition. Our New Homes.*
    - name: ledge
      aliases: [catapults, catapult]
      description: Half a century of catapults.
  exits: {west: green, out: green}

- id: nave
  name: Church
  description: >-
    You have come up the aisle at the height of the hymn board. Rain falls between the arches. In
    the corner the tower stair rises out of the water, with a dry step where you can GET OUT and go
    up. The green is south.
  scenery:
    - name: hymn board
      aliases: [hymns, numbers]
      description: From the last service. Somebody had chosen "For those in peril on the sea".
    - name: arches
      aliases: [arch, aisle, church]
      description: With their reflections they make a row of perfect rings.
    - name: stair
      aliases: [stairs, step, steps, tower]
      description: Narrow, and open on one side. Canon Prothero never went above the fourth step.
  exits:
    up: belfry
    south:
      to: green
      requires: [{inside: boat}]
      fail_text: Not without getting back in the boat.

- id: belfry
  name: Belfry
  description: >-
    The torch shows louvres, jackdaws' sticks, and the gap where the bell hung. One great oak beam
    crosses the room, scratched all over by three centuries of ringers. The stair goes down.
  items: [beam]
  scenery:
    - name: louvres
      aliases: [louvre, slats, window]
      description: Between the slats you can see straight across to your own orchard.
    - name: sticks
      aliases: [nest, nests, jackdaws]
      description: Nobody has told the jackdaws.
    - name: gap
      aliases: [bell]
      description: The bell is in the works yard.
    - name: stair
      aliases: [stairs, steps]
      description: Thirty-one steps, of which you now need twenty.
    - name: ringers
      description: They are all up at the cemetery now, in rows.
  exits: {down: nave}

- id: bridge
  name: Packhorse Bridge
  description:
    - >-
      The bridge stands between two drowned barns, and the only way west is under it. Just a low
      slot is left of the arch. Beyond it you can see the old road climbing out of the water. The
      green is east.
    - when: [{flag: bung_out}]
      text: The boat is filling, and her stem is below the keystone.
  items: [arch]
  scenery:
    - name: barns
      aliases: [barn]
      description: Gable to gable with the bridge. There is no way round.
    - name: old road
      description: Forty yards off, and no launch could get to it.
  actions:
    - verbs: [duck, lie down, crouch]
      response: You can get your head low enough. It is the boat that is too tall.
  exits:
    east:
      to: green
      requires: *not_chased
      fail_text: The launch fills the way behind you. It is under the bridge or nothing.
    west:
      to: gill_foot
      one_way: true
      requires: [{flag: bung_out}]
      fail_text:
        - The stem knocks on the keystone. She would go under if she sat three inches lower in the water.
        - when: [{here: dad}]
          text: '"Too dry, this boat," says Dad. He is looking between your feet.'
      effects: [{stop: launch}, {set: escaped}, {remove: boat}]
      response: >-
        You pull Dad down and walk the boat through with your hands on the stones. Behind you an
        engine goes hard astern, and a man says a word that is not in the Police Manual. She carries
        you forty yards more and sits down, quite gently, on the road. You both step out.
      points: 10

- id: lane
  name: Garth Lane
  description: >-
    The walls rise out of the water on either hand as the ground comes up under you. The milk stand
    is just awash. Home is north, and the green southwest.
  scenery:
    - name: milk stand
      description: You waited for the school bell here, and later the bus.
    - name: walls
      aliases: [wall, beetles]
      description: Every beetle in the parish is walking north along the top.
    - name: ground
      aliases: [road]
      description: You can see the ruts, a yard down.
  exits:
    north:
      to: fold
      requires: *not_chased
      fail_text: They would only have to wait for the water to bring you out.
    southwest: {to: green, effects: *gain}
