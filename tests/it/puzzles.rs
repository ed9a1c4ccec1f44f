//! What the puzzle chart shows as needed.

use crate::support::Folder;

/// Each box as `LABEL < NEEDED, ... | ONE OF, ...`, without numbers and captions. `room:` gives a room its id and name.
fn chart(pack: &str) -> Vec<String> {
    let spell_out = |line: &str| match line
        .trim()
        .strip_prefix("- {room: ")
        .and_then(|rest| rest.split_at_checked(rest.find([',', '}'])?))
    {
        Some((id, rest)) => format!("- {{id: {id}, name: {id}, description: x{rest}\n"),
        None => format!("{}\n", line.trim()),
    };
    let text = Folder::pack(&pack.lines().map(spell_out).collect::<String>()).run(&["map", "--puzzles"]).stdout;
    let names = |list: &str| Vec::from_iter(list.split(", ").filter_map(|it| Some(it.split_once(' ')?.1))).join(", ");
    let mut boxes: Vec<String> = Vec::new();
    for line in text.replace("\n            ", " ").lines().skip(2).map(str::trim) {
        match (line.strip_prefix("after one of "), line.strip_prefix("after "), boxes.last_mut()) {
            (Some(list), _, Some(last)) => *last += &format!(" | {}", names(list)),
            (_, Some(list), Some(last)) => *last += &format!(" < {}", names(list)),
            _ if line.starts_with(char::is_numeric) => boxes.push(names(line.split(" (").next().unwrap())),
            _ => {}
        }
    }
    boxes
}

fn guarded_keep(guard: &str) -> Vec<String> {
    chart(&format!(
        "# rooms.yaml
        - {{room: gate, items: [pass], exits: {{north: keep}}, actions: [{{{guard}}}]}}
        - {{room: keep}}
        # items.yaml
        - id: pass"
    ))
}

#[test]
fn a_guard_on_a_walk_is_a_puzzle_if_no_spelling_gets_round_it() {
    let needed = ["pass", "reach keep < pass"];
    assert_eq!(guarded_keep("verbs: [north], requires: [{has: pass}], continue: true, fail_text: No."), needed);
    assert_eq!(guarded_keep("verbs: [North], requires: [{not: {has: pass}}], response: No."), needed);
    assert_eq!(guarded_keep("verbs: [go], words: [north], requires: [{not: {has: pass}}], response: No."), needed);
    assert_eq!(guarded_keep("verbs: [n], requires: [{not: {has: pass}}], response: No."), [""; 0]);
}

#[test]
fn a_way_in_that_is_opened_from_inside_is_no_way_in() {
    let pack = "
        # rooms.yaml
        - {room: hall, items: [troll], exits: {east: {to: maze, requires: [{not: {here: troll}}]}, west: {to: den, requires: [{flag: broken}]}}}
        - {room: maze, exits: {west: hall, north: den}}
        - {room: den, exits: {south: maze}, actions: [{verbs: [shout], effects: [{set: broken}]}]}
        # items.yaml
        - {id: troll, portable: false, actions: [{verbs: [kill], effects: [{remove: troll}]}]}";
    assert_eq!(
        chart(pack),
        ["troll gone", "reach maze < troll gone", "broken < maze", "reach west from hall < broken"]
    );
}

#[test]
fn of_two_doors_only_those_that_can_open_are_drawn() {
    let pack = |key: &str| {
        format!(
            "# rooms.yaml
            - {{room: hall, items: [pin, bar], exits: {{east: {{to: vault, door_id: red}}, west: {{to: vault, door_id: blue}}}}}}
            - {{room: vault}}
            # doors.yaml
            - {{id: red, description: x, locked: true, key: pin}}
            - {{id: blue, description: x, locked: true{key}}}
            # items.yaml
            - id: pin
            - id: bar"
        )
    };
    assert_eq!(chart(&pack("")), ["pin", "red < pin", "reach vault < red"]);
    assert_eq!(chart(&pack(", key: bar")).last().unwrap(), "reach vault | red, blue");
}

#[test]
fn a_room_below_a_chute_is_no_way_into_the_area_above() {
    let pack = "
        # rooms.yaml
        - {room: hall, items: [rope, pass], exits: {up: {to: loft, requires: [{has: rope}]}, down: {to: pit, requires: [{has: pass}]}}}
        - {room: loft, exits: {down: pit}}
        - {room: pit}
        # items.yaml
        - id: rope
        - id: pass";
    let boxes = chart(pack);
    assert!(
        boxes.contains(&"reach loft < rope".into()) && boxes.contains(&"reach pit | pass, loft".into()),
        "{boxes:?}"
    );
}

#[test]
fn what_a_step_undoes_has_to_be_done_again() {
    let pack = "
        # rooms.yaml
        - {room: hall, items: [bell, candle, match]}
        # items.yaml
        - id: match
        - {id: bell, actions: [{verbs: [ring], effects: [{set: rung}, {switch_off: candle}]}]}
        - {id: candle, switchable: true, switched_on: true, actions: [{verbs: [light, switch on, use], requires: [{has: match}], effects: [{switch_on: candle}], fail_text: No.}]}
        # endings.yaml
        - {id: won, outcome: win, text: x, when: [{flag: rung}, {switched_on: candle}]}";
    let boxes = chart(pack);
    assert_eq!(boxes[boxes.len() - 2..], ["candle on again < candle, match", "Win: won < rung, candle on again"]);
    assert!(
        !chart(&pack.replace("light, switch on, use", "light")).contains(&"match".into()),
        "`switch on` needs no match"
    );
}

#[test]
fn what_cannot_be_carried_through_has_to_be_sent() {
    let pack = "
        # rooms.yaml
        - {room: top, items: [lamp, basket], exits: {down: {to: pit, requires: [{not: {has: lamp}}]}}, actions: [{verbs: [lower], effects: [{move: {item: basket, room: pit}}]}]}
        - {room: pit, dark: true}
        # items.yaml
        - {id: lamp, light: true}
        - {id: basket, portable: false, container: {}}";
    assert_eq!(chart(pack).last().unwrap(), "reach pit < basket in pit, light");
}

#[test]
fn a_step_does_not_wait_for_its_own_result() {
    let pack = "# world.yaml
        {format: 2, title: T, start: hall, player: {wears: [hat]}}
        # rooms.yaml
        - {room: hall, items: [egg]}
        # items.yaml
        - {id: hat, wearable: true}
        - {id: egg, actions: [{verbs: [take], once: true, effects: [{give: egg}]}]}
        # timers.yaml
        - {id: tide, turns: 3, running: true, effects: [{set: low}, {start: tide}]}
        # endings.yaml
        - {id: won, outcome: win, text: W., when: [{has: egg}, {flag: low}, {not: {wearing: hat}}]}";
    let expected = [
        "hat",
        "tide",
        "hat taken off < hat",
        "\"take egg\"",
        "egg < \"take egg\"",
        "low < tide",
        "Win: won < hat taken off, egg, low",
    ];
    assert_eq!(chart(pack), expected);
}

#[test]
fn a_guard_on_an_item_is_drawn_though_another_action_hears_anything() {
    let pack = "# world.yaml
        {format: 2, title: T, start: hall, actions: [{verbs: [take, rub], target: anything, requires: [{flag: x}], response: R.}]}
        # rooms.yaml
        - {room: hall, items: [bun], actions: [{verbs: [pay], effects: [{set: paid}]}]}
        # items.yaml
        - {id: bun, actions: [{verbs: [take], requires: [{flag: paid}], continue: true, fail_text: Pay.}]}
        # endings.yaml
        - {id: won, outcome: win, text: W., when: [{has: bun}]}";
    assert_eq!(chart(pack), ["paid", "bun < paid", "Win: won < bun"]);
}

#[test]
fn buying_does_not_wait_for_having_paid() {
    let pack = "# world.yaml
        {format: 2, title: T, start: shop}
        # rooms.yaml
        - {room: shop, items: [bun]}
        # items.yaml
        - {id: bun, actions: [{verbs: [buy], effects: [{set: paid}, {give: bun}]}, {verbs: [take], requires: [{not: {flag: paid}}], response: No.}]}
        # endings.yaml
        - {id: won, outcome: win, text: W., when: [{has: bun}]}";
    assert_eq!(chart(pack)[..2], ["\"buy bun\"", "paid < \"buy bun\""]);
}
