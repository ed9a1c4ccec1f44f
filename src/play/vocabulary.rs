//! The words that count as adjectives wherever they stand in a description.

/// By kind, as `docs/playing.md` lists them.
pub const VOCABULARY: [(&str, &str); 4] = [
    (
        "Materials",
        "aluminium aluminum bamboo bone brass brick bronze canvas cedar clay cloth concrete copper crystal ebony \
         glass gold golden granite iron ivory jade leather mahogany marble metal metallic oak oaken obsidian paper \
         pewter pine plastic rubber silk silver slate steel stone teak timber tin velvet walnut wicker wood wooden \
         woolen woollen",
    ),
    (
        "Colours",
        "amber azure beige black blue brown crimson dark gray green grey indigo orange pale pink purple red scarlet \
         turquoise violet white yellow",
    ),
    (
        "Sizes",
        "big broad enormous giant great heavy high huge large little long low massive narrow round short slender \
         small square tall thick thin tiny vast wide",
    ),
    (
        "Conditions",
        "ancient arched barred battered bent broken burnt carved charred clean cracked damp dented dirty dusty faded \
         flimsy frosted gilded hidden modern mossy new old ornate painted plain polished reinforced rickety rotten \
         rotting rough rusted rusty scorched scratched secret shiny smooth solid splintered stained stout strong \
         studded sturdy tarnished warped weathered wet worn",
    ),
];

pub fn built_in_words() -> impl Iterator<Item = &'static str> {
    VOCABULARY.iter().flat_map(|(_, words)| words.split(' '))
}
