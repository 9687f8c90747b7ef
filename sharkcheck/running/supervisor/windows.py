"""What psutil cannot tell on Windows: which processes are a run's, and whether they wait for a processor.

The structures are those of winnt.h and winternl.h.
"""

import ctypes
import functools
import os
import sys
from collections.abc import Collection, Iterator
from ctypes import c_int32, c_int64, c_size_t, c_uint32, c_void_p
from typing import NamedTuple

_PROCESS_INFORMATION = 5
_JOB_PROCESS_IDS, _JOB_LIMITS = 3, 9
_KILL_ON_JOB_CLOSE = 0x2000
_BUFFER_TOO_SMALL = 0xC0000004
_TICKS_PER_SECOND = 10_000_000
_RUNNABLE = (1, 2, 3, 6, 7)  # ready, running, standby, in transition, deferred ready


class Activity(NamedTuple):
    threads: int
    cpu_seconds: float
    runnable: bool


class _Process(ctypes.Structure):
    """Its threads follow it."""

    _fields_ = (
        ("next_offset", c_uint32),
        ("threads", c_uint32),
        ("_earlier", c_int64 * 4),
        ("user_time", c_int64),
        ("kernel_time", c_int64),
        ("_name_and_priority", c_size_t * 3),
        ("pid", c_size_t),
        ("_parent", c_size_t),
        ("_handles_and_session", c_uint32 * 2),
        ("_memory", c_size_t * 13),
        ("_transfers", c_int64 * 6),
    )


class _Thread(ctypes.Structure):
    _fields_ = (
        ("_times", c_int64 * 3),
        ("_wait_time", c_uint32),
        ("_start_and_ids", c_size_t * 3),
        ("_priorities", c_int32 * 2),
        ("_switches", c_uint32),
        ("state", c_uint32),
        ("_wait_reason", c_uint32),
    )


class _JobLimits(ctypes.Structure):
    _fields_ = (
        ("_times", c_int64 * 2),
        ("flags", c_uint32),
        ("_working_set_and_affinity", c_size_t * 4),
        ("_classes", c_uint32 * 2),
        ("_transfers", c_int64 * 6),
        ("_memory", c_size_t * 4),
    )


class _JobProcesses(ctypes.Structure):
    _fields_ = (("_assigned", c_uint32), ("listed", c_uint32), ("pids", c_size_t * 4096))


def activities(table: bytes, pids: Collection[int]) -> Iterator[tuple[int, Activity]]:
    """Yield what a `process_table` says of each of these processes that is in it."""
    offset = 0
    while True:
        process = _Process.from_buffer_copy(table, offset)
        if process.pid in pids:
            threads = (_Thread * process.threads).from_buffer_copy(table, offset + ctypes.sizeof(process))
            seconds = (process.user_time + process.kernel_time) / _TICKS_PER_SECOND
            runnable = any(thread.state in _RUNNABLE for thread in threads)
            yield process.pid, Activity(process.threads, seconds, runnable)
        if not process.next_offset:
            return
        offset += process.next_offset


if sys.platform == "win32":
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.GetCurrentProcess.restype = c_void_p

    @functools.cache
    def join_a_job() -> c_void_p:
        """Put this process in a job. All that it starts is then in the job too, and ends when it does."""
        job, limits = c_void_p(_kernel.CreateJobObjectW(None, None)), _JobLimits(flags=_KILL_ON_JOB_CLOSE)
        if not (
            _kernel.SetInformationJobObject(job, _JOB_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
            and _kernel.AssignProcessToJobObject(job, c_void_p(_kernel.GetCurrentProcess()))
        ):
            raise ctypes.WinError(ctypes.get_last_error())
        return job

    def descendants() -> set[int]:
        """Return the other processes in this one's job."""
        job, found = join_a_job(), _JobProcesses()
        _kernel.QueryInformationJobObject(
            job, _JOB_PROCESS_IDS, ctypes.byref(found), ctypes.sizeof(found), None
        )
        return set(found.pids[: found.listed]) - {os.getpid()}

    def process_table() -> bytes:
        """Return the system's table of every process and its threads."""
        size = c_uint32(1 << 20)
        while True:
            table = ctypes.create_string_buffer(size.value + (1 << 16))
            query = ctypes.windll.ntdll.NtQuerySystemInformation
            status = query(_PROCESS_INFORMATION, table, len(table), ctypes.byref(size)) & 0xFFFFFFFF
            if status == 0:
                return ctypes.string_at(table, size.value)
            if status != _BUFFER_TOO_SMALL:
                raise OSError(f"NtQuerySystemInformation: 0x{status:08X}")
