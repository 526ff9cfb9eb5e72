//! A hint to the processor, for reads that its own prefetcher does not foresee.

use fearless_simd::Simd;

/// Fetches the memory `distance` bytes past `place` into the cache. There need not be any.
#[inline(always)]
pub(crate) fn prefetch<S: Simd, T>(simd: S, place: &T, distance: usize) {
    let byte = std::ptr::from_ref(place).cast::<u8>();
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(_sse2: Sse2, byte: *const u8, distance: usize) {
                _mm_prefetch::<_MM_HINT_T0>(byte.wrapping_add(distance).cast());
            }
        );
        hint(sse2, byte, distance);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, byte, distance);
}

/// For a loop that reads straight through memory, and calls this for each cache line. It fetches from
/// the next few pages in turn, which a core does half again as fast as one page after another.
#[inline(always)]
pub(crate) fn prefetch_pages<S: Simd, T>(simd: S, place: &T) {
    const LINE: usize = 64;
    const PAGE: usize = 4096;
    const PAGES: usize = 4;
    let offset = std::ptr::from_ref(place).addr() % (PAGES * PAGE);
    let in_turn = offset / LINE % PAGES * PAGE + offset / (PAGES * LINE) * LINE;
    prefetch(simd, place, PAGES * PAGE - offset + in_turn);
}
