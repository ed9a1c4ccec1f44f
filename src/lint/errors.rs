//! The pages of the errors that the loader reports.

use super::{Check, Group, Rule};

/// An example that starts with one sound room.
macro_rules! with_hall {
    ($rest:literal) => {
        concat!("# rooms.yaml\n- id: hall\n  name: Hall\n  description: A cold hall.\n", $rest)
    };
}

/// The same, in format 2.
macro_rules! with_new_hall {
    ($rest:literal) => {
        concat!("# world.yaml\nformat: 2\ntitle: The Salt Tower\nstart: hall\n", with_hall!($rest))
    };
}

const fn error(name: &'static str, summary: &'static str, explanation: &'static str, example: &'static str) -> Rule {
    Rule { name, group: Group::Loading, summary, explanation, example, check: Check::Elsewhere }
}

pub const ALL: &[Rule] = &[
    error(
        "syntax-error",
        "A file is not valid YAML.",
        "The message names the likely cause: a tab used for indentation, a colon in unquoted text, a quote or \
         bracket that is never closed, a line that does not line up. Only the first in a file is reported, and the \
         file's other mistakes wait until it is mended.\n\n\
         Text that holds `: ` or ` #`, or that starts with punctuation, needs quotes. For long text, write `>` \
         after the key and indent the lines below: nothing in them needs quoting.",
        "# rooms.yaml\n- id: hall\n  name: Hall\n  description: The sign says: keep out.\n",
    ),
    error(
        "invalid-encoding",
        "A file is neither UTF-8 nor UTF-16 with a byte order mark.",
        "Older Windows editors save as \"ANSI\", in which accents and curly quotes are other bytes. Guessing could \
         change your words, so `world` asks you to save the file again as UTF-8.",
        "",
    ),
    error(
        "merge-conflict",
        "A file holds the markers of an unresolved merge.",
        "Git wrote both versions of these lines into the file. Keep the one that you want, and delete the three \
         marker lines.",
        concat!(
            "# rooms.yaml\n- id: hall\n",
            "<<<<<<< ours\n  name: Hall\n=======\n  name: Great Hall\n>>>>>>> theirs\n",
            "  description: A cold hall.\n",
        ),
    ),
    error(
        "multiple-documents",
        "A file holds a second YAML document.",
        "`---` in the middle of a file starts a new document. Remove it, so that the entries form one list; a \
         comment makes a good divider.",
        with_hall!("---\n- id: yard\n  name: Yard\n  description: Wet cobbles.\n"),
    ),
    error(
        "unreadable-file",
        "Something that the pack would load is not a plain file.",
        "Pipes, devices, links to nothing and links that loop are refused. So is a `world.yml` beside a \
         `world.yaml`.",
        "",
    ),
    error(
        "limit-exceeded",
        "A file or a pack is past one of the limits.",
        "A file may be 256 MiB and a pack 1 GiB. Lists and maps may be nested 64 deep. Aliases may expand a file \
         to 100 times its nodes or to a million, whichever is more, and to 256 MiB of text. A direction may have 32 \
         exits.",
        "",
    ),
    error(
        "unsupported-format",
        "The pack needs a newer `world`.",
        "`format` in `world.yaml` is higher than this version reads. Install a newer one.",
        "# world.yaml\nformat: 3\ntitle: Tomorrow\nstart: hall\n",
    ),
    error(
        "needs-upgrade",
        "A pack of format 1 has a key of format 2.",
        "A pack keeps the meaning of its format for good, so new keys need the new format. `world upgrade` changes \
         the number, keeps your text as it reads now, and lists each place that will play differently.",
        concat!("# world.yaml\nformat: 1\ntitle: The Salt Tower\nstart: hall\n", with_hall!("  mapped: false\n")),
    ),
    error(
        "invalid-markup",
        "A `*`, `{` or `}` in a text has no partner.",
        "In format 2, `*this*` is emphasis, `**this**` is strong, and `{name}` is a placeholder. For the sign itself, \
         put a backslash before it: `\\*`. Between double quotes, YAML needs two: `\\\\*`.",
        with_new_hall!("  scenery:\n    - {name: sum, description: 'It says 6 * 7.'}\n"),
    ),
    error(
        "unknown-placeholder",
        "A text has `{name}`, and nothing has that name.",
        "A placeholder is a counter, a timer, `score`, `max_score` or `turn`. In an action it may also be `it` or \
         `other`, with a case or an article after a colon. In `messages` it is one that `world messages` lists for that \
         reply. For plain braces, write `\\{` and `\\}`.",
        with_new_hall!("  scenery:\n    - {name: purse, description: 'It holds {coins} coins.'}\n"),
    ),
    error(
        "unknown-message",
        "`messages` names a reply that there is not.",
        "`world messages` lists every reply with its id, and `--search` finds one by its words.",
        "# world.yaml\nformat: 2\ntitle: The Salt Tower\nstart: hall\nmessages:\n  cant-go: There is only fog that way.\n\
         # rooms.yaml\n- {id: hall, name: Hall, description: A cold hall.}\n",
    ),
    error(
        "unknown-language",
        "`language` names one that is neither built in nor in the pack.",
        "`en` and `de` are built in. Any other needs its files in the pack's folder `language`, which \
         `world init --language CODE` writes for you to translate.",
        "# world.yaml\nformat: 2\nlanguage: German\ntitle: Der Salzturm\nstart: halle\n\
         # rooms.yaml\n- {id: halle, name: Halle, description: Eine kalte Halle.}\n",
    ),
    error(
        "invalid-language",
        "A file in the folder `language` has a mistake.",
        "A message may use only the arguments that it is given, and functions, cases and other messages that exist. A \
         verb or direction must be in lower case, and have one meaning.",
        with_new_hall!("# language/story.ftl\nroom-things = There is { $thing } here.\n"),
    ),
    error(
        "unknown-anchor",
        "An alias names no anchor.",
        "`*name` repeats what `&name` marks earlier in the same file. Text that starts with `*` needs quotes.",
        "# rooms.yaml\n- id: hall\n  name: Hall\n  description: *cold\n",
    ),
    error(
        "alias-cycle",
        "An alias stands inside its own anchor.",
        "Such a value would hold itself without end.",
        "# rooms.yaml\n- id: hall\n  name: Hall\n  description: &echo [Hello., *echo]\n",
    ),
    error(
        "duplicate-key",
        "A map has the same key twice.",
        "YAML would keep one and lose the other. Often the `- ` that starts the next entry is missing.",
        with_hall!("  name: Great Hall\n"),
    ),
    error(
        "unknown-key",
        "A key means nothing in its place.",
        "Keys are in lower case, and directions are written in full. A key that is right but indented wrongly \
         belongs to another map than you meant.",
        with_hall!("  Dark: true\n"),
    ),
    error(
        "missing-key",
        "A required key is not given.",
        "The message says which, and what it is for.",
        "# rooms.yaml\n- id: hall\n  name: Hall\n",
    ),
    error(
        "wrong-type",
        "A value is of the wrong type, or is left out.",
        "A list needs `[ ]` or dashes even for one entry. Each content file is a list, so its entries start with \
         `- `.",
        with_hall!("  dark: very\n"),
    ),
    error(
        "invalid-value",
        "A value is not among those allowed.",
        "Some keys take one of a few words, and a counter must start within its range.",
        with_hall!("# endings.yaml\n- id: home\n  outcome: draw\n  text: Nobody wins.\n"),
    ),
    error(
        "empty-list",
        "A list that needs an entry has none.",
        "An empty list of conditions always holds, which cannot be meant in `dark_when`, `done_when`, `any` or an \
         ending's `when`. An action's `verbs`, `words` and `with` would never match.",
        with_hall!("  dark_when: []\n"),
    ),
    error(
        "conflicting-keys",
        "Two keys cannot be given together.",
        "Among them are `dark` and `dark_when`, `words` and `with`, `fail_text` and `failText`, and `open` and \
         `locked` both true. A condition or an effect has exactly one key.",
        with_hall!("  dark: true\n  dark_when: [{flag: night}]\n"),
    ),
    error(
        "invalid-id",
        "An id has a character that ids cannot have.",
        "An id is letters of any script, digits, `_` and `-`. The words that players see go in `name`.",
        with_hall!("# items.yaml\n- id: brass key\n"),
    ),
    error(
        "reserved-id",
        "A room, an item or a door has an id that means something else in commands.",
        "Players can always name a thing by its id, so it cannot be a direction, `it`, or a word that commands \
         skip: `to`, `with`, `on`, `at`, `the`, `a`, `an`, `into`, `from` and `about`. In format 2, `other` is \
         no thing's id, and `here` no room's.",
        with_hall!("- id: north\n  name: The North\n  description: Snow.\n"),
    ),
    error(
        "duplicate-id",
        "Two things have the same id.",
        "Ids that differ only in case, or in how an accent is stored, count as the same; so do flags. Items and \
         doors share their ids, as do counters and timers, and every other kind has its own.",
        with_hall!("- id: Hall\n  name: Great Hall\n  description: A colder hall.\n"),
    ),
    error(
        "unknown-room",
        "A reference names no room.",
        "A reference is the room's `id`, in the same case, and not its `name`.",
        with_hall!("  exits:\n    north: hal\n"),
    ),
    error(
        "unknown-item",
        "A reference names no item.",
        "Every item needs an entry in `items.yaml`, even one that only a recipe produces. Where a door may stand \
         too, this code covers both.",
        with_hall!("  items: [troch]\n# items.yaml\n- id: torch\n"),
    ),
    error(
        "unknown-door",
        "A `door_id` names no door.",
        "Every door needs an entry in `doors.yaml`.",
        with_hall!("  exits:\n    north: {to: hall, door_id: gate}\n"),
    ),
    error(
        "unknown-counter",
        "A reference names no counter.",
        "Unlike flags, counters are declared, under `counters` in `world.yaml`.",
        with_hall!("  dark_when: [{counter: {name: oil, at_most: 0}}]\n"),
    ),
    error(
        "unknown-quest",
        "`quest_done` names no quest.",
        "Every quest needs an entry in `quests.yaml`.",
        with_hall!("  dark_when: [{quest_done: snuff_candles}]\n"),
    ),
    error(
        "unknown-ending",
        "`end` names no ending.",
        "Every ending needs an entry in `endings.yaml`.",
        with_hall!("  actions:\n    - verbs: [sleep]\n      effects: [{end: frozen}]\n"),
    ),
    error(
        "unknown-timer",
        "A reference names no timer.",
        "Every timer needs an entry in `timers.yaml`.",
        with_new_hall!("  dark_when: [{expired: candle}]\n"),
    ),
    error(
        "unknown-topic",
        "`discussed` names no topic.",
        "A topic is defined among the `topics` of a person, or of another topic.",
        with_new_hall!("  dark_when: [{discussed: curfew}]\n"),
    ),
    error(
        "unknown-tag",
        "`any` or `every` names a tag that nothing has.",
        "A tag is made by listing it in the `tags` of an item or a door.",
        with_new_hall!("  dark_when: [{open: {any: shutter}}]\n"),
    ),
    error(
        "endless-goto",
        "The `on_enter` of a room can send the player back to that room.",
        "Directly, or by way of other rooms. `on_enter` runs each time the player comes, so the move might never end. \
         Move one `goto` to an event, which runs once a move at most.",
        with_new_hall!("  on_enter: {effects: [{goto: hall}]}\n"),
    ),
    error(
        "wrong-kind",
        "A reference names the wrong kind of thing.",
        "Only a switchable item can be switched, only a container holds things, only a door or an openable \
         container opens, and a door cannot be carried.",
        with_hall!("  dark_when: [{switched_on: rock}]\n# items.yaml\n- id: rock\n"),
    ),
    error(
        "circular-condition",
        "`here` is used where what is present depends on it.",
        "What is present depends on the light and on hidden exits, so neither `dark_when` nor a hidden exit's \
         `requires` can ask. Nor can `dark_when` have `lit`. Use `has` or `at`.",
        with_hall!("  dark_when: [{not: {here: candle}}]\n# items.yaml\n- id: candle\n"),
    ),
    error(
        "duplicate-placement",
        "An item starts in two places.",
        "Each item exists once. For two alike, define two items and give them the same `name`.",
        with_hall!("  items: [coin, coin]\n# items.yaml\n- id: coin\n"),
    ),
    error(
        "container-cycle",
        "A container starts inside itself.",
        "Directly, or by way of others.",
        with_hall!("# items.yaml\n- id: bag\n  container: {items: [box]}\n- id: box\n  container: {items: [bag]}\n"),
    ),
    error(
        "duplicate-combination",
        "A pair of things has two recipes.",
        "The order of `a` and `b` does not matter. For several outcomes, give one of the two things actions that \
         have `with` and `requires`.",
        with_hall!(
            "# items.yaml\n- id: flint\n- id: steel\n# combinations.yaml\n- {a: flint, b: steel, response: Sparks.}\n- {a: steel, b: flint, response: More sparks.}\n"
        ),
    ),
    error(
        "self-combination",
        "A recipe combines a thing with itself.",
        "For `use` of one thing, give it an action.",
        with_hall!("# items.yaml\n- id: flint\n# combinations.yaml\n- {a: flint, b: flint, response: Sparks.}\n"),
    ),
];
