//! Quoting, so that a writer's text stays text in DOT, Mermaid and XML. Each takes lines made by `flatten`.

/// A quoted DOT string of these lines.
pub fn dot<S: AsRef<str>>(lines: &[S]) -> String {
    // Graphviz reads entities, and escapes such as `\N`, inside quotes.
    let quote = |line: &S| line.as_ref().replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", lines.iter().map(quote).collect::<Vec<_>>().join("\\n"))
}

/// A quoted Mermaid label of these lines.
pub fn mermaid<S: AsRef<str>>(lines: &[S]) -> String {
    let mut label = String::new();
    for line in lines {
        if !label.is_empty() {
            label += "<br>";
        }
        let letters: Vec<char> = line.as_ref().chars().collect();
        for (index, &letter) in letters.iter().enumerate() {
            let is_word = |index: usize| letters.get(index).is_some_and(|letter| letter.is_alphanumeric());
            let joins_words = "_-".contains(letter) && is_word(index.wrapping_sub(1)) && is_word(index + 1);
            // A line with `direction TB` anywhere in it is taken for that statement.
            let ends_direction = letter.is_whitespace() && label.ends_with("direction");
            // Labels are read as HTML, Markdown and TeX, and Mermaid keeps `ﬂ` and `¶` for its own escapes.
            if (letter.is_ascii_punctuation() && !",'?!()".contains(letter) && !joins_words)
                || "ﬂ¶".contains(letter)
                || ends_direction
            {
                label += &format!("#{};", u32::from(letter));
            } else {
                label.push(letter);
            }
        }
    }
    if label.is_empty() { "\" \"".into() } else { format!("\"{label}\"") }
}

/// The content of an XML element.
pub fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
