use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

use crate::Budget;

const MS_BETWEEN_REPORTS: f64 = 80.0;

/// How long a job may take, and whom it tells of its progress. The job consumes it.
#[wasm_bindgen]
pub struct Pace {
    limit_ms: f64,
    on_progress: Option<Function>,
}

#[wasm_bindgen]
impl Pace {
    #[wasm_bindgen(constructor)]
    pub fn new(limit_ms: f64, on_progress: Option<Function>) -> Self {
        Self { limit_ms, on_progress }
    }
}

impl Pace {
    pub fn budget(self) -> Budget<'static> {
        let start = Date::now();
        let mut reported = start;
        Budget::new(move |done| {
            let now = Date::now();
            if let Some(report) = self.on_progress.as_ref().filter(|_| now - reported > MS_BETWEEN_REPORTS) {
                reported = now;
                // A lost report is no reason to lose the answer.
                let _ = report.call1(&JsValue::UNDEFINED, &done.into());
            }
            now - start < self.limit_ms
        })
    }
}
