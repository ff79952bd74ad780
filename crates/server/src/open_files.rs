//! The limit on open files, which is also the limit on sockets.

/// Systems often start a program at 1,024 and allow it far more. Gives the limit, where there is one.
pub fn raise() -> Option<u64> {
    rlimit::increase_nofile_limit(u64::MAX).ok().filter(|&limit| limit < u64::MAX)
}
