### What the built-in verbs say. The English file explains the arguments.

# In the accusative.
the-thing = { $described ->
    [yes] { THE($thing, "accusative") }
   *[no] { $doors ->
        [1] { THE(BARE($thing), "accusative") }
       *[other] { THE($thing, "accusative") }
    }
}

cannot-go = Nach { direction-name } geht es von hier aus nicht.
go-exit-requires = Nach { direction-name } kommst du gerade nicht.
go-closed = { $door_state ->
    [locked] { CAP(THE($door)) } { AGREE($door, "ist", "sind") } abgeschlossen.
   *[closed] { CAP(THE($door)) } { AGREE($door, "ist", "sind") } geschlossen.
}
go-locked = { CAP(THE(BARE($door))) } { AGREE($door, "ist", "sind") } abgeschlossen. Du brauchst einen Schlüssel.
go-in-vehicle = Mit { THE($seat, "dative") } kommst du nicht nach { direction-name }.
go-too-dark = { $direction ->
    [up] Oben
    [down] Unten
    [in] Drinnen
    [out] Draußen
   *[other] Im { direction-name }
} ist es zu dunkel, um ohne Licht weiterzugehen.

take-done = Du nimmst { THE($thing, "accusative") }.
take-not-portable = { CAP(THE($thing, "accusative")) } kannst du nicht mitnehmen.
take-person = Das { AGREE($thing, "würde", "würden") } sich { THE($thing) } kaum gefallen lassen.
take-occupied = Dazu müsstest du erst { out-of-seat } steigen.
take-too-heavy-to-lift = { thing-is } zu schwer.
take-hands-full = Du hast keine Hand mehr frei für { THE($thing, "accusative") }.
take-too-heavy = Um auch noch { THE($thing, "accusative") } zu tragen, müsstest du etwas ablegen.
take-already-carried = Du hast { THE($thing, "accusative") } schon.

drop-done = Du legst { THE($thing, "accusative") } ab.
drop-not-carried = { HAS($holder) ->
    [yes] Dazu müsstest du { THE($thing, "accusative") } erst aus { THE($holder, "dative") } nehmen.
   *[no] Du hast { THE($thing, "accusative") } nicht bei dir.
}
drop-not-droppable = { CAP(THE($thing, "accusative")) } behältst du besser.

put-done = { $surface ->
    [yes] Du legst { THE($thing, "accusative") } auf { THE($second, "accusative") }.
   *[no] Du legst { THE($thing, "accusative") } { CONTRACT("in", THE($second, "accusative")) }.
}
put-not-carried = { drop-not-carried }
put-not-droppable = { drop-not-droppable }
put-not-a-container = In oder auf { THE($second, "accusative") } kannst du nichts legen.
put-inside-itself = Du kannst { THE($thing, "accusative") } nicht in sich selbst legen.
put-no-room = { $surface ->
    [yes] Auf { THE($second, "dative") }
   *[no] { CAP(CONTRACT("in", THE($second, "dative"))) }
} ist kein Platz für { THE($thing, "accusative") }.
put-closed = { CAP(THE($second)) } { AGREE($second, "ist", "sind") } geschlossen.

open-done = { HAS($contents) ->
    [yes] Du öffnest { the-thing }. Darin findest du { $contents }.
   *[no] Du öffnest { the-thing }.
}
open-not-openable = { CAP(THE($thing, "accusative")) } kannst du nicht öffnen.
open-already-open = { bare-thing-is } schon offen.
open-locked = { bare-thing-is } abgeschlossen. Du brauchst einen Schlüssel.
open-keyless = { bare-thing-is } abgeschlossen.

close-done = Du schließt { the-thing }.
close-not-openable = { CAP(THE($thing, "accusative")) } kannst du nicht schließen.
close-already-closed = { bare-thing-is } schon geschlossen.

unlock-done = Du schließt { the-thing } mit { THE($key, "dative") } auf.
unlock-no-keyhole = { CAP(CONTRACT("an", THE($thing, "dative"))) } siehst du kein Schlüsselloch.
unlock-already-unlocked = { bare-thing-is } nicht abgeschlossen.
unlock-wrong-key = { CAP(THE($second)) } { AGREE($second, "passt", "passen") } nicht { CONTRACT("zu", THE($thing, "dative")) }.
unlock-key-not-at-hand = { $two_things ->
    [yes] Dazu müsstest du { THE($second, "accusative") } bei dir haben.
   *[no] { open-locked }
}

lock-done = Du schließt { the-thing } mit { THE($key, "dative") } ab.
lock-no-keyhole = { unlock-no-keyhole }
lock-already-locked = { bare-thing-is } schon abgeschlossen.
lock-wrong-key = { unlock-wrong-key }
lock-key-not-at-hand = { $two_things ->
    [yes] Dazu müsstest du { THE($second, "accusative") } bei dir haben.
   *[no] Um { THE($thing, "accusative") } abzuschließen, brauchst du einen Schlüssel.
}
lock-not-relockable = Es gibt keinen Grund, { THE($thing, "accusative") } abzuschließen.
lock-still-open = Dazu müsstest du { THE($thing, "accusative") } erst schließen.

switch-on-done = Du schaltest { THE($thing, "accusative") } ein.
switch-on-not-switchable = { CAP(THE($thing, "accusative")) } kannst du nicht ein- oder ausschalten.
switch-on-already-on = { thing-is } schon an.

switch-off-done = Du schaltest { THE($thing, "accusative") } aus.
switch-off-not-switchable = { switch-on-not-switchable }
switch-off-already-off = { thing-is } schon aus.

wear-done = Du ziehst { THE($thing, "accusative") } an.
wear-not-wearable = { CAP(THE($thing, "accusative")) } kannst du nicht anziehen.
wear-already-worn = Du trägst { THE($thing, "accusative") } schon.
wear-not-carried = { drop-not-carried }

take-off-done = Du ziehst { THE($thing, "accusative") } aus.
take-off-not-worn = Du hast { THE($thing, "accusative") } nicht an.
take-off-hands-full = { take-hands-full }

out-of-seat = { $surface ->
    [yes] { CONTRACT("von", THE($seat, "dative")) }
   *[no] aus { THE($seat, "dative") }
}
enter-done = { $surface ->
    [yes] Du lässt dich auf { THE($seat, "dative") } nieder.
   *[no] Du steigst { CONTRACT("in", THE($seat, "accusative")) }.
}
enter-not-enterable = { CAP(THE($thing)) } { AGREE($thing, "bietet", "bieten") } dir keinen Platz.
enter-already-inside = Du bist schon { in-seat }.
enter-inside-another = { take-occupied }
enter-not-on-the-floor = Dazu { AGREE($thing, "müsste", "müssten") } { THE($thing) } auf dem Boden stehen.
enter-closed = { thing-is } geschlossen.

get-out-done = { $surface ->
    [yes] Du stehst { out-of-seat } auf.
   *[no] Du steigst { out-of-seat }.
}
get-out-not-inside = Du bist weder in noch auf { THE($thing, "dative") }.

use-unclear = Sag genauer, was du mit { THE($thing, "dative") } tun willst.
use-no-help = Beides zusammen bringt dich nicht weiter.
give-unwanted = { CAP(THE($second)) } { AGREE($second, "will", "wollen") } { THE($thing, "accusative") } nicht haben.
give-unwanted-turned = { CAP(THE($thing)) } { AGREE($thing, "will", "wollen") } { THE($second, "accusative") } nicht haben.
give-to-nobody = Nur einer Person kannst du etwas geben.

talk-not-a-person = Du bekommst keine Antwort.

wait-done = Die Zeit vergeht.
