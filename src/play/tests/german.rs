//! Playing in German.

use super::Game;

fn hafen() -> Game {
    Game::new(
        "
        # world.yaml
        {format: 2, language: de, title: T, start: kai}
        # rooms.yaml
        - id: kai
          name: Alter Kai
          gender: masculine
          description: Nass.
          items: [k1, lampe, fass, stiefel, uhr, fischer, fisch, seil, boot]
          exits: {east: {to: halle, door_id: d1}, north: {to: hof, door_id: d2}, south: {to: hof, door_id: d3}}
        - {id: halle, name: Große Halle, description: Leer., exits: {west: {to: kai, door_id: d1}}}
        - {id: hof, name: Hinter dem Haus, description: Still., exits: {south: kai}}
        # items.yaml
        - {id: k1, name: rostiger\u{a0}Schlüssel, gender: masculine, description: Rau.}
        - {id: lampe, name: kleine Öllampe, gender: feminine, light: true, switchable: true}
        - {id: fass, name: großes Fass, portable: false, container: {}}
        - {id: stiefel, name: nasse Stiefel, plural: true, wearable: true}
        - id: uhr
          name: Uhr
          gender: feminine
          actions:
            - {verbs: [aufziehen], response: Sie tickt.}
            - {verbs: [drücken], response: Klick.}
            - {verbs: [take], continue: true, response: Schwer.}
        - {id: seil, name: Seil, gender: neuter, portable: false, actions: [{verbs: [zieh], response: Es läutet.}]}
        - {id: boot, name: Boot, gender: neuter, portable: false, enterable: true}
        - {id: fisch, name: Fisch, gender: masculine, description: Ein Hering.}
        - id: fischer
          name: alter Fischer
          gender: masculine
          description: Wortkarg.
          person: {topics: [{id: turm, say: Und der Turm?, words: [alter Leuchtturm], response: Verlassen.}]}
          actions:
            - {verbs: [gib], with: [k1, stiefel], response: '{it} hilft {other:dative:indefinite} auf und mag {other:pronoun:accusative}.'}
        # doors.yaml
        - {id: d1, description: Eine schwere eiserne Tür., locked: true, key: k1, relockable: true}
        - {id: d2, description: Eine morsche Holztür., open: true}
        - {id: d3, name: Tor, gender: neuter, adjectives: [dunkel], description: Zwei Flügel.}",
    )
}

scripts! {
    names_agree_wherever_they_stand: hafen() =>
        "l -> Alter Kai / Nass. / Du siehst hier einen rostigen Schlüssel, eine kleine Öllampe, ein großes Fass, nasse Stiefel, eine Uhr, ein Seil, ein Boot, einen Fisch und einen alten Fischer. / Ausgänge: Norden (morsche Tür, offen), Osten (eiserne Tür, abgeschlossen), Süden (dunkles Tor, geschlossen).
         nimm schlüssel => Du nimmst den rostigen Schlüssel.
         leg ihn ins Fass => Du legst den rostigen Schlüssel ins große Fass.
         u fass => Im großen Fass siehst du einen rostigen Schlüssel.
         u stiefel => An den nassen Stiefeln fällt dir nichts Besonderes auf.
         gib dem Fischer den Schlüssel => Der alte Fischer hilft einem rostigen Schlüssel auf und mag ihn.
         n. geh zum alten Kai ==> Hinter dem Haus / Still. / Ausgänge: Süden. / Du gehst von „Hinter dem Haus“ zum alten Kai...";

    words_may_be_inflected_or_lack_their_umlauts: hafen() =>
        "untersuche den rostigen Schluessel => Rau.
         Schlüssel untersuchen => Rau.
         ich nehme die kleine Oellampe bitte => Du nimmst die kleine Öllampe.
         u lampe => Die kleine Öllampe ist aus.
         u das grosse Fass => Am großen Fass fällt dir nichts Besonderes auf.
         u fisch => Ein Hering.
         u fischer => Wortkarg.
         frag ihn nach dem alten Leuchtturm => Verlassen.
         druecke die Uhr => Klick.
         schieb Uhr => Klick.
         sueden => Das dunkle Tor ist geschlossen.
         o => Die Tür ist abgeschlossen. Du brauchst einen Schlüssel.";

    verbs_are_separable: hafen() =>
        "heb den Schlüssel auf => Du nimmst den rostigen Schlüssel.
         schließ die eiserne Tür mit dem Schlüssel auf => Du schließt die eiserne Tür mit dem rostigen Schlüssel auf.
         schliess die eiserne Tuer ab mit dem Schluessel => Du schließt die eiserne Tür mit dem rostigen Schlüssel ab.
         eiserne Tür aufschließen => Du schließt die eiserne Tür mit dem rostigen Schlüssel auf.
         mach die Öllampe an => Du schaltest die kleine Öllampe ein.
         schalte sie aus => Du schaltest die kleine Öllampe aus.
         zieh die Stiefel an ==> Du nimmst die nassen Stiefel. / Du ziehst die nassen Stiefel an.
         zieh am Seil => Es läutet.
         zieh die Uhr auf => Sie tickt.
         heb Uhr und Fisch auf ==> Schwer. / Du nimmst die Uhr. / Du nimmst den Fisch.
         leg sie ab ==> Du legst die Uhr ab. / Du legst den Fisch ab.
         steig ins Boot => Du steigst ins Boot.
         steig aus => Du steigst aus dem Boot.
         sieh dich um -> Alter Kai...";

    doors_are_chosen_by_adjective_state_and_direction: hafen() =>
        "öffne Tür -> Was davon meinst du? / 1. morsche Tür (Norden) / 2. eiserne Tür (Osten) / 3. dunkles Tor (Süden)
         die eiserne => Die Tür ist abgeschlossen. Du brauchst einen Schlüssel.
         schließ die offene Tür => Du schließt die morsche Tür.
         öffne die nördliche Tür => Du öffnest die morsche Tür.
         mach die Holztür zu => Du schließt...
         öffne die Nordtür => Du öffnest...
         öffne die Tür im Süden => Du öffnest...
         schließ das dunkle Tor => Du schließt das dunkle Tor.
         u verschlossene Tür => Eine schwere eiserne Tür...";

    everyday_phrases_are_understood: hafen() =>
        "Fisch nehmen und Schlüssel aufheben ==> Du nimmst den Fisch. / Du nimmst den rostigen Schlüssel.
         leg den Schlüssel ins Fass => Du legst...
         nimm ihn wieder => Du nimmst den rostigen Schlüssel.
         leg den Fisch auf den Boden => Du legst den Fisch ab.
         stell die Lampe an => Du schaltest die kleine Öllampe ein.
         zieh das Seil ab -> Ich habe dich nur bis „zieh das Seil“ verstanden.
         hinsetzen => Du steigst ins Boot.
         spring aus dem Boot => Du steigst aus dem Boot.
         aufs Boot setzen => Du steigst ins Boot.
         wo bin ich? -> Alter Kai...
         spiel speichern -> Save...
         geh Richtung Norden => Du steigst aus dem Boot. / Hinter dem Haus...
         betritt den alten Kai => Du gehst...";

    the_parser_answers_in_german: hafen() =>
        "nimm -> Was willst du nehmen?
         den Fisch => Du nimmst den Fisch.
         gib Fisch => (an den alten Fischer) / Der alte Fischer will den Fisch nicht haben.
         frag nach dem Turm => (den alten Fischer) / Verlassen.
         Fischer, hallo -> Was sagst du zum alten Fischer? / 1. Und der Turm?
         nimm Schlüsel dann o -> So etwas wie „Schlüsel“ siehst du hier nicht. Meinst du „Schlüssel“? / Nicht ausgeführt: „o“.
         ups schlüssel ==> Du nimmst den rostigen Schlüssel. / Die eiserne Tür ist abgeschlossen.
         tritt gegen das Fass -> Du würdest dir nur den Fuß stoßen.
         take fisch -> Das verstehe ich nicht...";
}
