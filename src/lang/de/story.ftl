### Describing the world, and telling what happens in it. The English file explains the functions.

## Parts that other messages use

list-separator = { ", " }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
in-quotes = „{ $text }“
direction-name = { $direction ->
   *[north] Norden
    [northeast] Nordosten
    [east] Osten
    [southeast] Südosten
    [south] Süden
    [southwest] Südwesten
    [west] Westen
    [northwest] Nordwesten
    [up] oben
    [down] unten
    [in] drinnen
    [out] draußen
}
direction-short = { $direction ->
   *[north] n
    [northeast] no
    [east] o
    [southeast] so
    [south] s
    [southwest] sw
    [west] w
    [northwest] nw
    [up] h
    [down] r
    [in] rein
    [out] raus
}
state-name = { $state ->
    [open] offen
    [locked] abgeschlossen
   *[closed] geschlossen
}
thing-is = { CAP(THE($thing)) } { AGREE($thing, "ist", "sind") }
bare-thing-is = { CAP(THE(BARE($thing))) } { AGREE($thing, "ist", "sind") }
thing-note = { $note ->
    [on] { " " }(an)
    [closed] { " " }(geschlossen)
    [worn] { " " }(angezogen)
    [worn-on] { " " }(angezogen, an)
    [worn-closed] { " " }(angezogen, geschlossen)
   *[none] { "" }
}
in-seat = { $surface ->
    [yes] auf { THE($seat, "dative") }
   *[no] { CONTRACT("in", THE($seat, "dative")) }
}
from-direction = von { direction-name }
door-note = { HAS($door) ->
    [yes] { " " }({ $door }, { state-name })
   *[no] { "" }
}

## Rooms

room-dark-name = Dunkelheit
room-dark = Es ist stockdunkel.
room-now-dark = Jetzt ist es stockdunkel.
room-seated = Du bist { in-seat }.
room-things = { $lit ->
   *[yes] Du siehst hier { $things }.
    [no] Du erkennst hier schemenhaft { $things }.
}
room-exits = { HAS($exits) ->
   *[yes] Ausgänge: { $exits }.
    [no] Du siehst keinen Ausgang.
}
# Every list of things stands in the accusative.
listed-thing = { A($thing, "accusative") }{ thing-note }
listed-door = { A($door, "accusative") } ({ state-name })
listed-exit = { $direction ->
    [up] nach oben
    [down] nach unten
    [in] hinein
    [out] hinaus
   *[other] { direction-name }
}{ door-note }
exits-line = { HAS($room) ->
   *[yes] { CAP(direction-name) }: { $room }{ door-note }
    [no] { CAP(direction-name) }: unerforscht{ door-note }
}

## Things

examine-nothing-special = { CAP(CONTRACT("an", THE($thing, "dative"))) } fällt dir nichts Besonderes auf.
examine-door = { bare-thing-is } { state-name }.
examine-switch = { $on ->
    [yes] { thing-is } an.
   *[no] { thing-is } aus.
}
examine-container = { $empty ->
    [yes] { thing-is } offen und leer.
   *[no] { thing-is } { state-name }.
}
examine-contents = { $surface ->
    [yes] Auf { THE($thing, "dative") } siehst du { $contents }.
   *[no] { CAP(CONTRACT("in", THE($thing, "dative"))) } siehst du { $contents }.
}
examine-worn = Du trägst { THE($thing, "accusative") }.
examine-seat = { room-seated }
inventory-heading = Du hast bei dir:
inventory-empty = Du hast nichts bei dir.

## People

person-arrives = { HAS($direction) ->
    [yes] { CAP(THE($thing)) } { AGREE($thing, "kommt", "kommen") } { from-direction }.
   *[no] { CAP(THE($thing)) } { AGREE($thing, "kommt", "kommen") } dazu.
}
person-leaves = { HAS($direction) ->
    [yes] { CAP(THE($thing)) } { AGREE($thing, "geht", "gehen") } nach { direction-name }.
   *[no] { CAP(THE($thing)) } { AGREE($thing, "geht", "gehen") } fort.
}
person-follows = { HAS($direction) ->
    [yes] { CAP(THE($thing)) } { AGREE($thing, "folgt", "folgen") } dir nach { direction-name }.
   *[no] { CAP(THE($thing)) } { AGREE($thing, "folgt", "folgen") } dir.
}
topic-unknown = { CAP(THE($thing)) } { AGREE($thing, "hat", "haben") } dazu nichts zu sagen.
topics-heading = Was sagst du { CONTRACT("zu", THE($thing, "dative")) }?
topics-line = { $number }. { $line }
topics-none = Dir fällt gerade nichts ein, was du { THE($thing, "dative") } sagen könntest.
topics-no-such-line = { $lines ->
    [1] Es gibt nur eine Zeile. Gib 1 ein oder einen anderen Befehl.
   *[other] Wähl eine Zahl von 1 bis { $lines } oder gib einen anderen Befehl ein.
}
topics-closed = Gerade steht nichts zur Auswahl. „themen“ zeigt, was du sagen kannst.

## The score

score-now = { $max ->
    [one] Du hast { $score } von 1 Punkt
   *[other] Du hast { $score } von { $max } Punkten
} { $turns ->
    [one] in 1 Zug erreicht.
   *[other] in { $turns } Zügen erreicht.
}
score-none = In diesem Spiel gibt es keine Punkte.
score-rose = { $points ->
    [one] Du bekommst 1 Punkt.
   *[other] Du bekommst { $points } Punkte.
}

## Moves

nothing-happens = Nichts geschieht.
move-done = Erledigt.
# A room whose gender is not known stands in quotes, where it needs no article.
travel-done = Du gehst { GENDER($from) ->
    [other] von „{ $from }“
   *[known] { CONTRACT("von", THE($from, "dative")) }
} { HAS($through) ->
    [yes] { GENDER($through) ->
        [other] über „{ $through }“{ " " }
       *[known] über { THE($through, "accusative") }{ " " }
    }
   *[no] { "" }
}{ GENDER($to) ->
    [other] bis „{ $to }“.
   *[known] { CONTRACT("zu", THE($to, "dative")) }.
}
travel-already-there = Da bist du schon.
travel-no-way = Du findest gerade keinen Weg dorthin.
again-nothing = Es gibt nichts zu wiederholen.
undo-done = Zurückgenommen: { $line }
undo-nothing = Es gibt nichts zurückzunehmen.
brevity-changed = { $is_brief ->
   *[yes] Ab jetzt wird jeder Ort nur beim ersten Mal beschrieben. „schau“ beschreibt ihn erneut.
    [no] Ab jetzt wird jeder Ort jedes Mal beschrieben.
}

## The game, its quests and its endings

game-author = von { $author }
game-version = Fassung { $version }
game-about = Du spielst, indem du kurze Befehle eingibst. „hilfe“ zählt sie auf, und „hinweis“ verrät den nächsten Schritt.
game-credits = { HAS($author) ->
   *[yes] „{ $title }“ ist von { $author } und wurde mit world gemacht.
    [no] „{ $title }“ wurde mit world gemacht.
}
game-over = Das Spiel ist zu Ende. { game-over-choices }
game-over-choices = Jetzt geht noch: rückgängig, laden, neustart oder ende.
quest-started = Neue Aufgabe: { $title }
quest-done = Aufgabe erfüllt: { $title }
quests-none = Du hast keine Aufgaben.
ending-untitled = Ende
ending-won = { HAS($title) ->
    [yes] *** { $title }: Du hast gewonnen ***
   *[no] *** Du hast gewonnen ***
}
ending-lost = { HAS($title) ->
    [yes] *** { $title }: Du hast verloren ***
   *[no] *** Du hast verloren ***
}

## The map

map-floor = { $floors ->
    [0] Ausgangsebene
    [one] { $above ->
        [yes] 1 Ebene höher
       *[no] 1 Ebene tiefer
    }
   *[other] { $above ->
        [yes] { $floors } Ebenen höher
       *[no] { $floors } Ebenen tiefer
    }
}
legend-you = du
legend-unexplored = unerforscht
legend-open-door = offene Tür
legend-closed-door = geschlossene Tür
legend-locked-door = abgeschlossene Tür
legend-up = hoch
legend-down = runter
legend-in-or-out = rein oder raus
legend-way-in = Zugang
legend-one-way = nur eine Richtung
legend-winding = führt anderswohin
