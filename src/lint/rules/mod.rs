//! One file for each rule, and one line here to register it.

macro_rules! register {
    ($($rule:ident,)*) => {
        $(mod $rule;)*
        pub const ALL: &[&super::Rule] = &[$(&$rule::RULE),*];
    };
}

register! {
    // Map
    unreachable_room,
    one_way_exit,
    door_mismatch,
    unused_door,
    never_hidden_exit,

    // Puzzles
    unobtainable_item,
    key_behind_own_door,
    no_light_source,
    impossible_combination,
    impossible_condition,
    uncompletable_quest,
    unreachable_ending,
    no_winning_ending,
    instant_ending,
    produces_placed_item,
    consumes_unchecked_item,
    shadowed_action,
    bypassed_action,
    unmatchable_action,

    // Names
    flag_never_set,
    flag_never_read,
    counter_never_read,
    unused_item,
    unused_switch,
    ambiguous_name,
    duplicate_room_name,
    unused_fail_text,

    // Files
    truncated_text,
    stray_file,
    yaml11_boolean,
    curly_quotes,
    unused_ignore,

    // Loading
    unknown_rule,

    // Proofs
    unwinnable,
    dead_end,
    careless_dead_end,
    bypassed_need,
    never_reached,
    unproven,
}
