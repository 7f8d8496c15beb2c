"""What a call from Python adds, and whether loads and calls leak.

usage: costs.py LOADS
"""

import os
import sys
import time
from pathlib import Path

import ingot
import numpy as np

MODEL = b"""<graph><input name="x" type="float32" shape="1 4"/>
<node op="Relu" inputs="x" outputs="y"/><output name="y"/></graph>"""
MOST_MICROSECONDS = 5
MOST_GROWTH_BYTES = 512 * 1024  # what the allocator may settle by
x = np.ones((1, 4), "f")


def microseconds(model: ingot.Model, calls: int = 5000) -> float:
    start = time.thread_time()
    for _ in range(calls):
        model(x)
    return (time.thread_time() - start) / calls * 1e6


def resident_after(loads: int) -> int:
    for _ in range(loads):
        model = ingot.load(MODEL)
        model(x)
        try:
            model(x.T)
        except ingot.Error:
            continue
        raise AssertionError("a wrong shape was taken")
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


kept = ingot.load(MODEL)
before = resident_after(100)
cost = float(np.median([microseconds(kept) for _ in range(41)]))
print(f"a whole call of the least model: {cost:.2f} us of processor time", flush=True)
growth = resident_after(int(sys.argv[1])) - before
print(f"{sys.argv[1]} loads and 205,000 calls: the process grew by {growth} bytes")
sys.exit(cost > MOST_MICROSECONDS or growth > MOST_GROWTH_BYTES)
