//! What `boot/unpack.ts` calls. It goes without wasm-bindgen, whose allocator would outweigh the decoder.

#![allow(unsafe_code)]

/// Fills the `size` bytes that follow the packed ones.
///
/// # Safety
///
/// Both lie in memory that the caller has added to the module's own.
#[unsafe(export_name = "unpack")]
unsafe extern "C" fn unpack_after(start: *mut u8, packed_size: usize, size: usize) {
    let both = unsafe { core::slice::from_raw_parts_mut(start, packed_size + size) };
    let (packed, out) = both.split_at_mut(packed_size);
    crate::unpack(packed, out);
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
