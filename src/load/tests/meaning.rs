//! What a pack without errors means.

use super::hall;
use crate::load::fixture_world;
use crate::model::{Direction, Place, Text};

fn prose(text: &Text) -> &str {
    &text.parts[0].text
}

#[test]
fn file_order_is_yaml_then_yml_then_the_folder_in_byte_order() {
    let names = ["/b.yaml", "/a/z.yml", "/B.yaml", ".yml", "/a.yaml", ".yaml", "/empty.yaml"];
    let contents = ["- id: 6", "- id: 5", "- id: 3", "- id: 2", "- id: 4", "- id: 0\n- id: 1", ""];
    let pack: String = names.iter().zip(contents).map(|(name, text)| format!("# items{name}\n{text}\n")).collect();
    let world = fixture_world(&hall(&pack));
    assert_eq!(world.items.values().map(|item| item.id.as_str()).collect::<String>(), "0123456");
}

#[test]
fn scalars_are_taken_as_typed() {
    let room = "- {id: no, name: 1984, description: 1.50, actions: [{verbs: [true], words: [007, 0x1F]}]}";
    let world = fixture_world(&format!("# rooms.yaml\n{room}"));
    let (room, action) = (&world.rooms[world.start], world.actions.values().next().unwrap());
    assert_eq!([&*room.id, &room.name, prose(&room.description), &action.verbs[0]], ["no", "1984", "1.50", "true"]);
    assert_eq!(action.words.iter().map(|word| word.as_str()).collect::<Vec<_>>(), ["007", "0x1F"]);
}

#[test]
fn an_optional_key_with_no_value_is_absent() {
    let world = fixture_world(&hall(
        "  items:\n  dark: ~\n  dark_when: null\n  exits:\n    north:\n# items.yaml\n- {id: x_y-z, name: , portable: }",
    ));
    let (room, item) = (&world.rooms[world.start], world.items.values().next().unwrap());
    assert!(room.dark.is_none() && room.exits.is_empty() && item.portable);
    assert_eq!((&*item.name, item.start), ("x y z", Place::Nowhere));
}

#[test]
fn old_booleans_are_understood() {
    let world =
        fixture_world(&hall("# items.yaml\n- {id: x, light: yes, portable: no, switchable: On, droppable: OFF}"));
    let item = world.items.values().next().unwrap();
    assert_eq!([item.light, item.portable, item.switchable, item.droppable], [true, false, true, false]);
}

#[test]
fn own_keys_win_over_merged_ones_and_earlier_merges_over_later() {
    let world = fixture_world(&hall(
        "# items.yaml\n- &x {id: x, name: X, light: true}\n- &y {id: y, name: Y, scenery: true}\n- {<<: [*x, *y], id: z}",
    ));
    let item = world.items.values().last().unwrap();
    assert_eq!((&*item.id, &*item.name, item.light, item.scenery, item.portable), ("z", "X", true, true, false));
}

#[test]
fn markers_around_one_document_are_harmless() {
    let world = fixture_world(&hall("# items.yaml\n%YAML 1.2\n---\n- id: x\n...\n---\n# doors.yaml\n---\n"));
    assert_eq!(world.items.len(), 1);
}

#[test]
fn each_kind_has_its_own_ids_in_any_script() {
    let rest = "  items: [hall, ключ, हिन्दी, cafe\u{301}]\n  dark_when: [flag: hall]\n# items.yaml\n[id: hall, id: ключ, id: हिन्दी, id: café]";
    let world = fixture_world(&hall(&format!("{rest}\n# events.yaml\n[id: hall, id: north]")));
    assert!(world.items.values().all(|item| item.start == Place::Room(world.start)));
}

#[test]
fn exits_are_in_compass_order_and_doors_know_their_rooms() {
    let world = fixture_world(&hall(
        "  exits: {out: hall, up: {to: yard, door_id: gate, type: door, failText: No.}, north: {to: hall, type: open}}\n\
         - {id: yard, name: Y, description: D}\n# doors.yaml\n- {id: gate, description: D, rooms: [yard]}",
    ));
    let exits = &world.rooms[world.start].exits;
    let directions: Vec<_> = exits.iter().map(|exit| exit.direction).collect();
    assert_eq!(directions, [Direction::North, Direction::Up, Direction::Out]);
    assert_eq!(prose(exits[1].fail_text.as_ref().unwrap()), "No.");
    let door = world.doors.values().next().unwrap();
    assert_eq!((&*door.name, door.rooms.len()), ("door", 2));
}

#[test]
fn a_container_is_openable_if_any_of_its_keys_says_so() {
    let starts_open = |container: &str| {
        let world = fixture_world(&hall(&format!("# items.yaml\n- {{id: x, container: {{{container}}}}}")));
        world.latch(world.things().next().unwrap()).map(|latch| latch.start == crate::model::LatchState::Open)
    };
    assert_eq!(["", "openable: false"].map(starts_open), [None; 2]);
    assert_eq!(["openable: true", "open: false", "locked: false", "key: x"].map(starts_open), [Some(false); 4]);
    assert_eq!(starts_open("open: true"), Some(true));
}
