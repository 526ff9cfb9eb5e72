//! A hint to fetch memory, where safe code can give one.

use fearless_simd::Simd;

/// A strip reads more rows at once than the processor's own prefetcher follows.
#[inline(always)]
pub(super) fn prefetch<S: Simd>(simd: S, byte: &u8) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(_sse2: Sse2, byte: &u8) {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(byte).cast());
            }
        );
        hint(sse2, byte);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, byte);
}
