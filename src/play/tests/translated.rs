//! Random packs and lines in other words: with the library's synonyms, or in German of every form.

use serde_json::Value;

use super::random::Random;
use crate::model::World;

const SYNONYMS: [(&str, &str); 6] = [
    ("pull", "pull,tug,drag,yank"),
    ("turn", "turn,twist,rotate"),
    ("move", "move,push,press"),
    ("climb", "climb,scale"),
    ("pick", "pick,pluck,say,hit,punch"),
    ("sit", "sit,search,ask,question"),
];

/// Each English phrase, longest first, with what may stand for it. What follows `|` goes to the end of the line.
const GERMAN: [(&str, &str); 66] = [
    ("pick up", "heb|auf,hebe|auf,aufheben"),
    ("put on", "zieh|an,anziehen"),
    ("switch on", "schalte|ein,mach|an"),
    ("turn off", "schalt|aus,ausschalten"),
    ("look at", "schau|an,sieh dir|an"),
    ("look under", "schau unter"),
    ("look in", "schau in"),
    ("pull up", "zieh|auf,aufziehen,zieh|hoch"),
    ("sit on", "setz dich auf"),
    ("climb in", "steig in,steig|ein"),
    ("take off", "zieh|aus"),
    ("go to", "geh zum,gehe zur"),
    ("take", "nimm,nehme,nehmen"),
    ("get", "hol,hole"),
    ("drop", "leg|ab,lass|fallen"),
    ("put", "leg,stecke"),
    ("open", "öffne,oeffnen,mach|auf,offene"),
    ("close", "schließ,schliesse"),
    ("shut", "mach|zu"),
    ("unlock", "schließ|auf,aufschliessen"),
    ("lock", "schließ|ab"),
    ("use", "benutz,benutze"),
    ("give", "gib,geben"),
    ("combine", "kombiniere"),
    ("examine", "untersuche"),
    ("look", "schau,schaue"),
    ("wait", "warte"),
    ("inventory", "inventar"),
    ("map", "karte"),
    ("go", "geh,gehe"),
    ("move", "schieb,drücke,druecken"),
    ("walk", "lauf"),
    ("north", "norden,Norden,nord"),
    ("south", "süden,sueden"),
    ("east", "o,osten"),
    ("up", "hoch,hinauf"),
    ("pull", "zieh,ziehe,zerr"),
    ("turn", "dreh,schalte,drehen"),
    ("pick", "pflück,frag,wienern"),
    ("sit", "setz dich"),
    ("climb", "kletter,klettere"),
    ("help", "hilfe"),
    ("load", "lade"),
    ("hint", "hinweis"),
    ("lamp", "Lampe,Lampen,lamp"),
    ("oil", "Öl,Oel,oil"),
    ("key", "Schlüssel,Schluessels,key"),
    ("box", "Kiste,box"),
    ("bag", "Beutel,bag"),
    ("door", "Tür,Tuer"),
    ("red", "rote,roten,roter"),
    ("iron", "eiserne"),
    ("left", "linke"),
    ("locked", "verschlossene"),
    ("off", "aus,off"),
    ("on", "an,auf,am"),
    ("in", "in,ins,im,rein"),
    ("to", "zu,zum"),
    ("with", "mit,damit"),
    ("from", "aus,vom"),
    ("about", "über,ueber"),
    ("the", "den,die,bitte"),
    ("a", "ein,einen"),
    ("it", "es,ihn,sie"),
    ("all", "alles"),
    ("and", "und"),
];

pub fn with_synonyms(pack: &str, random: &mut Random) -> String {
    reworded(pack, &["verbs"], &mut |text| translated(&SYNONYMS, text, random))
}

pub fn in_german(pack: &str, random: &mut Random) -> String {
    let pack = reworded(pack, &["verbs", "words", "name"], &mut |text| translated(&GERMAN, text, random));
    assert!(pack.contains("\"format\":2"), "{pack}");
    pack.replace("\"format\":2", "\"format\":2,\"language\":\"de\"")
        .replace("A red iron door.", "Eine rote eiserne Tür.")
}

/// An English `line`, as a player of `world` might put it.
pub fn worded(world: &World, line: &str, random: &mut Random) -> String {
    translated(if world.language().is_english() { &SYNONYMS } else { &GERMAN }, line, random)
}

fn translated(table: &[(&str, &str)], text: &str, random: &mut Random) -> String {
    let (mut rest, mut words, mut last) = (text, Vec::new(), "");
    while !rest.is_empty() {
        let begins = |phrase: &str| rest.strip_prefix(phrase).is_some_and(|it| it.is_empty() || it.starts_with(' '));
        let word = rest.split(' ').next().unwrap();
        let (phrase, choices) = table.iter().copied().find(|(phrase, _)| begins(phrase)).unwrap_or((word, ""));
        let choice = random.0.choice(Vec::from_iter(choices.split_terminator(','))).unwrap_or(word);
        let (now, later) = choice.split_once('|').filter(|_| !choices.is_empty()).unwrap_or((choice, last));
        words.push(now);
        (rest, last) = (rest[phrase.len()..].trim_start_matches(' '), later);
    }
    words.extend((!last.is_empty()).then_some(last));
    words.join(" ")
}

/// `pack` has one JSON value on each line that is no heading.
fn reworded(pack: &str, keys: &[&str], change: &mut dyn FnMut(&str) -> String) -> String {
    fn visit(value: &mut Value, is_wanted: bool, keys: &[&str], change: &mut dyn FnMut(&str) -> String) {
        match value {
            Value::String(text) if is_wanted => *text = change(text),
            Value::Array(items) => items.iter_mut().for_each(|item| visit(item, is_wanted, keys, change)),
            Value::Object(map) => {
                // A counter has a `name` too.
                let is_entry = !map.contains_key("name") || map.contains_key("id");
                map.iter_mut()
                    .for_each(|(key, item)| visit(item, is_entry && keys.contains(&key.as_str()), keys, change));
            }
            _ => {}
        }
    }
    let line = |line: &str| match line.find('{').map(|at| line.split_at(at)) {
        Some((dash, json)) => {
            let mut value = serde_json::from_str(json).unwrap();
            visit(&mut value, false, keys, change);
            format!("{dash}{value}\n")
        }
        None => format!("{line}\n"),
    };
    pack.lines().map(line).collect()
}
