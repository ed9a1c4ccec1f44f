# The words that players of a German game type. The English file explains each key.
#
# A verb is given in the imperative. Its other forms follow from `endings` and `infinitives`.

verbs:
  - {id: go, words: [geh, lauf, renn, wander]}
  - {id: take, words: [nimm, nm, hol, heb auf, nimm mit, nimm auf, nimm raus, hol raus, steck ein, pack ein], preposition: aus}
  - {id: drop, words: [leg ab, leg hin, leg weg, lass fallen, lass liegen, stell ab, stell hin, wirf weg]}
  - {id: put, words: [leg, stell, steck, tu, pack, setz, leg rein, steck rein, tu rein], preposition: in}
  - {id: open, words: [öffne, mach auf, klapp auf]}
  - {id: close, words: [schließ, mach zu, klapp zu]}
  - {id: unlock, words: [schließ auf, sperr auf, entriegel]}
  - {id: lock, words: [schließ ab, schließ zu, sperr ab, sperr zu, verschließ, verriegel]}
  - {id: switch-on, words: [schalte ein, schalte an, mach an, knips an, stell an]}
  - {id: switch-off, words: [schalte aus, schalte ab, mach aus, knips aus, stell aus]}
  - {id: use, words: [benutz, verwende, nutz, gebrauch], preposition: mit}
  - {id: give, words: [gib], preposition: an}
  - {id: combine, words: [kombinier]}
  - {id: wear, words: [zieh an, setz auf, leg an, zieh über, trag]}
  - {id: take-off, words: [zieh aus, setz ab, nimm ab]}
  - id: enter
    words: [steig ein, betritt, setz dich, setz dich hin, leg dich, leg dich hin, stell dich, steig in, kletter in]
  - {id: get-out, words: [steig aus, steh auf, steig ab, verlass, kletter raus, erheb dich]}
  - {id: talk, words: [sprich, rede, sprich an, unterhalte dich, plauder]}
  - {id: examine, words: [untersuch, u, unt, x, betrachte, b, schau an, sieh an, guck an, inspizier]}
  - {id: wait, words: [warte, z]}
  - {id: look, words: [schau, l, lage, sieh, guck]}
  - {id: inventory, words: [inventar, i, inv, besitz]}
  - {id: map, words: [karte]}
  - {id: quests, words: [aufgaben]}
  - {id: score, words: [punkte, punktestand]}
  - {id: again, words: [nochmal, g, wieder, wiederhol]}
  - {id: undo, words: [rückgängig, undo]}
  - {id: help, words: [hilfe, '?']}
  - {id: exits, words: [ausgänge]}
  - {id: save, words: [speichern, sichern]}
  - {id: load, words: [laden]}
  - {id: saves, words: [spielstände]}
  - {id: hint, words: [hinweis]}
  - {id: restart, words: [neustart]}
  - {id: quit, words: [ende, beenden, q, quit]}
  - {id: oops, words: [ups, hoppla, korrektur]}
  - {id: about, words: [info, version]}
  - {id: credits, words: [mitwirkende, autor]}
  - {id: verbose, words: [ausführlich]}
  - {id: brief, words: [knapp, kurz]}
  - {id: transcript, words: [mitschrift, protokoll, skript, transkript, mitschrift an, mitschrift ein]}
  - {id: unscript, words: [mitschrift aus, protokoll aus, skript aus, transkript aus]}

preposition: mit

directions:
  - [norden, 'n', nord]
  - [nordosten, 'no', nordost]
  - [osten, o, ost]
  - [südosten, so, südost]
  - [süden, s, süd]
  - [südwesten, sw, südwest]
  - [westen, w, west]
  - [nordwesten, nw, nordwest]
  - [hoch, h, oben, aufwärts]
  - [runter, r, unten, abwärts]
  - [rein, drinnen, innen]
  - [raus, draußen, außen]
direction_adjectives: [nördlich, nordöstlich, östlich, südöstlich, südlich, südwestlich, westlich, nordwestlich, ober, unter,
  inner, äußer]
towards: zu

## Small words

articles: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, mein, meine, meinen, meinem, meiner, dein,
  deine, deinen, deinem, deiner, etwas, ich, mir, dir, bitte]
links: [mit, an, auf, in, aus, von, zu, nach, über, bei, für, durch]
particles: [an, auf, aus, ein, ab, zu, um, weg, hin, mit, nach, über, durch, los, fest, hoch, runter, rein, raus, nieder,
  zurück, fallen, liegen, kaputt]
particles_come_last: true
always_parted: [setz auf, leg an, stell an, stell aus]
paraphrases: {wieder: '', mal: '', noch: '', einmal: '', nochmal: '', jetzt: '', doch: '', auch: '', diese: '', dieser: '', dieses: '',
  diesen: '', diesem: '', mithilfe: mit, mittels: mit, richtung: nach, gen: nach}
then: [dann, danach]
and: [und, sowie]

## Forms of words

letters: {ä: ae, ö: oe, ü: ue, ß: ss}
respellings: {mich: dich, sich: dich, damit: mit dies, darauf: auf dies, drauf: auf dies, darin: in dies, daran: an dies,
  daraus: aus dies, davon: von dies, darüber: über dies, hinein: rein, herein: rein, hinaus: raus, heraus: raus,
  hinauf: hoch, herauf: hoch, rauf: hoch, hinunter: runter, herunter: runter, hinab: runter, herab: runter, aufs: auf das,
  durchs: durch das, fürs: für das, übers: über das, überm: über dem, unters: unter das, unterm: unter dem,
  hinters: hinter das, hinterm: hinter dem}
endings:
  verb: [en, e, 'n']
  noun: [en, es, ns, e, 'n', s]
  adjective: [em, en, er, es, e]
infinitives: {nimm: nehmen, gib: geben, übergib: übergeben, lies: lesen, iss: essen, friss: fressen, sieh: sehen,
  sprich: sprechen, wirf: werfen, tritt: treten, betritt: betreten, brich: brechen, zerbrich: zerbrechen, stiehl: stehlen,
  erstich: erstechen, bestich: bestechen, befiehl: befehlen, verbirg: verbergen, schmilz: schmelzen, tu: tun, leer: leeren,
  spiel: spielen, ziel: zielen}
infinitive_endings: [[e, 'n'], [ier, en], [el, 'n'], [er, 'n'], ['', en]]
adjective_stems: {dunkel: dunkl, edel: edl, hoch: hoh, teuer: teur, sauer: saur, übel: übl}
invariable: [rosa, lila, orange, beige, prima]

## Naming things

pronouns: {dies: [], er: [masculine], ihn: [masculine], ihm: [masculine, neuter], sie: [feminine, plural], ihr: [feminine],
  es: [neuter], ihnen: [plural]}
me: [dich, selbst, dich selbst]
all: [alles, alle]
but: [außer, ohne, und]
each: [alle, beide, beiden, jeden, jede, jedes]
door: Tür
ordinals: [erst, zweit, dritt, viert, fünft]
cancel: abbrechen

## Adjectives

states: {offen: [open], geöffnet: [open], geschlossen: [closed, locked], verschlossen: [locked], abgeschlossen: [locked],
  unverschlossen: [open, closed]}
sides: {vorder: 0, vorn: 0, recht: 2, rechts: 2, hinter: 4, link: 6, links: 6}
not_adjectives: [und, oder, aber, ist, sind, diese, dieser, dieses, diesen, diesem, jene, keine, kein, seine, ihre, andere,
  weitere, hier, sie, es, er]
adjectives:
  Materials: [bleiern, bronzen, eichen, eisern, gläsern, golden, hölzern, kupfern, ledern, marmorn, metallen, samten, seiden,
    silbern, stählern, steinern, tönern, wollen, zinnern]
  Colours: [blass, blau, braun, bunt, dunkel, gelb, grau, grün, hell, lila, orange, purpurn, rosa, rot, schwarz, türkis,
    violett, weiß]
  Sizes: [breit, dick, dünn, eng, flach, gewaltig, groß, hoch, klein, kurz, lang, massiv, niedrig, riesig, rund, schmal,
    schwer, tief, winzig]
  Conditions: [alt, bemalt, beschlagen, bitter, düster, edel, feucht, finster, geheim, geschnitzt, glatt, glänzend, kalt,
    kaputt, leer, modern, morsch, nass, neu, poliert, rau, rostig, sauber, schlicht, schmutzig, stabil, staubig, trocken,
    uralt, verbeult, verborgen, vergittert, verrostet, verwittert, verziert, wacklig, warm, zerbrochen]

## Verbs that are not built in

asking: [frag, erzähl]
talking: [sprich, rede]

idioms:
  - {lines: [schau|sieh|guck dich um, schau|sieh|guck um, umsehen|umschauen, dich umsehen|umschauen,
    untersuch|u|x|betrachte raum|umgebung], means: {command: schau}}
  - {lines: [steig|kletter rein, tritt ein, betritt raum], means: {walk: rein}}
  - {lines: [verlass raum|zimmer, verlass], means: {walk: raus}}
  - {lines: [zurück, geh|lauf|renn zurück, kehr|dreh um, kehr zurück], means: back}
  - {lines: ['nach|kletter|steig|kriech|schwimm|ruder|segel|fahr|reite|spring {words}'], means: direction}
  - {lines: ['geh|lauf zurück zu|in|nach {thing}', 'geh|lauf zu|in|nach {thing} zurück'], means: {command: 'geh zu {thing}'}}
  - {lines: ['betritt {thing}'], means: enter}
  - {lines: ['geh|lauf|renn|tritt|kriech|kletter|steig durch|in {thing}'], means: door}
  - {lines: ['betritt {thing}'], means: room}
  - {lines: [geh|lauf|steig|kletter treppe|leiter|stufen hoch, steig|kletter|geh auf treppe|leiter], means: {exit: hoch}}
  - {lines: [geh|lauf|steig|kletter treppe|leiter|stufen runter], means: {exit: runter}}
  - {lines: [geh|lauf nördlich], means: {walk: norden}}
  - {lines: [geh|lauf östlich], means: {walk: osten}}
  - {lines: [geh|lauf südlich], means: {walk: süden}}
  - {lines: [geh|lauf westlich], means: {walk: westen}}
  - {lines: [setz, setz hin, hinsetzen, nimm platz], means: {command: setz dich}}
  - {lines: ['setz auf|in|an {thing}', 'nimm auf|in {thing} platz'], means: {command: 'setz dich auf {thing}'}}
  - {lines: ['steig|kletter|spring von|aus {thing}', 'steig|kletter|spring von|aus {thing} runter|raus'],
    means: {command: 'verlass {thing}'}}
  - {lines: ['leg|stell|wirf {thing} auf boden|erde'], means: {command: 'leg {thing} ab'}}
  - {lines: ['drück|zieh|stoß|schieb {thing} auf'], means: {command: 'öffne {thing}'}}
  - {lines: ['drück|zieh|stoß|schieb {thing} zu'], means: {command: 'mach {thing} zu'}}
  - {lines: ['stell {thing} auf {words}'], means: {action: 'stell {thing} auf {words} ein'}}
  - {lines: ['nimm alles bis auf {thing}'], means: {command: 'nimm alles außer {thing}'}}
  - {lines: ['leg alles bis auf {thing} ab'], means: {command: 'leg alles außer {thing} ab'}}
  - {lines: [schau|sieh|guck nach norden|osten|süden|westen|oben|unten], means: {reply: look-direction}}
  - {lines: ['geh|spring in|auf {thing}'], means: {command: 'betritt {thing}'}}
  - {lines: [durchsuch dich|taschen], means: {command: inventar}}
  - {lines: ['zünde {thing} an', 'entzünde {thing}'], means: {lamp: 'schalte {thing} ein'}}
  - {lines: ['lösch {thing}', 'lösch|blas|puste {thing} aus'], means: {lamp: 'schalte {thing} aus'}}
  - {lines: ['zieh {thing} aus|von {second}'], means: {command: 'nimm {thing} aus {second}'}}
  - {lines: ['wirf {thing} in {second}', 'leg|stell {thing} in {second} ab'], means: {command: 'leg {thing} in {second}'}}
  - {lines: ['leg|stell {thing} auf {second} ab|hin'], means: {command: 'leg {thing} auf {second}'}}
  - {lines: ['leg|stell|steck|tu {thing} unter|hinter {second}'], means: {reply: cannot-put-there}}
  - {lines: ['schau|sieh|guck aus {thing}'], means: glance}
  - {lines: [wo bin], means: {command: schau}}
  - {lines: ['was|wer ist|sind {thing}'], means: {command: 'untersuch {thing}'}}
  - {lines: [ruh dich aus, raste, pause], means: {command: warte}}
  - {lines: [themen], means: {command: sprich}}
  - {lines: [tipp, hinweise], means: {command: hinweis}}
  - {lines: [befehle, anleitung, hilf], means: {command: hilfe}}
  - {lines: [spiel|spielstand speichern|sichern], means: {command: speichern}}
  - {lines: [spiel|spielstand laden], means: {command: laden}}
  - {lines: [spiel beenden], means: {command: ende}}
  - {lines: [neu starten|beginnen|anfangen, starte neu], means: {command: neustart}}
  - {lines: [mach rückgängig, rückgängig machen], means: {command: rückgängig}}
  - {lines: [egal, schon gut, nichts], means: {reply: answer-cancelled}}
  - {lines: [noch mal|einmal], means: {command: nochmal}}

addresses:
  - {lines: [hallo|moin|servus|grüß|begrüß, guten morgen|tag|abend], means: {command: 'sprich mit {person}'}}
  - {lines: ['erzähl|erzähle von|über {words}', 'was weißt|weisst du über|von {words}', 'was|wer|wo ist|sind {words}'],
    means: {command: 'frag {person} nach {words}'}}

## Commands that the program writes, in hints, walkthroughs and maps

phrasings:
  walks: [nach Norden, nach Nordosten, nach Osten, nach Südosten, nach Süden, nach Südwesten, nach Westen, nach Nordwesten,
    nach oben, nach unten, hinein, hinaus]
  thing:
    sprich: 'mit {thing}'
    rede: 'mit {thing}'
    klopf: 'an {thing}'
    kletter: 'auf {thing}'
    setz dich: 'auf {thing}'
    leg dich: 'auf {thing}'
    steig ein: 'in {thing}'
    steig aus: 'aus {thing}'
  words:
    frag: '{thing} nach {words}'
    erzähl: '{thing} von {words}'
    sag: '{words} zu {thing}'
    tipp: '{words} in {thing}'
    stell ein: '{thing} auf {words}'
    dreh: '{thing} auf {words}'
  tool:
    gib: '{tool} an {thing}'
    zeig: '{thing} {tool}'
    verkauf: '{tool} an {thing}'
    binde: '{tool} an {thing}'
    häng: '{tool} an {thing}'
    leg: '{tool} auf {thing}'
    stell: '{tool} auf {thing}'
    gieß: '{tool} auf {thing}'
    benutz: '{tool} mit {thing}'
    steck: '{tool} in {thing}'
    wirf: '{tool} auf {thing}'
  container:
    leg: '{tool} in {thing}'
    stell: '{tool} in {thing}'
    gieß: '{tool} in {thing}'
    wirf: '{tool} in {thing}'
other_words: irgendwas
