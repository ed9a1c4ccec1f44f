# Things that are only there to be looked at.

- id: calendar
  scenery: true
  description: February, with extra paper pasted on at the bottom. It reaches the floor.

- id: benches
  aliases: [bench]
  scenery: true
  description: Designed by someone who had had sitting described to him.

- id: pans
  aliases: [pan, icicles, icicle]
  scenery: true
  description: Copper, in nine sizes, all of them empty.

- id: pantry_shelves
  name: shelves
  aliases: [shelf]
  scenery: true
  description: Rings, where jars were.

- id: mouse_note
  name: note
  aliases: [mice]
  scenery: true
  description: It is very small, and gives a forwarding address.

- id: pigeonholes
  aliases: [pigeonhole, holes]
  scenery: true
  description: >-
    One for each of the staff, and one marked WINTER, which has been dusted daily and never used.

- id: franker
  name: franking machine
  aliases: [chute, mouth]
  scenery: true
  description: It stamps whatever comes down from the archive, without fear or favour.

- id: portrait
  aliases: [painting, picture]
  scenery: true
  description: The Founder of the Service, weighing a rainbow and finding it over.

- id: daisy
  aliases: [flower, flagstones]
  scenery: true
  description: >-
    It is leaning towards the steel door as if that were the sun. You had forgotten they have pink
    on the back.

- id: staircase
  aliases: [stairs]
  scenery: true
  description: It goes up, with a certain amount of pomp.

- id: mahogany_counter
  name: counter
  aliases: [ledger, gap]
  scenery: true
  description: Worn into shallow bays by generations of elbows.

- id: indicator
  scenery: true
  description: It goes up by one whenever somebody rings the bell.

- id: painted_line
  name: line
  aliases: [road]
  scenery: true
  description: The snow comes exactly up to it.

- id: cow
  aliases: [buttercups, abroad]
  scenery: true
  description: She looks at you as people do who live somewhere nice.

- id: carpet
  aliases: [strip]
  scenery: true
  description: The worn part runs from the office to the head of the stairs, and hesitates.

- id: tower_ladder
  name: ladder
  aliases: [stairs]
  scenery: true
  description: It leads up to the trapdoor of the tower.

- id: office_desk
  name: desk
  scenery: true
  description: The in-tray is empty and so is the out-tray. There is a third tray, marked NOT YET.

- id: office_window
  name: window
  aliases: [summerhouse]
  scenery: true
  description: You can see the summerhouse, and a grey hat inside it.

- id: photograph
  name: framed photograph
  aliases: [photo, picture, frame]
  scenery: true
  description: >-
    A young officer lies flat on the ice, and a tall lady is helping him up. Neither seems in any
    hurry. On the mount is written, "The year the tarn froze to the bottom."

- id: wastepaper
  name: wastepaper basket
  aliases: [paper, papers, drafts, bin]
  scenery: true
  description: >-
    Drafts. "Madam, It has come to my attention." "Dear Madam, With reference to your eyes." There
    are hundreds.

- id: register
  name: Register of Winters
  aliases: [book, lectern]
  scenery: true
  description: >-
    It falls open at a much-thumbed page. "1879: mild, apologetic. 1880: wolves. 1881: tarn frozen
    to the bottom; new junior officer fell over. 1882: brandy froze. 1883: snow in the shape of
    small keys, not explained."

- id: archive_boxes
  name: boxes
  aliases: [box, files, seasons]
  scenery: true
  description: >-
    You lift one lid, and get a breath of an autumn from before you were born. You put it back.

- id: parcel_chute
  name: chute
  scenery: true
  description: Polished tin. It goes DOWN to the post room, and it is NOT FOR STAFF.

- id: skylight
  aliases: [blind]
  scenery: true
  description: Its blind is worked by a cord on the landing.

- id: tower_view
  name: view
  aliases: [world, valley, tarn, rail, platform, village]
  scenery: true
  description: >-
    White, white, white, and to the north a line of green as sharp as a hem. The telescope would
    show you more.

- id: lamp_hook
  name: hook
  scenery: true
  description: A label says LAMP WITHDRAWN FOR ECONOMY. BRING YOUR OWN.

- id: cellar_steps
  name: steps
  aliases: [darkness, dark, stair, stairs]
  scenery: true
  description: You can see four of them, and have faith in a fifth.

- id: pillars
  aliases: [pillar, dark]
  scenery: true
  description: They hold up the customs house, and look as though they have asked to be transferred.

- id: arrows
  name: stencilled arrows
  aliases: [arrow]
  scenery: true
  description: >-
    COAL west, DEAD LETTERS east, SPIRITS south. Under the last someone has chalked "and the rest".

- id: coal_dust
  name: dust
  aliases: [walls, wall]
  scenery: true
  description: It has been inventoried.

- id: memorandum
  aliases: [memo, note]
  scenery: true
  description: >-
    "The Comptroller has had the combination changed to a year that he says he is unable to forget.
    I have not been told which. The years are all in the archive, if anyone cares to try them.
    Pounce."

- id: sacks
  aliases: [sack]
  scenery: true
  description: >-
    "The Man With the Dog." "Mother." "Occupier, Atlantis." You could have found most of them, given
    a bicycle.

- id: barrels
  aliases: [barrel, brandy, spirits]
  scenery: true
  description: >-
    Every seal is perfect, and every barrel is empty. Somebody has been getting in from the other
    side.

- id: south_wall
  name: south wall
  scenery: true
  description: >-
    There is a crack in it the shape of a door, and a small hole the shape of an ear. It is waiting
    for you to SAY something.

- id: hammock
  scenery: true
  description: Frozen in the shape of Bruna.

- id: ice_curtain
  name: waterfall
  aliases: [curtain, ice]
  scenery: true
  description: Through it you can see the gorge, wobbling.

- id: fog_jars
  name: jars of fog
  aliases: [jar, jars, racks, rack, weather]
  scenery: true
  description: You cannot make out the labels.

- id: sleet
  name: bale of sleet
  aliases: [bale]
  scenery: true
  description: Unclaimed, and no wonder.

- id: thunderstorm
  aliases: [storm, cage]
  scenery: true
  description: Only a young one. It rumbles hopefully when you come near.

- id: moss
  aliases: [floor]
  scenery: true
  description: It is heading for the door at about an inch an hour.

- id: primroses
  aliases: [primrose, flowers, beams, leaves, grass]
  scenery: true
  description: You look at them for rather longer than you meant to.

- id: rollers
  name: track of rollers
  aliases: [track, roller]
  scenery: true
  description: Well greased. One person could push a crate along them to the dock.

- id: ramp
  aliases: [ice, road, platform, edge]
  scenery: true
  description: Seven miles to Nether Sallow. You make it about four minutes.
