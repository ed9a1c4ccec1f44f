//! One file for each rule, and one line here to register it.

macro_rules! register {
    ($($rule:ident,)*) => {
        $(mod $rule;)*
        pub const ALL: &[&super::Rule] = &[$(&$rule::RULE),*];
    };
}

register! {
    // Map

    // Puzzles

    // Names

    // Files
    truncated_text,
    stray_file,
    yaml11_boolean,
    curly_quotes,
    unused_ignore,

    // Loading
    unknown_rule,

    // Proofs
}
