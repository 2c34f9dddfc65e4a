"""How this process uses memory."""

import ctypes
import platform


def return_large_buffers() -> None:
    """Left alone, glibc keeps a freed reply's megabytes for reuse, once for each thread."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(-3, 128 * 1024)  # M_MMAP_THRESHOLD
        mallopt(-8, 1)  # M_ARENA_MAX; Python's threads take turns anyway
