# The English file explains each key.

## Looking and the other senses

- {id: read, words: [lies, lies durch], prepositions: [in], means: examine}
- {id: watch, words: [beobachte, studier, prüf, überprüf, muster], means: examine}
- {id: search, words: [durchsuch, such ab, durchwühl, wühl, schau in, sieh in, erkunde],
   prepositions: [unter, hinter], kind: search}
- {id: look-through, words: [schau durch, sieh durch, guck durch, späh], means: examine}
- {id: look-under, words: [schau unter, sieh unter, guck unter], kind: search}
- {id: look-behind, words: [schau hinter, sieh hinter, guck hinter], kind: search}
- {id: find, words: [such, finde], kind: loose}
- {id: consult, words: [schlag nach, konsultier], kind: text}
- {id: listen, words: [hör, horch, lausch, hör zu, hör an, belausch], kind: sense}
- {id: smell, words: [riech, schnupper, beschnupper, schnüffel], kind: sense}
- {id: touch, words: [berühr, fass an, fühl, befühl, betaste, taste ab], kind: sense}
- {id: taste, words: [koste, probier, schmeck, leck, leck ab]}
- {id: count, words: [zähl], kind: loose}

## Moving things

- {id: hold, words: [halte, fang, stiehl, klau, sammel, ergreif], means: take}
- {id: pick, words: [pflück, ernte], means: take}
- {id: discard, words: [lass los, entsorg], means: drop}
- {id: insert, words: [führ ein, wirf ein, verstau, platzier], means: put}
- {id: offer, words: [biete an, reich, überreich, schenk, übergib], means: give}
- {id: push, words: [drück, schieb, verschieb, beweg, stoß, rück, press, stups], prepositions: [gegen]}
- {id: pull, words: [zieh, zerr, zupf, schlepp], prepositions: [an]}
- {id: turn, words: [dreh, dreh um, wende, verdreh, schraub], prepositions: [an]}
- {id: lift, words: [heb, heb an, heb hoch, stemm]}
- {id: lower, words: [senk, lass runter]}
- {id: roll, words: [roll, wälz, kipp]}
- {id: shake, words: [schüttel, rüttel, wackel], prepositions: [an]}
- {id: wave, words: [wink, schwenk], kind: sense}
- {id: swing, words: [schwing, schaukel]}
- {id: throw, words: [wirf, schmeiß, schleuder], prepositions: [gegen], second: auf}
- {id: squeeze, words: [quetsch, zerdrück, zerquetsch, kneif]}
- {id: fold, words: [falte, bieg, verbieg, entfalte, knick]}
- {id: pry, words: [brich auf, hebel, hebel auf, stemm auf]}
- {id: tie, words: [binde, binde an, binde fest, befestig, verbinde, knote, kleb], prepositions: [um], second: an}
- {id: untie, words: [binde los, lös, schraub ab, locker, befrei, trenn]}
- {id: hang, words: [häng, häng auf], second: an, tries: put}
- {id: cover, words: [bedeck, deck zu, deck ab, wickel ein, verhüll]}

## Working things

- {id: operate, words: [bedien, betätig, schalte, schalte um, leg um], means: use}
- {id: start, words: [starte, aktivier], means: switch-on}
- {id: stop, words: [stopp, deaktivier, halte an], means: switch-off}
- {id: set, words: [stell ein, justier, verstell], kind: text}
- {id: type, words: [tipp, tipp ein, gib ein, wähl], kind: text}
- {id: wind, words: [zieh auf, kurbel, pump]}
- {id: knock, words: [klopf, klopf an, poch, hämmer], prepositions: [an, gegen], kind: sense}
- {id: ring, words: [läute, klingel]}
- {id: blow, words: [blas, puste, blas auf]}
- {id: play, words: [spiel], kind: sense}
- {id: point, words: [deute, ziel, richte, leuchte], second: auf, kind: sense}
- {id: rub, words: [reib, polier, wisch, wisch ab, putz, reinig, säuber, schrubb, feg], prepositions: [an]}
- {id: wash, words: [wasch, spül, bade]}
- {id: scratch, words: [kratz, schab, schäl]}
- {id: repair, words: [reparier, flick, heil]}
- {id: make, words: [mach, bau, bastel], kind: loose}
- {id: write, words: [schreib, zeichne, mal, unterschreib, notier, bemal], kind: text}
- {id: photograph, words: [fotografier, knips, film]}

## Earth, fire and water

- {id: dig, words: [grab, buddel, schaufel, grab aus], prepositions: [unter]}
- {id: bury, words: [vergrab, begrab, pflanz]}
- {id: burn, words: [zünde an, verbrenn, entzünde, brenn an, schmilz]}
- {id: extinguish, words: [lösch, blas aus, puste aus]}
- {id: cook, words: [koch, erhitz, back, brate, rauch]}
- {id: fill, words: [füll, füll auf, befüll]}
- {id: pour, words: [gieß, schütte, leer, gieß aus, schütte aus, leer aus, sprüh, spritz], second: auf}
- {id: mix, words: [misch, rühr, rühr um, vermisch], second: mit}
- {id: eat, words: [iss, iss auf, beiß, kau, verspeis, friss]}
- {id: drink, words: [trink, trink aus, schluck, nipp]}

## Force

- {id: attack, words: [schlag, greif an, hau, töte, erschlag, bekämpf, kämpf, box, erstich, verprügel], prepositions:
   [gegen]}
- {id: kick, words: [tritt, kick, stampf], prepositions: [gegen]}
- {id: break, words: [zerbrich, brich, zerschlag, zerstör, zertrümmer, schlag ein, mach kaputt]}
- {id: cut, words: [schneide, zerschneide, schneide ab, schneide durch, schneide auf, hack, säg, schnitz]}
- {id: tear, words: [reiß, zerreiß, reiß ab, reiß auf, zerleg]}
- {id: shoot, words: [schieß, erschieß, feuer, feuer ab]}

## Getting about

- {id: climb, words: [kletter, steig, erklimm, besteig, erkletter], prepositions: [hoch, runter], tries: enter}
- {id: jump, words: [spring, hüpf, überspring]}
- {id: swim, words: [schwimm, tauch, wate]}
- {id: crawl, words: [kriech, krabbel, schleich, duck dich, weich aus], prepositions: [unter, hinter]}
- {id: cross, words: [überquer, durchquer]}
- {id: fly, words: [flieg, schweb]}
- {id: ride, words: [reite], tries: enter}
- {id: drive, words: [fahr, lenk, steuer, ruder, segel], tries: enter}
- {id: follow, words: [folg, verfolg, jag], kind: loose}
- {id: hide, words: [versteck, versteck dich, verbirg], prepositions: [unter, hinter], second: in}
- {id: reach, words: [greif, streck dich, lehn, lehn dich, erreich], prepositions: [unter, hinter, gegen], kind: sense}

## People

- {id: ask, words: [frag, befrag], kind: text}
- {id: tell, words: [erzähl, berichte, warn, befiehl], kind: text}
- {id: say, words: [sag, antworte, flüster], prepositions: [zu], kind: speech}
- {id: shout, words: [schrei, brüll], kind: loose}
- {id: call, words: [ruf, ruf an, telefonier], kind: loose}
- {id: greet, words: [hallo, grüß, begrüß, moin, servus], kind: speech}
- {id: goodbye, words: [tschüss, verabschiede dich, lebwohl], kind: speech}
- {id: 'yes', words: [ja, j, jawohl, okay], kind: speech}
- {id: 'no', words: [nein, nee], kind: speech}
- {id: thank, words: [danke, bedank dich], kind: speech}
- {id: sorry, words: [entschuldige, entschuldige dich, entschuldigung, verzeihung], kind: speech}
- {id: show, words: [zeig, präsentier], second: an, to_person: true}
- {id: feed, words: [fütter], second: an, to_person: true}
- {id: buy, words: [kauf, bestell]}
- {id: sell, words: [verkauf, tausch], second: an, to_person: true}
- {id: pay, words: [bezahl, zahl, bestich], kind: loose}
- {id: kiss, words: [küss]}
- {id: hug, words: [umarm, knuddel, tröste]}
- {id: pet, words: [streichel, tätschel, kraul, kitzel], kind: sense}
- {id: wake, words: [weck, weck auf, wach auf, erwach]}

## Yourself

- {id: think, words: [denk, denk nach, überleg, erinner dich, grübel, konzentrier dich], kind: loose}
- {id: sleep, words: [schlaf, schlaf ein, dös, träum], kind: loose}
- {id: sing, words: [sing, summ], kind: loose}
- {id: whistle, words: [pfeif], kind: loose}
- {id: dance, words: [tanz], kind: sense}
- {id: pray, words: [bete, wünsch], kind: loose}
- {id: bow, words: [verbeug dich, knie, knie nieder, salutier], kind: loose}
- {id: smile, words: [lächel, grins, zwinker], kind: loose}
- {id: laugh, words: [lach, kicher], kind: loose}
- {id: cry, words: [wein, schluchz, seufz], kind: loose}
- {id: nod, words: [nick], kind: loose}
- {id: clap, words: [klatsch, applaudier, jubel], kind: loose}
- {id: breathe, words: [atme, huste, nies, gähn], kind: loose}
- {id: spit, words: [spuck], kind: loose}
- {id: undress, words: [entkleide dich], kind: sense}
- {id: curse, words: [fluch, verdammt, mist, scheiße], kind: loose}
- {id: magic, words: [xyzzy, plugh, abrakadabra, simsalabim, zauber], kind: text}
