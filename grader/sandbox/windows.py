"""A Windows job object: the system ends the worker when the grader ends, however it ends."""

import contextlib
import ctypes
import struct
import sys
from collections.abc import Iterator
from ctypes import wintypes

assert sys.platform == "win32"

_EXTENDED_LIMITS = 9
_ACTIVE_PROCESS, _PROCESS_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x8, 0x100, 0x400, 0x2000
_SET_QUOTA_AND_TERMINATE = 0x101
_FOR_LIBRARIES = 1024  # megabytes


@contextlib.contextmanager
def job(pid: int, megabytes: int) -> Iterator[None]:
    """Hold a process in a job where it can start no other, and cannot exhaust the memory."""
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
    handle = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
    process = wintypes.HANDLE(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
    flags = _ACTIVE_PROCESS | _PROCESS_MEMORY | _NO_CRASH_DIALOG | _KILL_ON_CLOSE
    memory = min((megabytes + _FOR_LIBRARIES) << 20, sys.maxsize)
    # JOBOBJECT_EXTENDED_LIMIT_INFORMATION: the basic limits, I/O counters, then memory limits.
    limits = struct.pack("qqINNINII6Q4N", 0, 0, flags, 0, 0, 1, *[0] * 9, memory, 0, 0, 0)
    kernel.SetInformationJobObject(handle, _EXTENDED_LIMITS, limits, len(limits))
    kernel.AssignProcessToJobObject(handle, process)
    kernel.CloseHandle(process)
    try:
        yield
    finally:
        kernel.CloseHandle(handle)
