//! Where saves are kept.

/// It is given only keys that are safe as file names. Errors are reasons, in lower case.
pub trait Store: Send {
    fn read(&self, key: &str) -> Result<Option<String>, String>;
    /// Must leave the old save whole if it fails.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Unsaved>;
    fn remove(&mut self, key: &str);
    /// Of saves and of anything else that is there, newest first.
    fn keys(&self) -> Vec<String>;
    /// Starts a new transcript with `text`. Returns a way to add to it, and where it is if a player can go there.
    /// A store that has no files writes none.
    fn begin_transcript(&mut self, _text: &str) -> Result<(Writer, Option<String>), String> {
        Ok((Box::new(|_| Ok(())), None))
    }
}

pub type Writer = Box<dyn FnMut(&str) -> Result<(), String> + Send>;

pub enum Unsaved {
    /// Another name would do.
    Refused(String),
    Failed(String),
}

#[derive(Default)]
pub struct MemoryStore(Vec<(String, String)>);

impl Store for MemoryStore {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.0.iter().find(|(known, _)| known == key).map(|(_, text)| text.clone()))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Unsaved> {
        self.remove(key);
        self.0.push((key.into(), text.into()));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.retain(|(known, _)| known != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.iter().rev().map(|(key, _)| key.clone()).collect()
    }
}
