# The words from which articles and number are guessed, since a pack gives only names.

# A name that begins with one of these needs no article.
determiners: [a, an, the, some, your, my, his, her, their]
# A name that begins with one of these needs no indefinite article.
numbers: [two, three, four, five, six, seven, eight, nine, ten]
# The noun that decides a name's number is the last word before any of these.
prepositions: [of, in, "on", with, from, for, to]
irregular_plurals: [men, women, children, people, teeth, feet, mice, geese, dice, oxen]
singulars_in_s: [lens, atlas, canvas, gas, iris, chaos, thermos, axis, trellis]
uncountable: [ash, blood, bread, butter, chalk, cheese, clay, coal, dirt, dust, dynamite, firewood, flour, food, fuel,
  glue, gold, grease, gunpowder, hay, honey, ice, ink, jewellery, jewelry, kindling, meat, milk, money, moss, mud, oil,
  paraffin, powder, rice, salt, sand, seaweed, silver, soap, soup, straw, sugar, tar, tea, tinder, tobacco, twine,
  water, wax, wine, wood, wool]
# These begin a proper name.
titles: [Aunt, Brother, Captain, Dame, Doctor, Dr, Father, King, Lady, Lord, Madam, Miss, Mother, Mr, Mrs, Ms,
  Professor, Queen, Saint, Sergeant, Sir, Sister, St, Uncle]
# Things are put on these, not in them.
surfaces: [altar, anvil, bed, bench, chair, counter, desk, dish, hook, ledge, mantel, mantelpiece, nail, pedestal, peg,
  plate, platform, plinth, rack, scale, scales, shelf, shelves, sill, slab, sledge, stand, stool, table, tray,
  windowsill, workbench]
# A word takes "an" if it begins with one of the first and none of the second.
vowel_sounds: [a, e, i, o, u, "8", hour, honest, hono, heir]
consonant_sounds: [unic, unif, unio, uniq, unit, univ, use, usu, ute, uk, eu, ewe, one-]
# A map that must shorten a room's name cuts it before any of these.
place_prepositions: [of, in, "on", at, with, to, above, below]
# These say too little to stand alone for a room on a map.
vague_places: [room, chamber, office, end, side]
