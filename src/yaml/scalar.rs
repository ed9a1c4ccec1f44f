//! What a scalar means under YAML 1.2's core schema, and how to write text as one.

#[derive(Clone, Copy)]
pub struct Scalar<'a> {
    pub text: &'a str,
    /// Written without quotes, `|` or `>`. Only such a scalar can be anything but text.
    pub plain: bool,
}

impl Scalar<'_> {
    pub fn is_null(self) -> bool {
        self.plain && matches!(self.text, "" | "~" | "null" | "Null" | "NULL")
    }

    pub fn boolean(self) -> Option<bool> {
        match self.text {
            "true" | "True" | "TRUE" if self.plain => Some(true),
            "false" | "False" | "FALSE" if self.plain => Some(false),
            _ => None,
        }
    }

    /// The booleans that YAML 1.1 had and 1.2 reads as text.
    pub fn old_boolean(self) -> Option<bool> {
        match self.text {
            "yes" | "Yes" | "YES" | "on" | "On" | "ON" if self.plain => Some(true),
            "no" | "No" | "NO" | "off" | "Off" | "OFF" if self.plain => Some(false),
            _ => None,
        }
    }

    /// Every whole number that the format allows is exact as a float.
    pub fn number(self) -> Option<f64> {
        let in_radix = |prefix, radix| u64::from_str_radix(self.text.strip_prefix(prefix)?, radix).ok();
        let decimal = || self.text.parse::<f64>().ok().filter(|number| number.is_finite());
        in_radix("0x", 16).or(in_radix("0o", 8)).map(|whole| whole as f64).or_else(decimal).filter(|_| self.plain)
    }
}

/// Whether `source`, which is how `text` is written, is in double quotes. The lines below `>` may start with one too.
pub fn is_double_quoted(source: &str, text: &str) -> bool {
    source.starts_with('"') && !source.split_whitespace().eq(text.split_whitespace())
}

/// One line of `text` in whichever quotes need fewer escapes.
pub fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) { format!("'{}'", text.replace('\'', "''")) } else { format!("\"{text}\"") }
}

/// An id as it must be written to be read back as that id.
pub fn written(id: &str) -> String {
    if (Scalar { text: id, plain: true }).is_null() || id.starts_with('-') { quoted(id) } else { id.into() }
}
