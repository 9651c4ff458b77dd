//! Paints a stretch of the table as a picture, for when there are too many cells to draw each.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::receive;
use super::stones::StoneGame;

/// Pixels run left to right and then down, each standing for `per_pixel` positions.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    columns: u32,
    rows: u32,
    from: u64,
    /// Positions from here on are left clear.
    to: u64,
    per_pixel: u64,
    /// As red, green and blue. A pixel mixes them in the proportion of its positions.
    win: [u8; 3],
    lose: [u8; 3],
}

#[wasm_bindgen]
impl StoneGame {
    pub fn paint(&self, canvas: &CanvasRenderingContext2d, overview: Ts<Overview>) -> Result<(), JsValue> {
        let Overview { columns, rows, from, to, per_pixel, win, lose } = receive(overview)?;
        let to = to.min(self.solution.pile() + 1);
        let mut pixels = vec![[0; 4]; (columns * rows) as usize];
        for (pixel, start) in pixels.iter_mut().zip((from..to).step_by(per_pixel.max(1) as usize)) {
            let end = to.min(start + per_pixel.max(1));
            // The root keeps sparse losses visible.
            let share = (self.solution.losses_in(start, end) as f32 / (end - start) as f32).sqrt();
            let mix = |channel: usize| {
                (f32::from(win[channel]) * (1.0 - share) + f32::from(lose[channel]) * share) as u8
            };
            *pixel = [mix(0), mix(1), mix(2), u8::MAX];
        }
        let image =
            ImageData::new_with_u8_clamped_array_and_sh(Clamped(pixels.as_flattened()), columns, rows)?;
        canvas.put_image_data(&image, 0.0, 0.0)
    }
}
