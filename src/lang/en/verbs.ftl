### What the built-in verbs say: VERB-done when one works, and VERB-reason when it does not.
###
### Each may use any of these. One that the move lacks is absent, which HAS tells.
###
###   $thing, $second   the things of the move
###   $two_things       whether there is a second thing, other than the first
###   $state            of the first thing: open, closed or locked
###   $key              the first thing's key
###   $holder           the carried container that the first thing is in
###   $contents         a list of what can be seen in the first thing
###   $surface          whether things lie on the second thing, not in it
###   $seat             what the player is in or on, or else the first thing. $surface then says which
###   $direction        of a walk, for `direction-name`
###   $door             the door in that direction, and its $door_state
###   $doors            the number of doors here
###   $described        whether the player described a door, or did not name it at all

# The only door here needs no adjective, unless the player gave it one.
the-thing = { $described ->
    [yes] { THE($thing) }
   *[no] { $doors ->
        [1] { THE(BARE($thing)) }
       *[other] { THE($thing) }
    }
}

cannot-go = You can't go { direction-name } from here.
go-exit-requires = You can't go { direction-name } right now.
go-closed = { $door_state ->
    [locked] { CAP(THE($door)) } { AGREE($door, "is", "are") } locked.
   *[closed] { CAP(THE($door)) } { AGREE($door, "is", "are") } closed.
}
go-locked = { CAP(THE(BARE($door))) } { AGREE(BARE($door), "is", "are") } locked. You need a key.
go-in-vehicle = You can't go { direction-name } { in-seat }.
go-too-dark = { $direction ->
    [up] It is too dark above to go on without a light.
    [down] It is too dark below to go on without a light.
    [in] It is too dark inside to go on without a light.
    [out] It is too dark outside to go on without a light.
   *[other] It is too dark to the { direction-name } to go on without a light.
}

take-done = You take { THE($thing) }.
take-not-portable = You can't take { THE($thing) }.
take-person = { CAP(THE($thing)) } would hardly allow that.
take-occupied = You would have to get { out-of-seat } first.
take-too-heavy-to-lift = { thing-is } too heavy to lift.
take-hands-full = Your hands are too full to hold { THE($thing) }.
take-too-heavy = You would have to put something down to carry { THE($thing) } as well.
take-already-carried = You already have { THE($thing) }.

drop-done = You drop { THE($thing) }.
drop-not-carried = { HAS($holder) ->
    [yes] You would have to take { THE($thing) } out of { THE($holder) } first.
   *[no] You aren't carrying { THE($thing) }.
}
drop-not-droppable = You had better keep { THE($thing) }.

put-done = { $surface ->
    [yes] You put { THE($thing) } on { THE($second) }.
   *[no] You put { THE($thing) } in { THE($second) }.
}
put-not-carried = { drop-not-carried }
put-not-droppable = { drop-not-droppable }
put-not-a-container = You can't put anything in { THE($second) }.
put-inside-itself = You can't put { THE($thing) } inside itself.
put-no-room = There is no room for { THE($thing) } { $surface ->
    [yes] on
   *[no] in
} { THE($second) }.
put-closed = { CAP(THE($second)) } { AGREE($second, "is", "are") } closed.

open-done = { HAS($contents) ->
    [yes] You open { the-thing }. Inside you find { $contents }.
   *[no] You open { the-thing }.
}
open-not-openable = You can't open { THE($thing) }.
open-already-open = { bare-thing-is } already open.
open-locked = { bare-thing-is } locked. You need a key.
open-keyless = { bare-thing-is } locked.

close-done = You close { the-thing }.
close-not-openable = You can't close { THE($thing) }.
close-already-closed = { bare-thing-is } already closed.

unlock-done = You unlock { the-thing } with { THE($key) }.
unlock-no-keyhole = You can see no keyhole in { THE($thing) }.
unlock-already-unlocked = { bare-thing-is } not locked.
unlock-wrong-key = { CAP(THE($second)) } { AGREE($second, "doesn't", "don't") } fit { THE($thing) }.
unlock-key-not-at-hand = { $two_things ->
    [yes] You would have to be holding { THE($second) }.
   *[no] { open-locked }
}

lock-done = You lock { the-thing } with { THE($key) }.
lock-no-keyhole = { unlock-no-keyhole }
lock-already-locked = { bare-thing-is } already locked.
lock-wrong-key = { unlock-wrong-key }
lock-key-not-at-hand = { $two_things ->
    [yes] You would have to be holding { THE($second) }.
   *[no] You need a key to lock { THE($thing) }.
}
lock-not-relockable = There is no need to lock { THE($thing) }.
lock-still-open = You would have to close { THE($thing) } first.

switch-on-done = You switch on { THE($thing) }.
switch-on-not-switchable = You can't switch { THE($thing) } on or off.
switch-on-already-on = { thing-is } already on.

switch-off-done = You switch off { THE($thing) }.
switch-off-not-switchable = { switch-on-not-switchable }
switch-off-already-off = { thing-is } already off.

wear-done = You put on { THE($thing) }.
wear-not-wearable = You can't wear { THE($thing) }.
wear-already-worn = You are already wearing { THE($thing) }.
wear-not-carried = { drop-not-carried }

take-off-done = You take off { THE($thing) }.
take-off-not-worn = You aren't wearing { THE($thing) }.
take-off-hands-full = { take-hands-full }

out-of-seat = { $surface ->
    [yes] off { THE($seat) }
   *[no] out of { THE($seat) }
}
enter-done = { $surface ->
    [yes] You get on { THE($seat) }.
   *[no] You get into { THE($seat) }.
}
enter-not-enterable = You can't get in or on { THE($thing) }.
enter-already-inside = You are already { in-seat }.
enter-inside-another = { take-occupied }
enter-not-on-the-floor = { CAP(THE($thing)) } would have to be on the ground.
enter-closed = { thing-is } closed.

get-out-done = You get { out-of-seat }.
get-out-not-inside = You aren't in or on { THE($thing) }.

use-unclear = You would have to say what to do with { THE($thing) }.
use-no-help = Nothing comes of using them together.
give-unwanted = { CAP(THE($second)) } { AGREE($second, "does", "do") } not want { THE($thing) }.
give-unwanted-turned = { CAP(THE($thing)) } { AGREE($thing, "does", "do") } not want { THE($second) }.
give-to-nobody = You can only give things to people.

talk-not-a-person = There is no reply.

wait-done = Time passes.
