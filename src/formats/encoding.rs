//! Which text encoding a file is in. The browser and the command line each bring their own
//! decoders, since tables for Korean would double the page's weight.

/// The encodings to try, in order and strictly, by their WHATWG labels.
pub fn candidates(bytes: &[u8]) -> &'static [&'static str] {
    // Without a mark, UTF-16 shows in the zero half of each digit and separator.
    let zeros =
        |parity: usize| bytes.iter().take(2_000).skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => &["utf-8"],
        [0xff, 0xfe, ..] => &["utf-16le"],
        [0xfe, 0xff, ..] => &["utf-16be"],
        _ if zeros(1) > zeros(0) + 2 => &["utf-16le"],
        _ if zeros(0) > zeros(1) + 2 => &["utf-16be"],
        // The label for CP949, which Korean Excel saves, is `euc-kr`.
        _ => &["utf-8", "euc-kr", "windows-1252"],
    }
}
