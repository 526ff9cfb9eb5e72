//! A hint to the processor, for reads that its own prefetcher does not foresee.

use fearless_simd::Simd;

/// Fetches the memory `distance` bytes past `byte` into the cache. There need not be any.
#[inline(always)]
pub(crate) fn prefetch<S: Simd>(simd: S, byte: &u8, distance: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(_sse2: Sse2, byte: &u8, distance: usize) {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(byte).wrapping_add(distance).cast());
            }
        );
        hint(sse2, byte, distance);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, byte, distance);
}
