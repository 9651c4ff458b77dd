use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{receive, send_all};
use crate::formats::stones::StoneDraft;
use crate::listings::stones::StoneMethod;
use crate::listings::{self, Line, Notation};
use crate::tournament::methods::Method;

#[wasm_bindgen(js_name = stoneListing)]
pub fn stone_listing(
    draft: Ts<StoneDraft>,
    method: Ts<StoneMethod>,
    notation: Ts<Notation>,
) -> Result<Vec<Ts<Line>>, JsValue> {
    let (rules, pile) = receive(draft)?.validate()?;
    send_all(&listings::stones::listing(&rules, pile, receive(method)?, receive(notation)?))
}

#[wasm_bindgen(js_name = tournamentListing)]
pub fn tournament_listing(method: Ts<Method>, notation: Ts<Notation>) -> Result<Vec<Ts<Line>>, JsValue> {
    send_all(&listings::tournament::listing(receive(method)?, receive(notation)?))
}
