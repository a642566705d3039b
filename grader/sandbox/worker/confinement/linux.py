"""Confinement by the Linux kernel: Landlock for files, seccomp for the rest, and rlimits."""

import contextlib
import ctypes
import errno
import os
import resource
import signal
import socket
import struct
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from grader.sandbox.worker.confinement.paths import library_roots, without
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.protocol import FALLBACKS, Fallback

assert sys.platform == "linux"

# Everything else is refused: sockets, processes, signals, tracing, ownership, io_uring.
_SYSCALLS = """
read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
creat stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2
readlink readlinkat getdents getdents64 getcwd chdir fchdir umask fsync fdatasync ftruncate
mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 flock fadvise64
mmap munmap mremap mprotect madvise brk futex set_robust_list rseq membarrier
poll ppoll select pselect6 nanosleep clock_nanosleep pause sched_yield sched_getaffinity
rt_sigaction rt_sigprocmask rt_sigreturn rt_sigtimedwait sigaltstack restart_syscall
clock_gettime clock_getres gettimeofday time times getrusage getrandom getrlimit uname sysinfo
getpid getppid gettid getuid geteuid getgid getegid exit exit_group
""".split()  # noqa: SIM905
# F_DUPFD to F_SETLKW, and F_DUPFD_CLOEXEC. Not F_SETOWN, which would aim SIGIO at a process.
_FCNTL = (*range(8), 1030)
_IOCTL = (0x5401, 0x5450, 0x5451)  # TCGETS, FIONCLEX, FIOCLEX
_CLONE_THREAD = 0x10000
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_MEGABYTE = 1 << 20
_FOR_LIBRARIES = 3000 * _MEGABYTE  # address space that numpy, scipy and pandas may map later

_libc = ctypes.CDLL(None, use_errno=True)


def die_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class MemoryCap:
    """Caps the address space at what is mapped now, plus the exercise's limit."""

    def __init__(self, limits: Limits) -> None:
        self.allowance = limits.memory * _MEGABYTE
        self.statm = os.open("/proc/self/statm", os.O_RDONLY)
        self.hard = _lower(resource.RLIMIT_AS, self.mapped() + self.allowance + _FOR_LIBRARIES)
        _lower(resource.RLIMIT_FSIZE, 64 * _MEGABYTE)
        _lower(resource.RLIMIT_NOFILE, 256)
        _lower(resource.RLIMIT_CORE, 0)
        self.tighten()

    def mapped(self) -> int:
        return int(os.pread(self.statm, 100, 0).split()[0]) * resource.getpagesize()

    def tighten(self) -> None:
        soft = min(self.mapped() + self.allowance, self.hard)
        resource.setrlimit(resource.RLIMIT_AS, (soft, self.hard))

    @contextlib.contextmanager
    def lifted(self) -> Iterator[None]:
        resource.setrlimit(resource.RLIMIT_AS, (self.hard, self.hard))
        try:
            yield
        finally:
            self.tighten()


def _lower(kind: int, value: int) -> int:
    hard = resource.getrlimit(kind)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(kind, (value, value))
    return value


class Confinement:
    """Prepared once in the warm process, and applied in each worker forked from it."""

    def __init__(self, protected: list[Path]) -> None:
        roots = library_roots(protected)
        self.listed = [str(root) for root in roots if root.is_dir()]
        self.readable = [str(piece) for root in roots for piece in without(root, protected)]
        self.filter = b""
        # Either may be missing from this system, which the rehearsal finds out.
        with contextlib.suppress(Exception):
            import landlock

            self.access = landlock.FSAccess.all()
        with contextlib.suppress(Exception):
            self.filter = _compile_filter()
        self.samples = [file for root in roots if (file := _first_file(without(root, protected)))]
        self.fallback = self.rehearse()

    def rehearse(self) -> Fallback | None:
        """Confinement cannot be undone, so it is first tried in a process that is thrown away."""
        with tempfile.TemporaryDirectory(prefix="grader-") as scratch:
            if (pid := os.fork()) == 0:
                status = FALLBACKS.index("no_landlock") + 1
                try:
                    fallback = self.restrict(Path(scratch)) or self.try_allowed(Path(scratch))
                    status = FALLBACKS.index(fallback) + 1 if fallback else 0
                finally:
                    os._exit(status)
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        return FALLBACKS[status - 1] if status > 0 else None

    def apply(self, scratch: Path) -> Fallback | None:
        """Confine this process. If that does not hold, tell why."""
        if self.fallback != "file_system":
            return self.restrict(scratch)
        with contextlib.suppress(OSError):
            self.restrict_calls()
        return self.fallback

    def restrict(self, scratch: Path) -> Fallback | None:
        """It holds if a canary file and a socket are out of reach."""
        with contextlib.suppress(Exception):
            self.restrict_files(scratch)
        with contextlib.suppress(OSError):
            self.restrict_calls()
        with contextlib.suppress(PermissionError):
            os.close(os.open(__file__, os.O_RDONLY))
            return "no_landlock"
        with contextlib.suppress(PermissionError):
            socket.socket(socket.AF_UNIX).close()
            return "no_seccomp"
        return None

    def try_allowed(self, scratch: Path) -> Fallback | None:
        """On some file systems, such as the Windows drives of WSL2, what is allowed is refused."""
        try:
            for file in self.samples:
                os.close(os.open(file, os.O_RDONLY))
            (scratch / "file").touch()
        except PermissionError:
            return "file_system"
        return None

    def restrict_files(self, scratch: Path) -> None:
        from landlock import FSAccess, Ruleset

        ctypes.set_errno(0)  # the library reads errno even after a call that succeeds
        rules = Ruleset(self.access)
        rules.allow(*self.listed, rules=FSAccess.READ_DIR)
        rules.allow(*self.readable, rules=FSAccess.READ_FILE)
        rules.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
        rules.allow(scratch, rules=self.access & ~FSAccess.EXECUTE)
        rules.apply()

    def restrict_calls(self) -> None:
        program = ctypes.create_string_buffer(self.filter, len(self.filter))
        header = struct.pack("HP", len(self.filter) // 8, ctypes.addressof(program))
        buffer = ctypes.create_string_buffer(header)
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        _prctl(_PR_SET_SECCOMP, 2, ctypes.addressof(buffer))


def _first_file(pieces: Iterable[Path]) -> Path | None:
    """One that this process can read, among the first entries of these files and folders."""
    for piece in pieces:
        inside = (Path(top, name) for top, _, names in os.walk(piece) for name in names)
        for file in islice(chain([piece], inside), 20):
            if file.is_file() and not file.is_symlink() and os.access(file, os.R_OK):
                return file
    return None


def _compile_filter() -> bytes:
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in _SYSCALLS:
        with contextlib.suppress(OSError):  # not every architecture has every call
            rules.add_rule(seccomp.ALLOW, name)
    for name, commands in (("fcntl", _FCNTL), ("ioctl", _IOCTL)):
        for command in commands:
            rules.add_rule(seccomp.ALLOW, name, seccomp.Arg(1, seccomp.EQ, command))
    # Before ABI 3, Landlock lets O_TRUNC empty a file that is not opened for writing.
    for name, position in (("open", 1), ("openat", 2)):
        for mask, flags in (os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR):
            with contextlib.suppress(OSError):
                condition = seccomp.Arg(position, seccomp.MASKED_EQ, mask, flags)
                rules.add_rule(seccomp.ALLOW, name, condition)
    rules.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
    thread = seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD)
    rules.add_rule(seccomp.ALLOW, "clone", thread)
    # The flags of clone3 cannot be filtered. Told that it does not exist, libc uses clone.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    with os.fdopen(os.memfd_create("filter"), "w+b") as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def _prctl(option: int, *args: int) -> None:
    if _libc.prctl(option, *(ctypes.c_ulong(arg) for arg in (*args, 0, 0, 0)[:4])):
        raise OSError(ctypes.get_errno(), "prctl")
