//! One file for each rule. The modules are spelled out, since `cargo fmt` does not follow those that a macro declares.

mod ambiguous_name;
mod bypassed_action;
mod bypassed_need;
mod careless_dead_end;
mod consumes_unchecked_item;
mod counter_never_read;
mod curly_quotes;
mod dead_end;
mod door_mismatch;
mod duplicate_room_name;
mod flag_never_read;
mod flag_never_set;
mod impossible_combination;
mod impossible_condition;
mod instant_ending;
mod key_behind_own_door;
mod missing_gender;
mod missing_message;
mod never_hidden_exit;
mod never_reached;
mod no_light_source;
mod no_winning_ending;
mod one_way_exit;
mod produces_placed_item;
mod route_jumps;
mod shadowed_action;
mod stray_file;
mod timer_never_started;
mod too_heavy;
mod topic_never_opens;
mod truncated_text;
mod uncompletable_quest;
mod unindented_line;
mod unknown_rule;
mod unmatchable_action;
mod unobtainable_item;
mod unproven;
mod unreachable_ending;
mod unreachable_room;
mod unused_door;
mod unused_fail_text;
mod unused_ignore;
mod unused_item;
mod unused_switch;
mod unused_tag;
mod unwinnable;
mod yaml11_boolean;

/// In the order of the reference page.
pub const ALL: &[&super::Rule] = &[
    // Map
    &unreachable_room::RULE,
    &one_way_exit::RULE,
    &door_mismatch::RULE,
    &unused_door::RULE,
    &never_hidden_exit::RULE,
    &route_jumps::RULE,
    // Puzzles
    &unobtainable_item::RULE,
    &too_heavy::RULE,
    &key_behind_own_door::RULE,
    &no_light_source::RULE,
    &impossible_combination::RULE,
    &impossible_condition::RULE,
    &topic_never_opens::RULE,
    &uncompletable_quest::RULE,
    &unreachable_ending::RULE,
    &no_winning_ending::RULE,
    &instant_ending::RULE,
    &produces_placed_item::RULE,
    &consumes_unchecked_item::RULE,
    &shadowed_action::RULE,
    &bypassed_action::RULE,
    &unmatchable_action::RULE,
    // Names
    &flag_never_set::RULE,
    &flag_never_read::RULE,
    &counter_never_read::RULE,
    &timer_never_started::RULE,
    &unused_item::RULE,
    &unused_switch::RULE,
    &unused_tag::RULE,
    &missing_gender::RULE,
    &ambiguous_name::RULE,
    &duplicate_room_name::RULE,
    &unused_fail_text::RULE,
    // Files
    &truncated_text::RULE,
    &stray_file::RULE,
    &missing_message::RULE,
    &yaml11_boolean::RULE,
    &curly_quotes::RULE,
    &unindented_line::RULE,
    &unused_ignore::RULE,
    // Loading
    &unknown_rule::RULE,
    // Proofs
    &unwinnable::RULE,
    &dead_end::RULE,
    &careless_dead_end::RULE,
    &bypassed_need::RULE,
    &never_reached::RULE,
    &unproven::RULE,
];
