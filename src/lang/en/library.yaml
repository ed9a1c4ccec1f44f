# The verbs that every pack of format 2 knows, though none does anything until an action gives it something to do.
# An action that has one word of a verb hears the others. What is said where no action hears it is in `library.ftl`.
#
#   id            begins the ids of its replies, and is the same in every language
#   words         the first is its name. The last of two may also follow the thing, if it is among the `particles`
#   prepositions  small words that may go with it, besides the `fillers` and `links` of `grammar.yaml`
#   second        what stands before its second thing, if that is no tool. It is asked for, unless there is a reply `-held`
#   to_person     its second thing is a person, who is inferred if only one is present
#   means         the built-in verb that it is taken as, where no action hears it
#   tries         the same, but only where that verb would work
#   kind          deed    (the default) its reply is a refusal, which stops the rest of a line
#                 sense   its reply is none
#                 search  as `sense`, after the thing's description. A container, or a thing with an action on `examine`,
#                         is examined instead
#                 loose   its reply suits any words that follow it
#                 text    as `loose`, and an action hears any words too
#                 speech  as `text`, and a person who is present hears them. If `to` is among its `prepositions` they
#                         are the words after it, and otherwise the verb itself

## Looking and the other senses

- {id: read, words: [read, peruse], means: examine}
- {id: watch, words: [watch, observe, study, check, view, describe, see, regard, scan], means: examine}
- {id: search, words: [search, rummage, look in, look inside, explore], prepositions: [through, inside,
   under, behind, for], kind: search}
- {id: look-through, words: [look through, peer, peer through, peek], prepositions: [inside], means: examine}
- {id: look-under, words: [look under, look beneath, look underneath, look below], kind: search}
- {id: look-behind, words: [look behind], kind: search}
- {id: find, words: [find, look for, search for, seek, locate, where is], kind: loose}
- {id: consult, words: [consult, look up, research], kind: text}
- {id: listen, words: [listen, hear, eavesdrop], kind: sense}
- {id: smell, words: [smell, sniff], kind: sense}
- {id: touch, words: [touch, feel, handle], prepositions: [around], kind: sense}
- {id: taste, words: [taste, lick]}
- {id: count, words: [count], kind: loose}

## Moving things

- {id: hold, words: [hold, carry, catch, seize, steal, fetch, collect, wield], means: take}
- {id: pick, words: [pick, pluck, gather], means: take}
- {id: discard, words: [discard, release, let go of, get rid of], means: drop}
- {id: insert, words: [insert, place, stow, lay], means: put}
- {id: offer, words: [offer, hand, pass, return, deliver], means: give}
- {id: push, words: [push, press, shove, move, shift, slide, prod, poke, nudge, click], prepositions: [against, aside]}
- {id: pull, words: [pull, tug, drag, yank, haul], prepositions: [aside]}
- {id: turn, words: [turn, rotate, twist, spin, flip, screw, turn over], prepositions: [around, round]}
- {id: lift, words: [lift, raise, hoist]}
- {id: lower, words: [lower]}
- {id: roll, words: [roll, rock, tilt]}
- {id: shake, words: [shake, rattle, jiggle]}
- {id: wave, words: [wave, brandish], kind: sense}
- {id: swing, words: [swing], prepositions: [across]}
- {id: throw, words: [throw, toss, hurl, fling, chuck], prepositions: [over, through, across], second: at}
- {id: squeeze, words: [squeeze, squash, crush, pinch]}
- {id: fold, words: [fold, bend, unfold, straighten]}
- {id: pry, words: [pry, prise, prize, lever, force, jimmy, wedge], prepositions: [open, apart, loose]}
- {id: tie, words: [tie, attach, fasten, bind, connect, join, link, tape, plug], prepositions: [around, onto], second: to}
- {id: untie, words: [untie, detach, unfasten, loosen, unscrew, disconnect, unplug, free]}
- {id: hang, words: [hang], prepositions: [over], second: 'on', tries: put}
- {id: cover, words: [cover, wrap, block]}

## Working things

- {id: operate, words: [operate, switch, toggle, flick, work], means: use}
- {id: start, words: [start, activate], means: switch-on}
- {id: stop, words: [stop, deactivate], means: switch-off}
- {id: set, words: [set, adjust, tune], kind: text}
- {id: type, words: [type, dial, input], kind: text}
- {id: wind, words: [wind, crank, pump]}
- {id: knock, words: [knock, tap, rap, bang], kind: sense}
- {id: ring, words: [ring, toll, chime]}
- {id: blow, words: [blow, inflate], prepositions: [through]}
- {id: play, words: [play], kind: sense}
- {id: point, words: [point, aim, shine], prepositions: [toward, towards], second: at, kind: sense}
- {id: rub, words: [rub, polish, wipe, clean, scrub, dust, brush, sweep]}
- {id: wash, words: [wash, rinse, bathe, flush]}
- {id: scratch, words: [scratch, scrape, peel]}
- {id: repair, words: [repair, fix, mend, heal, cure]}
- {id: make, words: [make, build, create, craft], kind: loose}
- {id: write, words: [write, draw, sign, paint, scribble, note, record], kind: text}
- {id: photograph, words: [photograph, film]}

## Earth, fire and water

- {id: dig, words: [dig, excavate, dig up], prepositions: [under]}
- {id: bury, words: [bury, plant]}
- {id: burn, words: [burn, light, ignite, kindle, set fire to, melt]}
- {id: extinguish, words: [extinguish, put out, blow out, douse, snuff]}
- {id: cook, words: [cook, heat, boil, bake, fry, smoke]}
- {id: fill, words: [fill, refill]}
- {id: pour, words: [pour, empty, spill, tip, spray, squirt, sprinkle, water], prepositions: [over, onto], second: 'on'}
- {id: mix, words: [mix, stir, blend], second: with}
- {id: eat, words: [eat, bite, chew, devour, nibble]}
- {id: drink, words: [drink, sip, swallow]}

## Force

- {id: attack, words: [attack, hit, strike, punch, fight, kill, slap, beat, stab, murder, slay, thump, whip, assail]}
- {id: kick, words: [kick, stamp, stomp]}
- {id: break, words: [break, smash, destroy, shatter, crack, wreck, bash], prepositions: [open, apart]}
- {id: cut, words: [cut, slice, chop, saw, slash, prune, carve, snip], prepositions: [through, open]}
- {id: tear, words: [tear, rip, take apart, dismantle], prepositions: [open, apart]}
- {id: shoot, words: [shoot, fire, zap]}

## Getting about

- {id: climb, words: [climb, scale, clamber], prepositions: [up, down, over, through, onto], tries: enter}
- {id: jump, words: [jump, leap, hop, skip, vault], prepositions: [over, off, across, onto, through]}
- {id: swim, words: [swim, dive, wade, paddle], prepositions: [across, under]}
- {id: crawl, words: [crawl, creep, sneak, step, duck, dodge], prepositions: [under, through, past, over, behind]}
- {id: cross, words: [cross, ford], prepositions: [over]}
- {id: fly, words: [fly, float], prepositions: [over]}
- {id: ride, words: [ride, mount], tries: enter}
- {id: drive, words: [drive, steer, row, sail, launch, pilot], tries: enter}
- {id: follow, words: [follow, chase, pursue, track], kind: loose}
- {id: hide, words: [hide, conceal], prepositions: [under, behind, inside], second: in}
- {id: reach, words: [reach, stretch, lean], prepositions: [for, under, behind, through, against, over, inside], kind: sense}

## People

- {id: ask, words: [ask, question, quiz, interrogate], prepositions: [for], kind: text}
- {id: tell, words: [tell, inform, warn, order], kind: text}
- {id: say, words: [say, answer, reply, whisper, utter], prepositions: [to], kind: speech}
- {id: shout, words: [shout, yell, scream, roar, bark], kind: loose}
- {id: call, words: [call, phone, summon, hail], kind: loose}
- {id: greet, words: [hello, hi, hey, greet], kind: speech}
- {id: goodbye, words: [goodbye, bye, farewell], kind: speech}
- {id: 'yes', words: ['yes', 'y', yeah, ok, okay, agree], kind: speech}
- {id: 'no', words: ['no', nope, refuse], kind: speech}
- {id: thank, words: [thank, thanks, thank you], kind: speech}
- {id: sorry, words: [sorry, apologise, apologize], kind: speech}
- {id: show, words: [show, display, present], second: to, to_person: true}
- {id: feed, words: [feed], second: to, to_person: true}
- {id: buy, words: [buy, purchase]}
- {id: sell, words: [sell, trade, swap, barter], prepositions: [for], second: to, to_person: true}
- {id: pay, words: [pay, bribe], prepositions: [for], kind: loose}
- {id: kiss, words: [kiss]}
- {id: hug, words: [hug, embrace, cuddle, comfort]}
- {id: pet, words: [pet, pat, stroke, tickle], kind: sense}
- {id: wake, words: [wake, wake up, awaken, rouse]}

## Yourself

- {id: think, words: [think, remember, recall, ponder, concentrate, focus, meditate, memorize, memorise, learn], kind: loose}
- {id: sleep, words: [sleep, nap, doze, dream, go to sleep], kind: loose}
- {id: sing, words: [sing, hum, chant], kind: loose}
- {id: whistle, words: [whistle], kind: loose}
- {id: dance, words: [dance], prepositions: [around], kind: sense}
- {id: pray, words: [pray, worship, wish], kind: loose}
- {id: bow, words: [bow, kneel, curtsey, salute], kind: loose}
- {id: smile, words: [smile, grin, wink], kind: loose}
- {id: laugh, words: [laugh, giggle], kind: loose}
- {id: cry, words: [cry, weep, sob, sigh], kind: loose}
- {id: nod, words: [nod, shrug], kind: loose}
- {id: clap, words: [clap, applaud, cheer], kind: loose}
- {id: breathe, words: [breathe, inhale, exhale, cough, sneeze, yawn], kind: loose}
- {id: spit, words: [spit], kind: loose}
- {id: undress, words: [undress, strip], kind: sense}
- {id: curse, words: [curse, swear, damn, bother, drat, darn, shit, fuck], kind: loose}
- {id: magic, words: [xyzzy, plugh, plover, abracadabra, cast], kind: text}
