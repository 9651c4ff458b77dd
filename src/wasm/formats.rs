use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Sent, receive, send};
use crate::formats::judge_text;
use crate::formats::link::{self, Link};
use crate::tournament::draft::Draft;

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(text: &str) -> Sent<Link> {
    send(&link::read(text)?)
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(state: Ts<Link>) -> Result<String, JsValue> {
    Ok(link::write(&receive(state)?))
}

#[wasm_bindgen(js_name = readTournament)]
pub fn read_tournament(text: &str, repeat: bool) -> Sent<Draft> {
    send(&judge_text::read(text, repeat)?)
}
