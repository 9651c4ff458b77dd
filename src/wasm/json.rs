use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let message = |error: JsValue| String::from(error.unchecked_into::<js_sys::Error>().message());
    serde_wasm_bindgen::from_value(JSON::parse(text).map_err(message)?).map_err(|error| message(error.into()))
}

pub fn print(value: &impl Serialize) -> String {
    let text = serde_wasm_bindgen::to_value(value).ok().and_then(|value| JSON::stringify(&value).ok());
    text.map(String::from).unwrap_or_default()
}
