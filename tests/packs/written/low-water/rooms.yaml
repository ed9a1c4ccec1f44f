# The shore

- id: lay_by
  name: Lay-by
  description: The van is parked with two wheels in the bracken. The road runs north to the dam.
  items: [crate]
  exits: {north: dam_road}

- id: dam_road
  name: Dam Road
  description: A cottage stands to the west, and the dam begins to the north. A track drops east towards the water.
  exits: {north: dam_top, east: slipway, south: lay_by, west: kitchen}

- id: kitchen
  name: Keeper's Kitchen
  description: The last keeper washed his cup before he left. A ladder goes up to the loft.
  items: [dresser, oilskin]
  exits: {east: dam_road, up: loft}

- id: loft
  name: Loft
  description: Rafters, a camp bed and a great many dead wasps.
  items: [wireless, torch]
  exits: {down: kitchen}

- id: dam_top
  name: Top of the Dam
  description: Water on one hand and a long way down on the other. The valve tower is north, and steps go down the face.
  exits:
    north: valve_tower
    south: dam_road
    down: spillway

- id: valve_tower
  name: Valve Tower
  description: A square spindle stands out of the floor, with no wheel on it. Rungs lead down into the pit.
  items: [spindle]
  exits: {south: dam_top, down: valve_pit}

- id: valve_pit
  name: Valve Pit
  description: Pipes as thick as cattle sweat in the dark.
  dark: true
  items: [wheel]
  exits: {up: valve_tower}

- id: spillway
  name: Spillway
  description: A concrete apron, green with slime. A culvert spouts into it, and a path climbs east to the boat shed.
  exits: {east: boat_shed, up: dam_top}

- id: boat_shed
  name: Boat Shed
  description: It has no boat, and not much roof. The slipway is south, and a path goes west under the dam.
  items: [rope, crowbar]
  exits: {south: slipway, west: spillway}

- id: slipway
  name: Slipway
  description:
    - The shed is north and the reeds south. Out to the east, a church tower stands in the lake.
    - when: [{flag: drained}]
      text: The old road to it has come up out of the water.
  exits:
    north: boat_shed
    east:
      to: causeway
      requires: [{flag: drained}]
      fail_text: The old road is still under water, and it is too far to swim.
    south: reed_bed
    west: dam_road

- id: reed_bed
  name: Reed Bed
  description:
    - The reeds close over your head.
    - when: [{not: {flag: swan_fed}}]
      text: Something made of brass is woven into the swan's nest.
  items: [swan]
  exits: {north: slipway}

# The island

- id: causeway
  name: Causeway
  description: The white line is still on the road. It leads east to the church and west to the shore.
  exits: {east: churchyard, west: slipway}

- id: churchyard
  name: Churchyard
  description: The headstones wear wigs of weed. The porch is east.
  exits: {east: porch, west: causeway}

- id: porch
  name: Porch
  description: The tower stair winds up. The steps down to the nave go straight into black water.
  exits: {west: churchyard, up: ringing_chamber, down: nave}

- id: ringing_chamber
  name: Ringing Chamber
  description: A board records a peal rung in 1911. There is a hatch in the ceiling, and a hole in the floor beneath it.
  exits:
    up:
      to: belfry
      requires: [{not: {has: bell}}]
      fail_text: You have only just got it down.
    down: porch

- id: belfry
  name: Belfry
  description:
    - Pigeons leave by every side.
    - when: [{here: lashing}]
      text: One small bell hangs over the open hatch, by nothing but a leather lashing.
  items: [lashing]
  exits: {down: ringing_chamber}

# Under water, and the pockets of air beyond

- id: nave
  name: Nave
  description: You swim over the pews. The chancel is east, an aisle north, and daylight above.
  exits: {north: aisle, east: chancel, up: porch}

- id: chancel
  name: Chancel
  description: Perch hang in the choir stalls. The vestry door is in the south wall.
  exits:
    south: {to: vestry, door_id: vestry_door}
    west: nave

- id: vestry
  name: Vestry
  description: Steps bring your head up into stale air. The water never reached the top shelf.
  dark: true
  items: [register]
  exits:
    north: {to: chancel, door_id: vestry_door}

- id: aisle
  name: North Aisle
  description: A stone knight lies under the silt. The nave is south, and a stair goes down by his feet.
  exits: {south: nave, down: crypt_stair}

- id: crypt_stair
  name: Crypt Stair
  description: The stair dips under an arch, and rises again to the north behind a grating.
  dark: true
  items: [grating]
  exits:
    north:
      to: crypt
      requires: [{flag: grating_off}, {not: {flag: crypt_fallen}}]
      fail_text:
        - {when: [{not: {flag: crypt_fallen}}], text: The grating is in the way.}
        - {when: [{flag: crypt_fallen}], text: There is only rubble now.}
    up: aisle

- id: crypt
  name: Crypt
  description: There is air under the vault, older than you are. A low door leads west, and the water is south.
  dark: true
  exits: {south: crypt_stair, west: ossuary}

- id: ossuary
  name: Ossuary
  description: >-
    The parish is stacked here by size. Water races down into a culvert, past the one rotten prop that holds up the
    roof. You could not get by without kicking it.
  dark: true
  items: [niche]
  exits:
    east: crypt
    down:
      to: culvert
      one_way: true
      effects: [{set: crypt_fallen}]
      response: The prop goes, and behind you so does the crypt.

- id: culvert
  name: Culvert
  description: The current has you, and it is going west.
  exits:
    west: {to: outfall, one_way: true}

- id: outfall
  name: Outfall
  description: Brick gives way to concrete. There is a coin of daylight to the west.
  exits:
    west: {to: spillway, one_way: true, response: The dam spits you out.}
