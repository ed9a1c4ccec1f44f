//! The functions that a published page's script calls. Each only converts: what it returns as text is JSON.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::console::{Outlook, Store, Unsaved};
use crate::page::{Player, Story};

#[wasm_bindgen]
extern "C" {
    /// The `Shelf` of `web/src/shelf.ts`, which never fails.
    #[derive(Clone)]
    pub type Shelf;
    #[wasm_bindgen(method)]
    fn get(this: &Shelf, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn set(this: &Shelf, key: &str, text: &str);
    #[wasm_bindgen(method)]
    fn delete(this: &Shelf, key: &str);
    #[wasm_bindgen(method, js_name = newestFirst)]
    fn newest_first(this: &Shelf) -> Vec<String>;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

impl Store for Shelf {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.get(key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Unsaved> {
        self.set(key, text);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.delete(key);
    }

    fn keys(&self) -> Vec<String> {
        self.newest_first()
    }
}

#[wasm_bindgen]
pub struct Engine {
    player: Player,
    opening: String,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(story: &[u8], shelf: Shelf) -> Result<Self, JsError> {
        let (player, opening) = Player::open(Story::from_bytes(story).map_err(fault)?, shelf);
        Ok(Self { player, opening: json(opening) })
    }

    pub fn opening(&mut self) -> String {
        std::mem::take(&mut self.opening)
    }

    pub fn submit(&mut self, line: &str) -> String {
        json(self.player.submit(line))
    }

    pub fn tap(&mut self, line: &str) -> String {
        json(self.player.tap(line))
    }

    pub fn keep(&mut self) {
        self.player.keep();
    }

    /// For [`think`].
    pub fn inquiry(&self) -> Result<Vec<u8>, JsError> {
        postcard::to_allocvec(&self.player.inquiry()).map_err(fault)
    }

    /// Takes what [`think`] returned, or else says whether the player stopped it.
    pub fn advise(&mut self, outlook: Option<Vec<u8>>, was_stopped: bool) -> Result<String, JsError> {
        let outlook = outlook.map(|bytes| postcard::from_bytes(&bytes)).transpose().map_err(fault)?;
        Ok(json(self.player.advise(outlook.unwrap_or(if was_stopped {
            Outlook::Interrupted
        } else {
            Outlook::Unknown
        }))))
    }

    pub fn panes(&self) -> String {
        json(self.player.panes())
    }

    pub fn chart(&self) -> String {
        json(self.player.chart())
    }

    pub fn taps(&self, thing: usize) -> String {
        json(self.player.taps(thing))
    }

    pub fn complete(&self, line: &str) -> String {
        json(self.player.complete(line))
    }

    pub fn commands(&self) -> String {
        json(self.player.commands())
    }

    pub fn saves(&self) -> String {
        json(self.player.saves())
    }

    #[wasm_bindgen(js_name = exportSave)]
    pub fn export_save(&self, key: &str) -> String {
        json(self.player.export(key))
    }

    #[wasm_bindgen(js_name = importSave)]
    pub fn import_save(&mut self, file_name: &str, text: &str) -> String {
        json(self.player.import(file_name, text))
    }

    pub fn transcript(&self) -> String {
        json(self.player.transcript())
    }
}

/// Runs the prover for a hint, in a worker.
#[wasm_bindgen]
pub fn think(story: &[u8], inquiry: &[u8]) -> Result<Vec<u8>, JsError> {
    let deadline = now() + crate::console::HINT_PATIENCE.as_secs_f64() * 1000.0;
    let (story, inquiry) = (Story::from_bytes(story).map_err(fault)?, postcard::from_bytes(inquiry).map_err(fault)?);
    postcard::to_allocvec(&story.outlook(&inquiry, &|| now() > deadline)).map_err(fault)
}

/// Only a map with keys that are no text or number could fail, and there is none.
fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

fn fault(error: postcard::Error) -> JsError {
    JsError::new(&error.to_string())
}
