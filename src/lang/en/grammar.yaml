# The words that players type. All are in lower case, unless a comment says otherwise.

# Each built-in verb and each command of the program, by its id. The first of its `words` is its name, and an action
# that has the name hears all the others too.
#   preposition   what usually stands before its second thing; `with` if none is given
#   separable     its last word may follow the thing: "turn lamp on"
#   with_more     the verb that it means when anything follows it
#   reserved      by its name alone it always reaches the program, so that no pack can keep a player from saving
#   late          it is tried only for a line that means nothing else
verbs:
  - {id: go, words: [go, move, walk]}
  - {id: take, words: [take, get, grab, pick up], preposition: from}
  - {id: drop, words: [drop]}
  - {id: put, words: [put], preposition: in}
  - {id: open, words: [open]}
  - {id: close, words: [close, shut]}
  - {id: unlock, words: [unlock]}
  - {id: lock, words: [lock]}
  - {id: switch-on, words: [switch on, turn on], separable: true}
  - {id: switch-off, words: [switch off, turn off], separable: true}
  - {id: use, words: [use], preposition: 'on'}
  - {id: give, words: [give], preposition: to}
  - {id: combine, words: [combine]}
  - {id: wear, words: [wear, put on, don], separable: true}
  - {id: take-off, words: [take off, remove, doff], separable: true}
  - id: enter
    words: [enter, sit, board, get in, get on, climb in, climb on, sit down, lie, lie down, stand on, get onto]
  - id: get-out
    words: [get out, get off, get up, get down, stand up, stand, exit, leave, climb out, climb off, disembark, dismount]
  - {id: talk, words: [talk, speak, chat]}
  - {id: examine, words: [examine, x, inspect, look at]}
  - {id: wait, words: [wait, z]}
  - {id: look, words: [look, l], with_more: examine}
  - {id: inventory, words: [inventory, i, inv]}
  - {id: map, words: [map]}
  - {id: quests, words: [quests]}
  - {id: score, words: [score]}
  - {id: again, words: [again, g], reserved: true}
  - {id: undo, words: [undo], reserved: true}
  - {id: help, words: [help, '?'], reserved: true}
  - {id: exits, words: [exits]}
  - {id: save, words: [save], reserved: true}
  - {id: load, words: [load, restore], reserved: true}
  - {id: saves, words: [saves]}
  - {id: hint, words: [hint]}
  - {id: restart, words: [restart]}
  - {id: quit, words: [quit, q]}
  - {id: oops, words: [oops, o], late: true}
  - {id: about, words: [about, info, version], late: true}
  - {id: credits, words: [credits, author], late: true}
  - {id: verbose, words: [verbose, long], late: true}
  - {id: brief, words: [brief, short, superbrief, normal], late: true}
  - {id: transcript, words: [transcript, script], late: true}
  - {id: unscript, words: [transcript off, script off, unscript, noscript], late: true}

# What stands before a second thing, for a verb that has no `preposition` of its own.
preposition: with

# In compass order, each with its name first.
directions:
  - [north, 'n']
  - [northeast, ne]
  - [east, e]
  - [southeast, se]
  - [south, s]
  - [southwest, sw]
  - [west, w]
  - [northwest, nw]
  - [up, u]
  - [down, d]
  - [in]
  - [out]
# In the same order: "northern door".
direction_adjectives: [northern, northeastern, eastern, southeastern, southern, southwestern, western, northwestern]
# Stands between a verb for going and a room.
towards: to
# May stand between a verb for getting out and the thing.
out_of: [of]

## Small words

# Skipped everywhere.
articles: [the, a, an]
# Skipped everywhere, but they part one thing from the next.
fillers: [to, with, 'on', at]
# Skipped as fillers are, except at the end of a line: "jump in" is not "jump".
links: [in, into, from, about]
# Each may be typed for that word of a verb: "climb into".
variants: {into: in}
# Second words of a verb that may also follow the thing: "take coat off".
particles: ['on', 'off', up, down, in, out, away, over, back]
# Whether a particle belongs at the end of a command, and may be joined to a verb that comes last, as in German.
particles_come_last: false
# Verbs that are never typed in one piece before a thing, as they would then mean something else.
always_parted: []
# In a line that otherwise means nothing, each is tried as those other words, or left out.
paraphrases: {my: '', your: '', this: '', that: '', these: '', those: '', some: '', please: '', now: '', again: '', just: '',
  also: '', too: '', using: with, upon: 'on', onto: 'on', toward: at, towards: at, regarding: about}
# Part two commands, as a full stop does.
then: [then]
# Part two commands or the things of a list, as a comma does.
and: [and]

## Forms of words. English needs none of these, and the German file shows them in use.

# What may be typed for a letter that a keyboard lacks.
letters: {}
# Words that are read as others, wherever they stand. The `contractions` of `nouns.yaml` are added to them.
respellings: {}
# What may be added to a word, or exchanged for another of its list.
endings: {verb: [], noun: [], adjective: []}
# For a verb whose forms the endings do not give, and which replies name by its infinitive.
infinitives: {}
# For any other verb: after the first of these that it ends in, what is added.
infinitive_endings: []
# Adjectives that change before an ending, and those that take none.
adjective_stems: {}
invariable: []

## Naming things

# Each is the last thing named that is `masculine`, `feminine`, `neuter` or `plural`, as it says, or else of any kind.
pronouns: {it: [], them: [plural], him: [masculine], her: [feminine]}
# The player.
me: [me, myself, self, yourself]
# Every thing that the verb suits.
all: [all, everything]
# After `all`, each leaves out the things that follow.
but: [but, except, and]
# Before a name, every thing that has it: "both keys".
each: [all, both, every, each]
# Every door answers to this, and it is the name of one that has no other. It keeps its capitals.
door: door
# May end the answer to a question: "the wooden one".
one: one
# May answer a question, as its numbers do.
ordinals: [first, second, third, fourth, fifth]
# Withdraws a question.
cancel: cancel

## Adjectives

# Given by the state of a door or container, and never by a description.
states: {open: [open], closed: [closed, locked], shut: [closed, locked], locked: [locked], unlocked: [open, closed]}
# Given by the last walk, each with its eighths of a turn clockwise from it.
sides: {ahead: 0, right: 2, behind: 4, left: 6}
# These may stand before a noun without describing it.
not_adjectives: [of, and, or, but, is, are, by, this, that, these, those, one, another, its, his, her, your, 'no']
# With their capital, which does not make a proper name of them.
always_capitalised: [I]
# These count as adjectives wherever they stand in a description. By kind, as docs/playing.md lists them.
adjectives:
  Materials: [aluminium, aluminum, bamboo, bone, brass, brick, bronze, canvas, cedar, clay, cloth, concrete, copper,
    crystal, ebony, glass, gold, golden, granite, iron, ivory, jade, leather, mahogany, marble, metal, metallic, oak,
    oaken, obsidian, paper, pewter, pine, plastic, rubber, silk, silver, slate, steel, stone, teak, timber, tin, velvet,
    walnut, wicker, wood, wooden, woolen, woollen]
  Colours: [amber, azure, beige, black, blue, brown, crimson, dark, gray, green, grey, indigo, orange, pale, pink,
    purple, red, scarlet, turquoise, violet, white, yellow]
  Sizes: [big, broad, enormous, giant, great, heavy, high, huge, large, little, long, low, massive, narrow, round,
    short, slender, small, square, tall, thick, thin, tiny, vast, wide]
  Conditions: [ancient, arched, barred, battered, bent, broken, burnt, carved, charred, clean, cracked, damp, dented,
    dirty, dusty, faded, flimsy, frosted, gilded, hidden, modern, mossy, new, old, ornate, painted, plain, polished,
    reinforced, rickety, rotten, rotting, rough, rusted, rusty, scorched, scratched, secret, shiny, smooth, solid,
    splintered, stained, stout, strong, studded, sturdy, tarnished, warped, weathered, wet, worn]

## Verbs that are not built in

# For format 1, which has no library. Players try these in any game. They get the answer of a pack's verb that no action hears.
common_verbs: [ask, attack, break, burn, climb, cut, dig, drink, eat, feel, fill, hit, jump, kick, kill, kiss, knock,
  lift, light, listen, pour, press, pull, push, read, remove, ring, rub, say, search, shake, show, sing, sit, sleep,
  smell, speak, swim, talk, taste, tell, throw, tie, touch, turn, wave, wear]
# These find a person's topics. With no person, they are answered by the message `needs-person`: "ask about the tide".
asking: [ask, tell]
# With no person, these are answered by `needs-listener`.
talking: [talk, speak]
# The verbs for going that may be meant for a thing: "move rug".
shifting: [move]

# Common ways of putting things, tried for a line that otherwise means nothing. The first that makes sense decides.
# `a|b` is either word, `{thing}` and `{second}` are one word or more, and `{words}` is any number. One that is `old` is
# only for format 1. Each `means` one of:
#   {command: LINE}   that line
#   {action: LINE}    that line, if an action hears it
#   {lamp: LINE}      that line, if the thing is a light with a switch, and has no action for the verb
#   {walk: WORD}      a walk in that direction
#   {exit: WORD}      the same, if there is an exit that way
#   {reply: ID}       that message
#   direction         a walk, if the words are a direction
#   door              a walk through the thing
#   room              a walk to the room of that name, if the player has been there
#   enter             as `door` if the thing has no action for the verb, with advice for a thing that is no door
#   glance            the thing's description, which takes no turn
#   me                the player's description
#   back              a walk to the room before
idioms:
  - {lines: ['open {words}'], means: direction}
  - {lines: ['put|set|lay down {words}', 'put|set|lay {words} down', 'throw away {words}', 'throw {words} away'],
    means: {command: 'drop {words}'}}
  - {lines: ['pick {words} up'], means: {command: 'pick up {words}'}}
  - {lines: [look|l around|about|round|here|room, x|examine room|here|surroundings], means: {command: look}}
  - {lines: [enter, inside, indoors, go|walk|run|get|step inside|indoors], means: {walk: in}}
  - {lines: [exit|leave, outside, outdoors, go|walk|run|get|step outside|outdoors, exit|leave room|here],
    means: {walk: out}}
  - {lines: [climb up, upstairs, ascend, go|walk|run|climb upstairs|upward|upwards], means: {walk: up}}
  - {lines: [climb down, downstairs, descend, go|walk|run|climb downstairs|downward|downwards], means: {walk: down}}
  - {lines: [get in], means: {exit: in}}
  - {lines: [get out], means: {exit: out}}
  - {lines: [get down], means: {exit: down}}
  - {lines: [north-east, north east, go|walk north-east, go|walk north east], means: {walk: northeast}}
  - {lines: [north-west, north west, go|walk north-west, go|walk north west], means: {walk: northwest}}
  - {lines: [south-east, south east, go|walk south-east, go|walk south east], means: {walk: southeast}}
  - {lines: [south-west, south west, go|walk south-west, go|walk south west], means: {walk: southwest}}
  - {lines: [back, return, retreat, go|walk|run|turn|head back], means: back}
  - {lines: ['run|head|travel|crawl|climb|swim|row|paddle|sail|drive|ride|step {words}'], means: direction}
  - {lines: ['run|head|travel|return to {thing}', 'go|walk back to {thing}', 'visit|revisit {thing}'],
    means: {command: 'go to {thing}'}}
  - {lines: [run|head|travel], means: {command: go}}
  - {lines: ['enter {thing}'], means: enter}
  - {lines: ['go|walk|run|step|climb|crawl through|in|into {thing}', 'go|walk out {thing}'], means: door}
  - {lines: ['enter {thing}', 'go|walk|run|step in|into {thing}'], means: room}
  - {lines: [go|walk|run|climb up stairs|steps|staircase|ladder, climb|ascend|scale stairs|steps|staircase|ladder],
    means: {exit: up}}
  - {lines: [go|walk|run|climb down stairs|steps|staircase|ladder, climb|descend stairs|steps|staircase|ladder],
    means: {exit: down}}
  - {lines: ['go|step|jump|hop in|into|inside|on|onto|aboard {thing}', 'get|climb|sit inside|onto|aboard {thing}'],
    means: {command: 'get in {thing}'}}
  - {lines: [jump|hop|step out|off], means: {command: get out}}
  - {lines: ['jump|hop|step out of {thing}'], means: {command: 'get out of {thing}'}}
  - {lines: ['use {thing} to {words}'], means: {command: '{words} with {thing}'}}
  - {lines: [look|l north|south|east|west|northeast|northwest|southeast|southwest|n|s|e|w|ne|nw|se|sw|up|down|ahead],
    means: {reply: look-direction}}
  - {lines: [never mind, nevermind, nothing], means: {reply: answer-cancelled}}
  - {lines: [x|examine me|myself|self], means: me}
  - {lines: [search me|myself|self|pockets, take|check|show|list inventory], means: {command: inventory}}
  - {lines: ['light|ignite {thing}'], means: {lamp: 'switch on {thing}'}}
  - {lines: ['extinguish|douse {thing}', 'put|blow out {thing}', 'put|blow {thing} out'], means: {lamp: 'switch off {thing}'}}
  - {lines: ['take|get|pull|remove {thing} out of {second}', 'take|get|remove {thing} off|from {second}'],
    means: {command: 'take {thing} from {second}'}}
  - {lines: ['take|get out {thing}', 'take|get {thing} out'], means: {command: 'take {thing}'}}
  - {lines: ['drop|throw|set {thing} in|into|inside {second}', 'put {thing} inside {second}'],
    means: {command: 'put {thing} in {second}'}}
  - {lines: ['drop|set {thing} on|onto {second}', 'put {thing} onto {second}', 'put {thing} on top of {second}'],
    means: {command: 'put {thing} on {second}'}}
  - {lines: ['put {thing} under|behind|beneath {second}'], means: {reply: cannot-put-there}}
  - {lines: ['put {thing} back in|into|on|onto {second}'], means: {command: 'put {thing} in {second}'}}
  - {lines: ['open up {thing}', 'open {thing} up'], means: {command: 'open {thing}'}}
  - {lines: [where am i], means: {command: look}}
  - {lines: [who am i], means: me}
  - {lines: ['what|who is|are {thing}'], means: {command: 'examine {thing}'}}
  - {lines: [rest, pause], means: {command: wait}}
  - {lines: [topics, t], means: {command: talk}}
  - {lines: [status, points, full score, full, fullscore], means: {command: score}}
  - {lines: [hints, clue], means: {command: hint}}
  - {lines: [goals, tasks, objectives], means: {command: quests}}
  - {lines: [commands, verbs, instructions], means: {command: help}}
  - {lines: ['look|l out of {thing}', 'look|l out {thing}'], means: glance}
  - {lines: ['read|search {thing}', 'look|l under|behind|inside|through {thing}'], means: glance, old: true}
  - {lines: ['take off {thing}', 'take {thing} off'], means: {command: 'remove {thing}'}, old: true}
  - {lines: [get|stand up, stand], means: {reply: already-standing}, old: true}
  - {lines: [get in|on|out|off|down], means: {reply: cannot-do}, old: true}
  - {lines: [score], means: {reply: score-none}, old: true}

# What may follow a person's name and a comma. `{person}` is that person, and each `means` a `command`.
addresses:
  - {lines: [hello|hi|hey|greetings|greet, good morning|afternoon|evening|day], means: {command: 'talk to {person}'}}
  - {lines: ['tell me about {words}', 'what|how about {words}', 'what|who|where is|are {words}'],
    means: {command: 'ask {person} about {words}'}}

## Commands that the program writes, in hints, walkthroughs and maps

# What follows a pack's verb, where the plain order would read badly.
phrasings:
  # What follows the verb for going, for each direction in compass order. Without them it is the direction's name.
  walks: []
  # With a thing alone.
  thing:
    talk: 'to {thing}'
    speak: 'to {thing}'
    listen: 'to {thing}'
    look: 'at {thing}'
    knock: 'on {thing}'
    sit: 'on {thing}'
    sit down: 'on {thing}'
    lie: 'on {thing}'
    lie down: 'on {thing}'
    get out: 'of {thing}'
  # With a thing and an action's `words`.
  words:
    ask: '{thing} about {words}'
    tell: '{thing} about {words}'
    type: '{words} on {thing}'
    enter: '{words} on {thing}'
    dial: '{words} on {thing}'
    say: '{words} to {thing}'
    whisper: '{words} to {thing}'
    look: '{words} {thing}'
  # With two things. The tool is the one that the player moves.
  tool:
    give: '{tool} to {thing}'
    show: '{tool} to {thing}'
    offer: '{tool} to {thing}'
    hand: '{tool} to {thing}'
    feed: '{tool} to {thing}'
    pay: '{tool} to {thing}'
    sell: '{tool} to {thing}'
    deliver: '{tool} to {thing}'
    return: '{tool} to {thing}'
    tie: '{tool} to {thing}'
    attach: '{tool} to {thing}'
    fasten: '{tool} to {thing}'
    put: '{tool} on {thing}'
    place: '{tool} on {thing}'
    hang: '{tool} on {thing}'
    pour: '{tool} on {thing}'
    use: '{tool} on {thing}'
    insert: '{tool} in {thing}'
    throw: '{tool} at {thing}'
    point: '{tool} at {thing}'
  # In place of those, where the thing is a container.
  container:
    put: '{tool} in {thing}'
    place: '{tool} in {thing}'
    drop: '{tool} in {thing}'
    pour: '{tool} in {thing}'
    throw: '{tool} in {thing}'
# Stands for words that no action has.
other_words: somehow
