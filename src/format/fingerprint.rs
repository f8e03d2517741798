//! Short names for text, which stay the same in every release.

/// Returns a name for some text that other text is very unlikely to share (FNV-1a).
pub fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
