//! Bytes to text and back, for the encodings in which editors save.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How a file was stored, so that a fixed copy can be stored the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    /// A guess, good enough to show the line at fault and never to load it.
    Guessed,
}

/// A file's text. If it has a fault, the text is the best reading of the bytes.
pub struct Decoded {
    pub text: String,
    pub encoding: Encoding,
    /// An offset into `text`, and what is wrong there.
    pub fault: Option<(usize, String)>,
}

impl Decoded {
    pub fn new(mut bytes: Vec<u8>) -> Self {
        match bytes[..] {
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
                Self::guessed(String::new(), 0, "this file is saved as UTF-32")
            }
            [0xFF, 0xFE, ..] => Self::utf16(&bytes[2..], UTF_16LE, Encoding::Utf16Le),
            [0xFE, 0xFF, ..] => Self::utf16(&bytes[2..], UTF_16BE, Encoding::Utf16Be),
            [1..=0x7F, 0, 1..=0x7F, 0, ..] => Self::unmarked_utf16(&bytes, UTF_16LE),
            [0, 1..=0x7F, 0, 1..=0x7F, ..] => Self::unmarked_utf16(&bytes, UTF_16BE),
            [0xEF, 0xBB, 0xBF, ..] => {
                bytes.drain(..3);
                Self::utf8(bytes, Encoding::Utf8WithBom)
            }
            _ => Self::utf8(bytes, Encoding::Utf8),
        }
    }

    fn utf8(bytes: Vec<u8>, encoding: Encoding) -> Self {
        let error = match String::from_utf8(bytes) {
            Ok(text) => return Self { text, encoding, fault: None },
            Err(error) => error,
        };
        let at = error.utf8_error().valid_up_to();
        let (valid, rest) = error.as_bytes().split_at(at);
        let tail = WINDOWS_1252.decode_without_bom_handling(rest).0;
        let message = match tail.chars().next() {
            Some(letter) if !letter.is_control() => {
                format!("this file is not UTF-8: byte 0x{:02X} looks like `{letter}` saved as Windows-1252", rest[0])
            }
            _ => format!("this file is not UTF-8: byte 0x{:02X} is no character", rest[0]),
        };
        Self::guessed(String::from_utf8_lossy(valid).into_owned() + &tail, at, &message)
    }

    fn utf16(bytes: &[u8], codec: &'static encoding_rs::Encoding, encoding: Encoding) -> Self {
        match codec.decode_without_bom_handling(bytes) {
            (text, false) => Self { text: text.into_owned(), encoding, fault: None },
            (text, true) => {
                let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
                Self::guessed(text.into_owned(), at, "this UTF-16 file is damaged or cut short here")
            }
        }
    }

    fn unmarked_utf16(bytes: &[u8], codec: &'static encoding_rs::Encoding) -> Self {
        let text = codec.decode_without_bom_handling(bytes).0.into_owned();
        Self::guessed(text, 0, "this file looks like UTF-16 without a byte order mark")
    }

    fn guessed(text: String, at: usize, message: &str) -> Self {
        Self { text, encoding: Encoding::Guessed, fault: Some((at, message.into())) }
    }
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = || std::iter::once(0xFEFF).chain(text.encode_utf16());
        match self {
            Self::Utf8 | Self::Guessed => text.into(),
            Self::Utf8WithBom => ["\u{FEFF}", text].concat().into_bytes(),
            Self::Utf16Le => units().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => units().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_reads_back_what_it_wrote() {
        for encoding in [Encoding::Utf8, Encoding::Utf8WithBom, Encoding::Utf16Le, Encoding::Utf16Be] {
            let decoded = Decoded::new(encoding.encode("name: café 𝄞\r\n"));
            assert_eq!((&*decoded.text, decoded.encoding, decoded.fault), ("name: café 𝄞\r\n", encoding, None));
        }
    }

    #[test]
    fn a_windows_byte_is_named_with_its_letter() {
        let (at, message) = Decoded::new(b"caf\xE9".to_vec()).fault.unwrap();
        assert_eq!(at, 3);
        assert!(message.contains("0xE9 looks like `é`"), "{message}");
    }
}
