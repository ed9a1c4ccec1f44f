//! What must hold in every game, tried on seeded random packs. `SEEDS=0..5000` tries more.

use super::Game;
use super::modern::modernised;
use super::random::Random;
use super::translated::{in_german, with_synonyms, worded};
use crate::engine::{self, State};
use crate::model::{Op, Var, World};
use crate::play::memory::Group;
use crate::play::parse::{Intent, Pick};
use crate::play::understand::{Failure, Setting, Understood, understand};
use crate::play::{Grounding, Lexicon, SeenWords, Session, Style, Traced};
use crate::rules::{Happening, Move, Site};

/// Calls `check` in the states of a random walk through each of `seeds` packs. It must leave the game as it found it.
fn in_random_states(seeds: u64, mut check: impl FnMut(&mut Game, &Grounding, &mut Random, &str)) {
    let range = |text: String| text.split_once("..").map(|(from, to)| from.parse().unwrap()..to.parse().unwrap());
    for seed in std::env::var("SEEDS").ok().and_then(range).unwrap_or(0..seeds) {
        let mut random = Random::new(seed);
        let pack = match seed % 6 {
            0 | 2 => random.pack(),
            1 => modernised(&random.pack(), seed, 9),
            3 => with_synonyms(&modernised(&random.pack(), seed, 9), &mut random),
            _ => in_german(&modernised(&random.pack(), seed, 9), &mut random),
        };
        if crate::load::fixture(&pack).errors.iter().any(|error| error.code == "endless-goto") {
            continue;
        }
        let (mut game, world) = (Game::new(&pack), crate::load::fixture_world(&pack));
        let lexicon = Lexicon::new(&world);
        let grounding = Grounding::new(&world, &lexicon);
        for _ in 0..4 {
            if game.ending().is_some() {
                break;
            }
            check(&mut game, &grounding, &mut random, &format!("seed {seed}\n{pack}"));
            for _ in 0..4 {
                let moves = grounding.moves(game.session.state());
                let walks: Vec<_> = moves.iter().filter(|command| command.things.is_empty()).collect();
                let chosen = if random.0.bool() { random.0.choice(walks) } else { random.0.choice(&moves) };
                let spelled = chosen.map(|command| grounding.spell(game.session.state(), command)).unwrap_or_default();
                spelled.lines().for_each(|line| _ = game.say(line));
            }
        }
    }
}

fn after(world: &World, state: &State, command: &Move) -> State {
    let mut state = state.clone();
    assert!(engine::step(world, &mut state, command, &mut ()), "{command:?} is no move");
    state
}

/// Whether a `free` action answers it, which must change nothing.
fn is_free(world: &World, state: &State, command: &Move) -> bool {
    let mut after = state.clone();
    let is_free = command.actions.iter().any(|&action| world.actions[action].is_free)
        && !engine::step(world, &mut after, command, &mut ());
    assert!(!is_free || after == *state, "{command:?} is free, and changed something");
    is_free
}

fn listed_moves(world: &World, grounding: &Grounding, state: &State) -> Vec<Move> {
    Vec::from_iter(grounding.moves(state).into_iter().filter(|command| !is_free(world, state, command)))
}

/// The moves that `line` makes, with every answer to its questions.
fn moves_of(session: &Session, line: &str, picks: &[Pick]) -> Vec<Move> {
    let (present, group) = (session.view().present(), &Group::default());
    match understand(Setting { scope: session.scope(&present), group, picks }, line) {
        Ok(Understood { intent: Intent::Move(command), .. }) if command.counts() => vec![command],
        Err(Failure::Ask(question)) => {
            let answer = |&thing| moves_of(session, line, &[picks, &[Pick { at: question.at, thing }]].concat());
            question.options.iter().flat_map(answer).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn every_listed_move_is_made_by_its_spelling() {
    in_random_states(60, |game, grounding, _, pack| {
        let progress = game.session.progress().clone();
        for command in listed_moves(game.session.world(), grounding, &progress.state) {
            let expected = after(game.session.world(), &progress.state, &command);
            for spelled in
                [grounding.spell(&progress.state, &command), grounding.spell_for_player(&progress.state, &command)]
            {
                spelled.lines().for_each(|line| _ = game.say(line));
                assert!(*game.session.state() == expected, "`{spelled}` is not {command:?} in {pack}");
                assert_eq!(game.turn(), progress.turn + 1, "`{spelled}` in {pack}");
                game.session.resume(progress.clone());
            }
        }
    });
}

#[test]
fn every_typed_move_has_the_effect_of_a_listed_one() {
    let mut with_actions = 0;
    in_random_states(60, |game, grounding, random, pack| {
        let (world, state) = (game.session.world(), game.session.state());
        let listed: Vec<State> =
            listed_moves(world, grounding, state).iter().map(|command| after(world, state, command)).collect();
        let verbs: Vec<&str> = world.actions.values().map(|action| action.verbs[0].as_str()).collect();
        for _ in 0..150 {
            let mut line = random.line();
            if let Some(verb) = random.0.choice(&verbs).filter(|_| random.0.bool()) {
                line = format!("{verb} {}", line.split_once(' ').unwrap_or_default().1);
            }
            let line = worded(world, &line, random);
            for command in moves_of(&game.session, &line, &[]) {
                if is_free(world, state, &command) {
                    continue;
                }
                with_actions += usize::from(!command.actions.is_empty());
                assert!(
                    listed.contains(&after(world, state, &command)),
                    "`{line}` is {command:?} in {} of {pack}",
                    game.room()
                );
            }
        }
    });
    assert!(with_actions > 1000, "only {with_actions} lines met an action");
}

/// The relaxation looks for what changes a thing only among the commands on that thing.
#[test]
fn a_built_in_writes_only_the_variables_of_its_things() {
    let mut writes = 0;
    in_random_states(10, |game, grounding, _, pack| {
        let (world, state) = (game.session.world(), game.session.state());
        for call in grounding.moves(state).into_iter().filter_map(|made| made.builtin) {
            for rule in call.rules(world, state.room()).iter().filter(|rule| matches!(rule.site, Site::Thing(_))) {
                for thing in Op::writes(rule.ops()).iter().map(|write| write.var().and_then(Var::thing)) {
                    assert_eq!(thing, rule.does.things().next(), "{call:?} in {pack}");
                    writes += 1;
                }
            }
        }
    });
    assert!(writes > 100, "only {writes} writes were seen");
}

#[test]
fn use_x_on_y_equals_use_y_on_x() {
    let mut recipes = 0;
    in_random_states(40, |game, _, _, pack| {
        let (progress, present) = (game.session.progress().clone(), game.session.view().present());
        let ids: Vec<String> = present.iter().map(|&thing| game.session.world().thing_id(thing).to_string()).collect();
        for (x, y) in ids.iter().flat_map(|x| ids.iter().map(move |y| (x, y))).filter(|(x, y)| x < y) {
            let grammar = game.session.world().grammar();
            let lines =
                [(x, y), (y, x)].map(|(a, b)| format!("{} {a} {} {b}", grammar.verb_name("use"), grammar.preposition));
            // Order decides only between actions on both things, which go to X's first.
            let competing = moves_of(&game.session, &lines[0], &[]).iter().any(|command| command.actions.len() > 1);
            // A name such as "oil in lamp" may make the two one thing.
            if competing
                || lines.iter().any(|line| moves_of(&game.session, line, &[]).iter().all(|it| it.things.len() < 2))
            {
                continue;
            }
            let [forwards, backwards] = lines.map(|line| {
                let outcome = (game.say(&line), game.session.state().clone(), game.turn());
                game.session.resume(progress.clone());
                outcome
            });
            recipes += usize::from(forwards.0.contains("Made."));
            assert_eq!(forwards, backwards, "{x} and {y} in {pack}");
        }
    });
    assert!(recipes > 20, "only {recipes} recipes were followed");
}

#[test]
fn go_to_equals_its_single_steps() {
    let mut long_walks = 0;
    in_random_states(150, |game, _, random, pack| {
        let progress = game.session.progress().clone();
        let line = format!(
            "{} {}",
            if game.session.world().language().is_english() { "go to" } else { "geh zu" },
            random.room()
        );
        let reply = game.reply(&line);
        let travelled = game.session.progress().clone();
        let steps = game.session.trace().iter().filter_map(|traced| match traced.happening {
            Happening::Walked { way, .. } => Some(way.direction),
            Happening::Refused(call, _) => call.direction(),
            _ => None,
        });
        let steps: Vec<_> = steps.collect();
        let met_an_action = game
            .session
            .trace()
            .iter()
            .any(|it| matches!(it.happening, Happening::ActionRan(_) | Happening::ActionRefused(_)));
        game.session.resume(progress.clone());
        if reply.walked.is_empty() || met_an_action {
            return;
        }
        long_walks += usize::from(steps.len() > 1);
        steps.iter().for_each(|&direction| _ = game.say(&game.session.world().grammar().walk(direction)));
        assert!(*game.session.state() == travelled.state, "`{line}` is not {steps:?} in {pack}");
        assert_eq!(game.session.progress().memory.heading, travelled.memory.heading);
        assert_eq!(travelled.turn, progress.turn + 1);
        game.session.resume(progress);
    });
    assert!(long_walks > 5, "only {long_walks} walks had several steps");
}

#[test]
fn a_chain_equals_its_commands_one_by_one() {
    let (mut whole, mut stopped) = (0, 0);
    in_random_states(90, |game, grounding, random, pack| {
        let start = game.session.progress().clone();
        let is_english = game.session.world().language().is_english();
        let marks = if is_english {
            [". ", " then ", "; ", ", then ", "! "]
        } else {
            [". ", " dann ", "; ", " und dann ", "! "]
        };
        for _ in 0..6 {
            game.session.resume(start.clone());
            let (mut lines, mut replies, mut has_stopped) = (Vec::new(), Vec::new(), false);
            while lines.len() < 4 && !has_stopped && game.ending().is_none() {
                let (world, state) = (game.session.world(), game.session.state());
                let listed = random.0.choice(grounding.moves(state)).filter(|_| !random.chance(6));
                let line = listed
                    .map_or_else(|| worded(world, &random.line(), random), |it| grounding.spell_for_player(state, &it));
                let Some(line) = line.lines().next().map(String::from) else { continue };
                let reply = game.reply(&line);
                let is_refusal =
                    |it: &Traced| matches!(it.happening, Happening::Refused(..) | Happening::ActionRefused(_));
                has_stopped = reply.paragraphs.iter().any(|it| it.style == Style::Refusal)
                    || game.session.question().is_some()
                    || game.session.trace().iter().any(is_refusal);
                replies.extend(reply.paragraphs.into_iter().map(|it| it.text));
                lines.push(line);
            }
            let (one_by_one, steps) = (game.session.progress().clone(), game.session.history().steps().len());
            let wait = game.session.world().grammar().verb_name("wait").to_owned();
            let chain = lines.iter().chain(has_stopped.then_some(&wait)).fold(String::new(), |chain, line| {
                if chain.is_empty() { line.clone() } else { chain + random.0.choice(marks).unwrap() + line }
            });
            game.session.resume(start.clone());
            let reply = game.reply(&chain);
            let told =
                Vec::from_iter(reply.paragraphs.iter().map(|it| it.text.clone()).filter(|it| !is_abandonment(it)));
            assert_eq!(told, replies, "`{chain}` in {pack}");
            assert!(*game.session.progress() == one_by_one, "`{chain}` in {pack}");
            assert_eq!(game.session.history().steps().len(), steps, "`{chain}` in {pack}");
            *(if has_stopped { &mut stopped } else { &mut whole }) += 1;
        }
        game.session.resume(start);
    });
    assert!(whole > 50 && stopped > 50, "{whole} chains ran to their end, and {stopped} stopped");
}

fn is_abandonment(text: &str) -> bool {
    text.starts_with("Not done:") || text.starts_with("Nicht ausgeführt:")
}

#[test]
fn no_line_panics_and_undo_takes_any_back() {
    const ODD: [&str; 16] = [
        "\0",
        "\x1b[2J",
        "\u{202e}",
        "é",
        "e\u{301}",
        "İ",
        "ẞ",
        "𝄞",
        "[",
        "]",
        "\"",
        "?",
        "\t",
        "\u{a0}",
        "  ",
        "99999999999999999999999",
    ];
    in_random_states(40, |game, _, random, pack| {
        let start = game.session.progress().clone();
        game.session.resume(start.clone());
        let mut seen_words = SeenWords::default();
        for _ in 0..60 {
            let mut line = if random.chance(20) { random.line().repeat(random.0.usize(..40)) } else { random.line() };
            for _ in 0..random.0.usize(..3) {
                let mark = random.0.choice([", ", ". ", " and ", " then ", ",", ".", " oops ", "\""]).unwrap();
                line = [line, random.line()].join(mark);
                if let Some(at) = random.0.choice(Vec::from_iter(line.match_indices(' ').map(|it| it.0))) {
                    line.insert_str(at, mark);
                }
            }
            line = worded(game.session.world(), &line, random);
            for _ in 0..random.0.usize(..3) * random.0.usize(..2) {
                let at = line.floor_char_boundary(random.0.usize(..=line.len()));
                match random.0.usize(..4) {
                    0 => line.truncate(at),
                    1 => line.insert(at, random.0.char(..)),
                    2 => line = line[at..].to_uppercase(),
                    _ => line.insert_str(at, ODD[random.0.usize(..ODD.len())]),
                }
            }
            let completions = seen_words.complete(&game.session, &line);
            assert!(line.is_char_boundary(completions.start));
            let reply = game.reply(&line);
            seen_words.learn(&game.session, &line, &reply);
            let text = reply.text();
            assert!(
                !text.is_empty() && !text.contains(crate::words::steers_terminal),
                "{line:?} gave {text:?} in {pack}"
            );
        }
        game.say("");
        let undo = game.session.world().grammar().verb_name("undo").to_owned();
        while !game.session.history().steps().is_empty() {
            game.say(&undo);
        }
        assert!(*game.session.state() == start.state && game.turn() == start.turn, "{pack}");
    });
}

#[test]
fn words_that_are_a_filler_or_a_pronoun_hide_no_move() {
    let pack = "
        # world.yaml
        {format: 2, title: T, start: hall, actions: [{verbs: [enter], words: [her], effects: [{set: p}]}]}
        # rooms.yaml
        - {id: hall, name: Hall, description: Bare., items: [hat, boat]}
        # items.yaml
        - {id: hat, wearable: true, actions: [{verbs: [turn], words: ['on'], response: No.}]}
        - {id: boat, gender: feminine, portable: false, enterable: true}";
    let (mut game, world) = (Game::new(pack), crate::load::fixture_world(pack));
    let lexicon = Lexicon::new(&world);
    let grounding = Grounding::new(&world, &lexicon);
    game.check("take hat => You take the hat.\nx boat => You see...\nenter her => Done.");
    let state = game.session.state();
    let lines = Vec::from_iter(grounding.moves(state).iter().map(|made| grounding.spell(state, made)));
    assert!(["wear hat", "enter her"].iter().all(|line| lines.iter().any(|it| it == line)), "{lines:?}");
}
