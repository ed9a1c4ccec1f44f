# How German names are declined. The English file explains each key.

cases: [nominative, accusative, dative, genitive]
definite:
  masculine: [der, den, dem, des]
  feminine: [die, die, der, der]
  neuter: [das, das, dem, des]
  plural: [die, die, den, der]
indefinite:
  masculine: [ein, einen, einem, eines]
  feminine: [eine, eine, einer, einer]
  neuter: [ein, ein, einem, eines]
  plural: ['']
  uncountable: ['']
pronouns:
  masculine: [er, ihn, ihm, seiner]
  feminine: [sie, sie, ihr, ihrer]
  neuter: [es, es, ihm, seiner]
  plural: [sie, sie, ihnen, ihrer]

## Declension

adjective_endings:
  definite:
    masculine: [e, en, en, en]
    feminine: [e, e, en, en]
    neuter: [e, e, en, en]
    plural: [en]
  indefinite:
    masculine: [er, en, en, en]
    feminine: [e, e, en, en]
    neuter: [es, es, en, en]
  bare:
    masculine: [er, en, em, en]
    feminine: [e, e, er, er]
    neuter: [es, es, em, en]
    plural: [e, e, en, er]
noun_endings:
  - {of: [plural], cases: [dative], after: [e, el, er], add: 'n'}
  - {of: [masculine], cases: [genitive], after: [käse, ee], add: s}
  - {of: [masculine], cases: [accusative, dative], after: [käse, ee], add: ''}
  - {of: [masculine], cases: [genitive], after: [name, buchstabe, gedanke, funke, wille], add: ns}
  - {of: [masculine], cases: [accusative, dative, genitive], after: [e, herr, bauer, nachbar], add: 'n'}
  - of: [masculine]
    cases: [accusative, dative, genitive]
    after: [bär, mensch, held, prinz, fürst, graf, narr, hirt, spatz, soldat, pirat, automat, kamerad, pilot, bandit, planet,
      komet, student, agent, präsident, patient, polizist, tourist, pianist, elefant, diamant, kommandant, foliant, hydrant,
      astronaut, architekt, assistent, fotograf, musikant, passant, artist, gardist, philosoph, leopard, zar]
    add: en
  - {of: [masculine, neuter], cases: [genitive], after: [s, ß, x, z, sch], add: es}
  - {of: [masculine, neuter], cases: [genitive], add: s}
adjectival_nouns: [alt, fremd, gefangen, tot, unbekannt, reisend, verletzt, beamt, angestellt, blind, geistlich,
  gelehrt, krank, betrunken, klein, vermummt]
possessives: [dein, mein, sein, ihr, unser, kein]
possessive_endings:
  masculine: ['', en, em, es]
  feminine: [e, e, er, er]
  neuter: ['', '', em, es]
  plural: [e, e, en, er]
contractions: {an dem: am, an das: ans, bei dem: beim, in dem: im, in das: ins, von dem: vom, zu dem: zum, zu der: zur}
cases_after: {mit: dative, aus: dative, von: dative, zu: dative, nach: dative, bei: dative, erzähl: dative, zeig: dative,
  folg: dative, danke: dative, other: accusative}
has_compounds: true

## Guesses

noun: capitalised
adjective_suffixes: [ig, lich, isch, ern, en, bar, sam, haft, los, end, iert]
# Only endings that leave no doubt. For any other name, `validate` asks for a `gender`.
genders:
  masculine: [herr, mann, vater, bruder, onkel, sohn, könig, raum, saal, keller, garten, schlüssel]
  feminine: [frau, mutter, schwester, tante, tochter, königin, tür, pforte, luke, klappe, kammer, halle, straße, heit, keit,
    schaft, tion]
  neuter: [fräulein, mädchen, kind, zimmer, fenster, gitter, portal, haus, buch]
determiners: [etwas, viel, wenig]
numbers: [zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn]
prepositions: [mit, aus, von, vom, in, im, an, am, auf, für, zu, zum, zur, vor, hinter, unter, über, neben, bei, beim, ohne,
  voll, voller]
uncountable: [blut, butter, gold, heu, honig, mehl, milch, moos, öl, petroleum, pulver, salz, sand, schlamm,
  schnee, silber, staub, stroh, tabak, teer, tinte, wachs, wasser, wolle, zucker, geld]
titles: [Bruder, Doktor, Dr, Frau, Fräulein, Graf, Gräfin, Herr, Kapitän, König, Königin, Meister, Oma, Onkel, Opa, Pater,
  Professor, Professorin, Sankt, Schwester, St, Tante]
surfaces: [altar, amboss, bank, bett, brett, fahrrad, hocker, pferd, podest, pult, sims, sockel, sofa, stuhl, tablett, teller, theke,
  tisch, tresen, waage]
place_prepositions: [der, des, mit, von, vom, am, im, unter, über]
vague_places: [raum, zimmer, ende, seite]
