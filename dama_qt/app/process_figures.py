"""How old and how large this process is."""

import os
import sys
import time
from pathlib import Path


def age_ms() -> float:
    """Since the process started, the interpreter's own start included. Only Linux says; elsewhere, CPU time used."""
    if sys.platform != "linux":
        return time.process_time() * 1000
    fields_after_name = Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()
    started = int(fields_after_name[19]) / os.sysconf("SC_CLK_TCK")
    return (time.clock_gettime(time.CLOCK_BOOTTIME) - started) * 1000


def peak_mb() -> float:
    """The most memory that has been resident."""
    if sys.platform == "win32":
        import ctypes

        # PROCESS_MEMORY_COUNTERS on a 64-bit system: two DWORDs, then PeakWorkingSetSize and seven more sizes.
        counters = (ctypes.c_size_t * 9)()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return counters[1] / 2**20
    if sys.platform == "linux":
        # Not getrusage, whose figure starts at that of the parent process.
        return int(Path("/proc/self/status").read_bytes().partition(b"VmHWM:")[2].split()[0]) / 2**10
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
