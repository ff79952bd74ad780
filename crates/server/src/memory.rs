//! Has glibc give freed memory back to the system. Other allocators do so by themselves.

#![cfg(all(target_os = "linux", target_env = "gnu"))]
#![expect(unsafe_code, reason = "these two calls take only numbers, and have no safe wrapper")]

use std::time::Duration;

/// Below a password hash's 19 MB, which each thread that had ever hashed would otherwise keep.
const MAPPED_APART: i32 = 16 << 20;
/// What a thread's heap keeps for its next use.
const KEPT_FREE: i32 = 4 << 20;
const TRIM_EVERY: Duration = Duration::from_secs(10);

pub fn give_back() {
    for (setting, bytes) in [(libc::M_MMAP_THRESHOLD, MAPPED_APART), (libc::M_TRIM_THRESHOLD, KEPT_FREE)] {
        unsafe { libc::mallopt(setting, bytes) };
    }
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(TRIM_EVERY);
            unsafe { libc::malloc_trim(0) };
        }
    });
}
