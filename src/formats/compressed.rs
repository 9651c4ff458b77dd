//! Text as one word for a link: URL-safe base64 of zlib, whose checksum notices a link that was cut short.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

pub fn pack(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

/// `None` if it is damaged, or too long.
pub fn unpack(word: &str, most_bytes: usize) -> Option<String> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(word).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, most_bytes).ok()?).ok()
}
