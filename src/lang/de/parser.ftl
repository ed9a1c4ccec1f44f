### Replies to a line that is no move.

## Lines that are not understood

line-empty = Gib einen Befehl ein. „hilfe“ zählt die Befehle auf.
line-too-long = Das ist zu lang für einen Befehl.
line-not-understood = Das verstehe ich nicht. „hilfe“ zählt die Befehle auf.
line-misspelt = Das verstehe ich nicht. Meinst du „{ $verb }“?
line-partly-understood = Ich habe dich nur bis „{ $words }“ verstanden.
line-abandoned = Nicht ausgeführt: „{ $line }“.
oops-nothing = Es gibt kein Wort zu berichtigen.
oops-needs-word = Gib „ups“ ein und dahinter das Wort, das du gemeint hast.

## Said before a reply

line-inferred = ({ $words })
line-taken-as = (Verstanden als „{ $line }“.)

## Lines that lack something

with-what = { $preposition ->
    [in] Wohin
    [auf] Worauf
    [an] Woran
    [aus] Woraus
   *[mit] Womit
}
needs-verb = Was willst du mit { THE($thing, "dative") } tun?
needs-thing = { $verb ->
    [leg] Was willst du wohin legen?
   *[other] Was willst du { INFINITIVE($verb) }?
}
needs-person = { $verb ->
    [frag] Wen
    [befrag] Wen
    [warn] Wen
   *[other] Wem
} willst du { $verb ->
    [frag] fragen
    [befrag] befragen
    [warn] warnen
   *[other] das { INFINITIVE($verb) }
}?
needs-listener = Mit wem willst du sprechen?
needs-second = { $is_person ->
    [yes] Wem
   *[no] { with-what }
} willst du { THE($thing, "accusative") } { INFINITIVE($verb) }?
needs-second-for-several = { $verb ->
    [gib] Wem
    [zeig] Wem
   *[other] { with-what }
} willst du sie { INFINITIVE($verb) }?
needs-anyone = Hier ist niemand, mit dem du sprechen könntest.
needs-topic = { $verb ->
    [frag] Wonach willst du { THE($thing, "accusative") } fragen?
    [befrag] Wonach willst du { THE($thing, "accusative") } fragen?
   *[other] Wovon willst du { THE($thing, "dative") } erzählen?
}
needs-manner = Wie willst du { THE($thing, "accusative") } { INFINITIVE($verb) }?
needs-seat = Du sitzt gerade nirgends.
needs-container = Wohin willst du alles legen?
needs-direction = Wohin? Versuch es mit „geh nach Norden“ oder „geh zu“ und einem Ort.

## Things and places that are not here

absent-thing = { CAP(THE($thing, "accusative")) } siehst du hier nicht.
absent-words = So etwas wie „{ $words }“ siehst du hier nicht.
absent-misspelt = { $problem } Meinst du „{ $near }“?
absent-person = Du siehst hier niemanden, der so heißt.
absent-group = Du siehst sie hier nicht.
absent-from = { thing-is } nicht { $surface ->
    [yes] auf { THE($second, "dative") }
   *[no] { CONTRACT("in", THE($second, "dative")) }
}.
absent-tool = So etwas wie „{ $words }“ ist weder hier noch in deinem Gepäck.
absent-door = Hier ist keine Tür.
absent-pronoun = Ich weiß nicht, was mit „{ $words }“ gemeint ist.
absent-place = Du kennst keinen Ort namens „{ $words }“.

## Lines that do nothing

cannot-do = Das geht nicht.
cannot-do-with = Das geht mit { THE($thing, "dative") } nicht.
cannot-put-there = Du kannst Dinge nur in oder auf andere legen.
already-standing = Du stehst schon.
back-nowhere = Du warst noch nirgendwo anders.
back-no-way = Von hier führt kein direkter Weg zurück. Versuch es mit einer Richtung.
tool-no-help = Mit { THE($second, "dative") } führt das zu nichts.
try-another-way = So nicht. Vielleicht lässt sich mit { THE($thing, "dative") } und { THE($second, "dative") } etwas anderes anfangen.
look-direction = In dieser Richtung siehst du nichts weiter. „ausgänge“ zeigt die Wege von hier.
order-refused = { CAP(THE($thing)) } { AGREE($thing, "lässt", "lassen") } sich nichts befehlen.
order-no-person = { CAP(THE($thing)) } { AGREE($thing, "hört", "hören") } dir nicht zu.
all-one-at-a-time = Nenn die Dinge, die du meinst.
list-one-at-a-time = An dieser Stelle kannst du nur ein Ding nennen.
all-nothing-suits = Hier ist nichts, was du { INFINITIVE($verb) } könntest.
all-closed = { thing-is } geschlossen.
all-nothing-here = Hier ist nichts, was du nehmen könntest.
all-nothing-carried = Du hast nichts, was du { INFINITIVE($verb) } könntest.
self-examined = Du siehst aus wie immer.
self-named = Dich selbst lässt du dabei besser aus dem Spiel.
try-any-direction = Versuch es mit einer Richtung, etwa „rein“. „ausgänge“ zeigt die Wege von hier.
try-examine = Du könntest { THE($thing, "accusative") } untersuchen.

## Asking which thing was meant

# $kind is one of the things, if they all have the same noun.
which-thing = { HAS($kind) ->
    [yes] { GENDER($kind) ->
       *[masculine] Welchen
        [feminine] Welche
        [neuter] Welches
        [plural] Welche
    } { NOUN($kind, "accusative") } meinst du?
   *[no] Was davon meinst du?
}
which-second = { which-thing }
which-container = { which-thing }
which-option = { $number }. { $line }
which-label = { $carried ->
    [yes] { $label } (bei dir)
   *[no] { $label }
}
which-door = { $door } ({ $directions })
answer-cancelled = Dann eben nicht.
answer-none = Das passt auf nichts davon. { answer-advice }
answer-several = Das passt auf mehr als eines davon. { answer-advice }
answer-advice = { $gives_up ->
    [yes] { answer-cancelled }
   *[no] Gib eine Zahl ein oder „abbrechen“.
}
