# How names stand in sentences, and the words from which their articles, number and gender are guessed.
#
# A table has a row for any of `masculine`, `feminine`, `neuter`, `plural`, `uncountable` and `other`, with a form for each
# case. Where plurals have genders, `plural` is for the masculine, and `feminine-plural` has a row of its own.
# `other`, or else `masculine`, serves where a row is missing. A row's first form serves where one is missing.

# A message asks for one by its name. The first is the usual one.
cases: [nominative, accusative, genitive]
definite: {other: [the]}
indefinite: {other: [a], plural: [some], uncountable: [some]}
pronouns: {masculine: [he, him, his], feminine: [she, her, her], plural: [they, them, their], other: [it, it, its]}
# The form that an article has before one of the `vowel_sounds`. No space follows one that ends in an apostrophe.
before_vowels: {a: an}

## Declension. English needs none of these, and the German file shows them in use.

# Tables for an adjective after a `definite` article, an `indefinite` one, and where the name is `bare`.
adjective_endings: {}
# The first that fits is added: one `of` these genders, in these `cases`, `after` a noun that ends in any of these.
noun_endings: []
# Nouns that take an adjective's endings, each without its own.
adjectival_nouns: []
# Words such as "your", which a name may begin with, and a table of their endings.
possessives: []
possessive_endings: {}
# A preposition and an article, and the one word that stands for both.
contractions: {}
# The case of a name after a verb or preposition, in the commands that hints give. `other` is for all the rest.
cases_after: {}
# Whether a noun that ends in one of these lists' words counts as that word.
has_compounds: false

## Guesses

# Which word of a name is its noun: the `last` before any of the `prepositions`, the `first`, or the first `capitalised`.
noun: last
# Where it is `capitalised`, a word that has one of these before an adjective's ending is no noun.
adjective_suffixes: []
# Nouns and titles that tell a gender.
genders:
  feminine: [aunt, barmaid, bride, dame, daughter, duchess, girl, goddess, grandmother, hostess, lady, landlady, lass,
    madam, maid, miss, mother, mrs, ms, mum, niece, nun, princess, queen, sister, waitress, widow, wife, witch, woman]
  masculine: [barman, boatman, boy, brother, dad, doorman, duke, father, ferryman, fisherman, gentleman, grandfather,
    husband, king, lad, landlord, lord, man, monk, mr, nephew, policeman, postman, prince, sir, son, uncle, waiter,
    watchman, wizard]
# A name that begins with one of these, or with an article, needs no other.
determiners: [your, my, his, her, their]
# A name that begins with one of these needs no indefinite article.
numbers: [two, three, four, five, six, seven, eight, nine, ten]
# A name's noun stands before any of these.
prepositions: [of, in, "on", with, from, for, to]
# A noun is plural if it ends in one of the first and none of the second.
plural_endings: [s]
singular_endings: [ss, us, "'s"]
irregular_plurals: [men, women, children, people, teeth, feet, mice, geese, dice, oxen]
irregular_singulars: [lens, atlas, canvas, gas, iris, chaos, thermos, axis, trellis]
uncountable: [ash, blood, bread, butter, chalk, cheese, clay, coal, dirt, dust, dynamite, firewood, flour, food, fuel,
  glue, gold, grease, gunpowder, hay, honey, ice, ink, jewellery, jewelry, kindling, meat, milk, money, moss, mud, oil,
  paraffin, powder, rice, salt, sand, seaweed, silver, soap, soup, straw, sugar, tar, tea, tinder, tobacco, twine,
  water, wax, wine, wood, wool]
# Whether a name is proper if its first and last words have capitals.
capitals_are_proper: true
# So is one whose first word has a capital and ends in one of these.
owner_endings: ["'s", ’s]
# These begin a proper name.
titles: [Aunt, Brother, Captain, Dame, Doctor, Dr, Father, King, Lady, Lord, Madam, Miss, Mother, Mr, Mrs, Ms,
  Professor, Queen, Saint, Sergeant, Sir, Sister, St, Uncle]
# Things are put on these, not in them.
surfaces: [altar, anvil, bed, bench, chair, counter, desk, dish, hook, ledge, mantel, mantelpiece, nail, pedestal, peg,
  plate, platform, plinth, rack, scale, scales, shelf, shelves, sill, slab, sledge, stand, stool, table, tray,
  windowsill, workbench]
# A word begins with a vowel if it begins with one of the first and none of the second. A space ends a word.
vowel_sounds: [a, e, i, o, u, "8", hour, honest, hono, heir]
consonant_sounds: [unic, unif, unio, uniq, unit, univ, use, usu, ute, uk, eu, ewe, one-, 'one ']
# A map that must shorten a room's name cuts it before any of these.
place_prepositions: [of, in, "on", at, with, to, above, below]
# These say too little to stand alone for a room on a map.
vague_places: [room, chamber, office, end, side]
