### Describing the world, and telling what happens in it.
###
### A thing is passed as a name, and the message picks its form:
###
###   { $thing }                     iron door
###   { THE($thing) }                the iron door, Captain Ellis
###   { A($thing) }                  an iron door, some matches
###   { NO_ARTICLE($thing) }         iron door, with the endings that it then has
###   { NOUN($thing) }               door
###   { PRONOUN($thing) }            it, she, they
###   { THE($thing, "accusative") }  each of those five takes one of the `cases` of `nouns.yaml`
###   { THE(BARE($thing)) }          the door: without the adjective that tells it from others
###   { GENDER($thing) }             masculine, feminine, neuter, plural, or other if it is not known
###   { AGREE($thing, "is", "are") } the first for a singular, the second for a plural
###   { ARTICLE($words) }            a, an or some
###   { THE_ROOM($room) }            the Old Quay, The Lookout
###   { CONTRACT("zu", $text) }      both, with their first two words as one where the language does that
###   { INFINITIVE($verb) }          by `infinitives` and `infinitive_endings` in `grammar.yaml`
###   { CAP($text) }                 with a capital first letter
###   { LOWER($text) }               in lower case
###   { HAS($argument) }             yes, or no if there is none this time
###
### An argument that is true or false is `yes` or `no`.

## Parts that other messages use

list-separator = { ", " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
in-quotes = '{ $text }'
direction-name = { $direction ->
   *[north] north
    [northeast] northeast
    [east] east
    [southeast] southeast
    [south] south
    [southwest] southwest
    [west] west
    [northwest] northwest
    [up] up
    [down] down
    [in] in
    [out] out
}
direction-short = { $direction ->
    [north] n
    [northeast] ne
    [east] e
    [southeast] se
    [south] s
    [southwest] sw
    [west] w
    [northwest] nw
    [up] u
    [down] d
   *[other] { direction-name }
}
state-name = { $state ->
    [open] open
    [locked] locked
   *[closed] closed
}
thing-is = { CAP(THE($thing)) } { AGREE($thing, "is", "are") }
bare-thing-is = { CAP(THE(BARE($thing))) } { AGREE(BARE($thing), "is", "are") }
thing-note = { $note ->
    [on] { " " }(on)
    [closed] { " " }(closed)
    [worn] { " " }(worn)
    [worn-on] { " " }(worn, on)
    [worn-closed] { " " }(worn, closed)
   *[none] { "" }
}
# Of what the player is in or on.
in-seat = { $surface ->
    [yes] on { THE($seat) }
   *[no] in { THE($seat) }
}
from-direction = { $direction ->
    [up] from above
    [down] from below
    [in] from inside
    [out] from outside
   *[other] from the { direction-name }
}
door-note = { HAS($door) ->
    [yes] { " " }({ $door }, { state-name })
   *[no] { "" }
}

## Rooms

room-dark-name = Darkness
room-dark = It is pitch dark.
room-now-dark = It is now pitch dark.
room-seated = You are { in-seat }.
room-things = { $lit ->
   *[yes] You can see { $things } here.
    [no] You can make out { $things } here.
}
room-exits = { HAS($exits) ->
   *[yes] Exits: { $exits }.
    [no] There are no obvious exits.
}
listed-thing = { A($thing) }{ thing-note }
listed-door = { A($door) } ({ state-name })
listed-exit = { direction-name }{ door-note }
exits-line = { HAS($room) ->
   *[yes] { CAP(direction-name) }: { THE_ROOM($room) }{ door-note }
    [no] { CAP(direction-name) }: unexplored{ door-note }
}

## Things

examine-nothing-special = You see nothing special about { THE($thing) }.
examine-door = { bare-thing-is } { state-name }.
examine-switch = { $on ->
    [yes] { thing-is } on.
   *[no] { thing-is } off.
}
examine-container = { $empty ->
    [yes] { thing-is } open and empty.
   *[no] { thing-is } { state-name }.
}
examine-contents = { CAP(THE($thing)) } { AGREE($thing, "holds", "hold") } { $contents }.
examine-worn = You are wearing { THE($thing) }.
examine-seat = { room-seated }
inventory-heading = You are carrying:
inventory-empty = You are carrying nothing.

## People

person-arrives = { HAS($direction) ->
    [yes] { CAP(THE($thing)) } { AGREE($thing, "arrives", "arrive") } { from-direction }.
   *[no] { CAP(THE($thing)) } { AGREE($thing, "arrives", "arrive") }.
}
person-leaves = { HAS($direction) ->
    [yes] { $direction ->
        [up] { CAP(THE($thing)) } { AGREE($thing, "goes", "go") } up.
        [down] { CAP(THE($thing)) } { AGREE($thing, "goes", "go") } down.
        [in] { CAP(THE($thing)) } { AGREE($thing, "goes", "go") } in.
        [out] { CAP(THE($thing)) } { AGREE($thing, "goes", "go") } out.
       *[other] { CAP(THE($thing)) } { AGREE($thing, "leaves", "leave") } to the { direction-name }.
    }
   *[no] { CAP(THE($thing)) } { AGREE($thing, "leaves", "leave") }.
}
person-follows = { HAS($direction) ->
    [yes] { CAP(THE($thing)) } { AGREE($thing, "follows", "follow") } you { direction-name }.
   *[no] { CAP(THE($thing)) } { AGREE($thing, "follows", "follow") } you.
}
topic-unknown = { CAP(THE($thing)) } { AGREE($thing, "has", "have") } nothing to say about that.
topics-heading = What do you say to { THE($thing) }?
topics-line = { $number }. { $line }
topics-none = You can think of nothing to say to { THE($thing) } just now.
topics-no-such-line = { $lines ->
    [1] There is only one line. Type 1, or any other command.
   *[other] Choose a number from 1 to { $lines }, or type any other command.
}
topics-closed = There is no list to choose from just now. Type 'talk' to see what you can say.

## The score

score-now = { $turns ->
    [one] You have scored { $score } out of { $max }, in 1 turn.
   *[other] You have scored { $score } out of { $max }, in { $turns } turns.
}
score-none = This game keeps no score.
score-rose = { $points ->
    [one] Your score has gone up by 1 point.
   *[other] Your score has gone up by { $points } points.
}

## Moves

nothing-happens = Nothing happens.
move-done = Done.
travel-done = { HAS($through) ->
    [yes] You make your way from { THE_ROOM($from) }, through { THE_ROOM($through) }, to { THE_ROOM($to) }.
   *[no] You make your way from { THE_ROOM($from) } to { THE_ROOM($to) }.
}
travel-already-there = You're already in { THE_ROOM($room) }.
travel-no-way = You can't find a way there right now.
again-nothing = There is nothing to repeat.
undo-done = Undone: { $line }
undo-nothing = There is nothing to undo.
brevity-changed = { $is_brief ->
   *[yes] From now on, a room is described only the first time. 'look' describes it again.
    [no] From now on, a room is described every time.
}

## The game, its quests and its endings

game-author = by { $author }
game-version = Version { $version }
game-about = You play by typing short commands. 'help' lists them, and 'hint' tells you what to try next.
game-credits = { HAS($author) ->
   *[yes] { $title } is by { $author }, and was made with world.
    [no] { $title } was made with world.
}
game-over = The game is over. { game-over-choices }
game-over-choices = You can undo, load, restart or quit.
quest-started = New quest: { $title }
quest-done = Quest complete: { $title }
quests-none = You have no quests.
ending-untitled = The end
ending-won = { HAS($title) ->
    [yes] *** { $title }: you have won ***
   *[no] *** You have won ***
}
ending-lost = { HAS($title) ->
    [yes] *** { $title }: you have lost ***
   *[no] *** You have lost ***
}

## The map

map-floor = { $floors ->
    [0] Start floor
    [one] { $above ->
        [yes] 1 floor up
       *[no] 1 floor down
    }
   *[other] { $above ->
        [yes] { $floors } floors up
       *[no] { $floors } floors down
    }
}
legend-you = you
legend-unexplored = unexplored
legend-open-door = open door
legend-closed-door = closed door
legend-locked-door = locked door
legend-up = up
legend-down = down
legend-in-or-out = in or out
legend-way-in = way in
legend-one-way = one way
legend-winding = winds elsewhere
