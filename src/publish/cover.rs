//! The cover, as a page holds it.

use data_encoding::BASE64;

pub struct Cover {
    kind: &'static str,
    bytes: Vec<u8>,
}

impl Cover {
    /// `None` unless it is a PNG or JPEG image, whatever its name.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let signatures: [(_, &[u8]); _] = [("png", b"\x89PNG\r\n\x1a\n"), ("jpeg", b"\xff\xd8\xff")];
        let (kind, _) = signatures.into_iter().find(|(_, start)| bytes.starts_with(start))?;
        Some(Self { kind, bytes })
    }

    pub(super) fn url(&self) -> String {
        format!("data:image/{};base64,{}", self.kind, BASE64.encode(&self.bytes))
    }
}
