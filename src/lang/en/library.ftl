### The default replies of the verbs in `library.yaml`. Each id is the verb's, and then what it is done to:
###
###   -alone    no thing. A verb that lacks this reply asks for one
###   -person   a person
###   -held     a thing that the player holds
###   -fixed    a door, or a thing that cannot be carried
###   -thing    any other thing, and any of those three that has no reply of its own
###   -second   a thing that can be carried, and the verb's `second`
###
### Each may use $thing and $second, where the command has them.

person-objects = { CAP(THE($thing)) } would not care for that.
person-unharmed = You have no wish to hurt { THE($thing) }.
fixture-stays = { CAP(THE($thing)) } { AGREE($thing, "stays", "stay") } put.

## Looking and the other senses

search-alone = You look around with care. Try searching something in particular.
search-thing = You find nothing more in or on { THE($thing) }.
search-person = { person-objects }
look-under-thing = You find nothing more under { THE($thing) }.
look-under-held = You are holding { THE($thing) }, and there is nothing underneath.
look-under-person = { person-objects }
look-behind-thing = You find nothing more behind { THE($thing) }.
find-alone = You will have to go and look.
find-thing = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } right here.
find-held = You have { THE($thing) } already.
consult-alone = You have nothing to look that up in.
consult-thing = You learn nothing about that from { THE($thing) }.
consult-person = You could ask { THE($thing) } about it.
listen-alone = You listen, and hear nothing new.
listen-thing = You hear nothing new from { THE($thing) }.
listen-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } not saying anything just now.
smell-alone = You notice no new smell.
smell-thing = { CAP(THE($thing)) } { AGREE($thing, "smells", "smell") } as you would expect.
smell-person = { person-objects }
touch-thing = { CAP(THE($thing)) } { AGREE($thing, "feels", "feel") } as you would expect.
touch-person = { person-objects }
taste-thing = You decide not to taste { THE($thing) }.
taste-person = { person-objects }
count-alone = You count to ten.
count-thing = Counting { THE($thing) } tells you nothing new.

## Moving things

push-thing = You push { THE($thing) }, to no effect.
push-held = You press { THE($thing) }, and nothing gives.
push-fixed = { fixture-stays }
push-person = { person-objects }
pull-thing = You pull { THE($thing) }, to no effect.
pull-fixed = { fixture-stays }
pull-person = { person-objects }
turn-thing = You turn { THE($thing) } around, and learn nothing.
turn-fixed = { CAP(THE($thing)) } { AGREE($thing, "does", "do") } not turn.
turn-person = { person-objects }
lift-thing = You lift { THE($thing) }, and find nothing underneath.
lift-held = You hold { THE($thing) } up for a moment.
lift-fixed = { fixture-stays }
lift-person = { person-objects }
lower-thing = There is no need to lower { THE($thing) }.
lower-fixed = { fixture-stays }
lower-person = { person-objects }
roll-thing = Rolling { THE($thing) } about would not help.
roll-fixed = { fixture-stays }
roll-person = { person-objects }
shake-thing = You shake { THE($thing) }, and nothing comes of it.
shake-fixed = { fixture-stays }
shake-person = { person-objects }
wave-alone = You wave.
wave-thing = You would have to be holding { THE($thing) }.
wave-held = You wave { THE($thing) } about.
wave-fixed = You wave at { THE($thing) }.
wave-person = You wave to { THE($thing) }.
swing-thing = Swinging { THE($thing) } would not help.
swing-fixed = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } nothing to swing on.
swing-person = { person-objects }
throw-thing = You would have to be holding { THE($thing) }.
throw-held = You see no reason to throw { THE($thing) }.
throw-fixed = { fixture-stays }
throw-person = { person-objects }
throw-second = Throwing { THE($thing) } at { THE($second) } would not help.
squeeze-thing = You squeeze { THE($thing) }, to no effect.
squeeze-person = { person-objects }
fold-thing = You leave { THE($thing) } in the same shape.
fold-person = { person-objects }
pry-thing = You can get no purchase on { THE($thing) }.
pry-person = { person-objects }
tie-thing = There is no need to fasten anything to { THE($thing) }.
tie-person = { person-objects }
tie-second = There is no need to fasten { THE($thing) } to { THE($second) }.
untie-thing = You find nothing to loosen on { THE($thing) }.
hang-thing = There is no need to hang { THE($thing) } anywhere.
hang-person = { person-unharmed }
hang-second = There is no need to hang { THE($thing) } on { THE($second) }.
cover-thing = There is no need to cover { THE($thing) }.
cover-person = { person-objects }

## Working things

set-thing = You find nothing to set on { THE($thing) }.
set-person = { person-objects }
type-alone = There is nothing here to type that on.
type-thing = You can enter nothing on { THE($thing) }.
wind-thing = You see no way to work { THE($thing) } like that.
wind-person = { person-objects }
knock-thing = You knock on { THE($thing) }. There is no answer.
knock-held = You tap { THE($thing) }, and learn nothing.
knock-person = { person-objects }
ring-thing = You get no ring out of { THE($thing) }.
ring-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } right here.
blow-thing = You blow on { THE($thing) }, to no effect.
blow-person = { person-objects }
play-alone = This is no time for games.
play-thing = You toy with { THE($thing) } for a moment.
play-fixed = You get no tune or game out of { THE($thing) }.
play-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } in no mood to play.
point-thing = You point at { THE($thing) }.
point-held = You point { THE($thing) } ahead of you.
point-second = You point { THE($thing) } at { THE($second) }, to no effect.
rub-thing = You rub { THE($thing) }, and little changes.
rub-person = { person-objects }
wash-alone = You are clean enough.
wash-thing = There is no need to wash { THE($thing) }.
wash-person = { person-objects }
scratch-thing = You would only mark { THE($thing) }.
scratch-person = { person-objects }
repair-thing = You see no way to improve { THE($thing) }.
repair-person = You can do nothing for { THE($thing) } in that way.
make-alone = You would have to say what to do, and with what.
write-alone = You have nothing to set down just now.
write-thing = You leave { THE($thing) } unmarked.
write-person = { person-objects }
photograph-thing = You have no need of a picture of { THE($thing) }.

## Earth, fire and water

dig-alone = You see no reason to dig here.
dig-thing = Digging with { THE($thing) } would turn up nothing here.
dig-fixed = You see no reason to dig at { THE($thing) }.
dig-person = { person-objects }
bury-thing = There is no need to bury { THE($thing) }.
bury-person = { person-objects }
burn-thing = You decide against setting fire to { THE($thing) }.
burn-person = { person-unharmed }
extinguish-thing = You see nothing to put out on { THE($thing) }.
cook-thing = Heat would do { THE($thing) } no good.
cook-person = { person-unharmed }
fill-thing = You see no way to fill { THE($thing) } here.
fill-person = { person-objects }
pour-thing = You would have to be holding { THE($thing) }.
pour-held = You see no reason to tip out { THE($thing) }.
pour-fixed = There is no need to pour anything on { THE($thing) }.
pour-person = { person-objects }
pour-second = Tipping { THE($thing) } over { THE($second) } would not help.
mix-thing = Stirring { THE($thing) } would not help.
mix-person = { person-objects }
mix-second = { CAP(THE($thing)) } and { THE($second) } will not mix.
eat-thing = You have no wish to eat { THE($thing) }.
eat-fixed = You could hardly eat { THE($thing) }.
eat-person = { person-objects }
drink-thing = You have no wish to drink { THE($thing) }.
drink-fixed = You had better not drink from { THE($thing) }.
drink-person = { person-objects }

## Force

attack-thing = Hitting { THE($thing) } would not help.
attack-fixed = You would come off worse than { THE($thing) }.
attack-person = { person-unharmed }
kick-thing = Kicking { THE($thing) } would not help.
kick-fixed = You would only hurt your foot.
kick-person = { person-unharmed }
break-thing = You see no reason to break { THE($thing) }.
break-held = You would rather keep { THE($thing) } whole.
break-fixed = You could not easily break { THE($thing) }.
break-person = { person-unharmed }
cut-thing = You see no reason to cut { THE($thing) }.
cut-person = { person-unharmed }
tear-thing = You would rather leave { THE($thing) } in one piece.
tear-person = { person-unharmed }
shoot-alone = You see nothing worth shooting at.
shoot-thing = Shooting at { THE($thing) } would not help.
shoot-held = You get no shot out of { THE($thing) }.
shoot-person = { person-unharmed }

## Getting about

climb-thing = Climbing on { THE($thing) } would get you nowhere.
climb-held = You can hardly climb { THE($thing) } while you hold { PRONOUN($thing, "accusative") }.
climb-person = { person-objects }
jump-alone = You jump, and land where you were.
jump-thing = You size up { THE($thing) }, and decide not to jump.
jump-person = { person-objects }
swim-alone = This is no place for a swim.
swim-thing = You decide against a swim in { THE($thing) }.
crawl-alone = That gets you nowhere new. 'exits' lists the ways from here.
crawl-thing = There is no way past { THE($thing) } like that.
cross-thing = Try a direction. 'exits' lists the ways from here.
fly-alone = You stay on the ground.
fly-thing = { CAP(THE($thing)) } will not fly.
ride-thing = You would get nowhere on { THE($thing) }.
ride-person = { person-objects }
drive-alone = To travel, get aboard something and give a direction.
drive-thing = If { THE($thing) } can carry you, get aboard and give a direction.
drive-person = { person-objects }
follow-alone = To follow someone, go the way that they went.
follow-thing = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } going nowhere.
follow-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } right here.
hide-alone = You see no need to hide.
hide-thing = You see no need to hide { THE($thing) }.
hide-held = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } safe enough with you.
hide-fixed = { CAP(THE($thing)) } would not hide you for long.
hide-second = You see no need to hide { THE($thing) } there.
reach-alone = You stretch, and feel a little better.
reach-thing = You gain nothing by reaching for { THE($thing) }.

## People

ask-alone = There is no one here to ask.
ask-thing = { CAP(THE($thing)) } { AGREE($thing, "makes", "make") } no reply.
tell-alone = There is no one here to tell.
tell-thing = { CAP(THE($thing)) } { AGREE($thing, "makes", "make") } no reply.
say-alone = You say it aloud, and nothing comes of it.
say-thing = { CAP(THE($thing)) } { AGREE($thing, "makes", "make") } no reply.
shout-alone = You shout, and no one answers.
shout-thing = Shouting at { THE($thing) } would not help.
call-alone = You call, and no one comes.
call-thing = { CAP(THE($thing)) } { AGREE($thing, "makes", "make") } no reply.
call-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } right here.
greet-alone = There is no one here to hear it.
greet-thing = { CAP(THE($thing)) } { AGREE($thing, "makes", "make") } no reply.
goodbye-alone = You say goodbye. To leave the game, type 'quit'.
goodbye-thing = You say goodbye to { THE($thing) }.
yes-alone = No one is waiting for an answer.
no-alone = { yes-alone }
thank-alone = You are welcome.
thank-thing = You thank { THE($thing) }.
sorry-alone = No harm done.
sorry-thing = You apologise to { THE($thing) }.
show-thing = There is no need to show { THE($thing) } to anyone.
show-person = You would have to say what to show to { THE($thing) }.
show-second = { CAP(THE($second)) } { AGREE($second, "takes", "take") } no interest in { THE($thing) }.
feed-thing = { CAP(THE($thing)) } { AGREE($thing, "needs", "need") } no feeding.
feed-person = { CAP(THE($thing)) } { AGREE($thing, "does", "do") } not seem hungry.
feed-second = { CAP(THE($second)) } { AGREE($second, "has", "have") } no appetite for { THE($thing) }.
buy-thing = No one is offering { THE($thing) } for sale.
buy-held = You have { THE($thing) } already.
buy-person = { person-objects }
sell-thing = No one is asking for { THE($thing) }.
sell-held = { sell-thing }
sell-person = { person-objects }
sell-second = { CAP(THE($second)) } { AGREE($second, "makes", "make") } no offer for { THE($thing) }.
pay-alone = No one is asking to be paid.
pay-thing = { pay-alone }
pay-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } not asking to be paid.
kiss-thing = You feel no such fondness for { THE($thing) }.
kiss-person = { person-objects }
hug-thing = { kiss-thing }
hug-person = { person-objects }
pet-thing = You give { THE($thing) } a pat.
pet-person = { CAP(THE($thing)) } might not care for that.
wake-alone = You are as awake as you are going to be.
wake-thing = { CAP(THE($thing)) } { AGREE($thing, "does", "do") } not stir.
wake-person = That makes no difference to { THE($thing) }.

## Yourself

think-alone = Nothing new comes to mind. 'hint' may help.
sleep-alone = You are not tired enough.
sing-alone = You sing a few bars.
whistle-alone = You whistle a few notes.
dance-alone = You dance a step or two.
dance-thing = { CAP(THE($thing)) } would make a poor partner.
dance-person = { CAP(THE($thing)) } { AGREE($thing, "is", "are") } in no mood to dance.
pray-alone = You wait for a sign, and none comes.
bow-alone = You pay your respects.
smile-alone = You smile.
laugh-alone = You laugh, briefly.
cry-alone = It passes.
nod-alone = The gesture goes unremarked.
clap-alone = You clap your hands.
breathe-alone = You take a breath, and go on.
spit-alone = You think better of it.
undress-alone = Say what to take off.
curse-alone = That helps a little, but only a little.
magic-alone = No magic stirs.
