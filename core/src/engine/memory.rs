//! Large tables that are read at random. All of the engine's `unsafe` is here.

use std::sync::atomic::AtomicU64;

/// A type for which all zero bits are a value.
///
/// # Safety
/// Implement it for no other type.
pub unsafe trait Zeroable {}
// SAFETY: every bit pattern is an integer.
unsafe impl Zeroable for u8 {}
// SAFETY: it has the representation of an integer.
unsafe impl Zeroable for AtomicU64 {}

/// Zeros that cost no time or memory until they are touched.
pub fn zeroed<T: Zeroable>(len: usize) -> Box<[T]> {
    // SAFETY: `Zeroable` promises that zeros are initialised values.
    let mut table = unsafe { Box::new_zeroed_slice(len).assume_init() };
    ask_for_huge_pages(&mut table);
    table
}

/// With small pages, nearly every probe would also miss the address-translation cache.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(table: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = table.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let whole = size_of_val(table).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole > 0 {
        // SAFETY: the range lies inside `table`, and this advice never changes its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), whole, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [T]) {}

/// Starts to fetch `item` into the cache, on processors that can be told to.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    let address = std::ptr::from_ref(item).cast::<i8>();
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch changes nothing, and every x86-64 processor has the instruction.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address, std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch changes nothing, and every AArch64 processor has the instruction.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly));
    }
    let _ = address;
}
