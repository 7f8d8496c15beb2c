"""What a call from Python adds, and whether loads and calls leak.

usage: costs.py LOADS
"""

import ctypes
import gc
import sys
import time

import ingot
import numpy as np

MODEL = b"""<graph><input name="x" type="float32" shape="1 4"/>
<node op="Relu" inputs="x" outputs="y"/><output name="y"/></graph>"""
MOST_MICROSECONDS = 5
MOST_GROWTH_BYTES = 4096  # with malloc's own cache off
MAPPED, IN_USE = 4, 7
x = np.ones((1, 4), "f")


class Counts(ctypes.Structure):
    _fields_ = [("values", ctypes.c_size_t * 10)]


mallinfo = ctypes.CDLL(None).mallinfo2
mallinfo.restype = Counts


def microseconds(model: ingot.Model, calls: int = 5000) -> float:
    start = time.thread_time()
    for _ in range(calls):
        model(x)
    return (time.thread_time() - start) / calls * 1e6


def allocated_after(loads: int) -> int:
    """The bytes that malloc has given out. Resident memory also follows where they lie."""
    for _ in range(loads):
        model = ingot.load(MODEL)
        model(x)
        try:
            model(x.T)
        except ingot.Error:
            continue
        raise AssertionError("a wrong shape was taken")
    del model
    gc.collect()
    counts = mallinfo()
    return int(counts.values[MAPPED] + counts.values[IN_USE])


kept = ingot.load(MODEL)
cost = float(np.median([microseconds(kept) for _ in range(41)]))
print(f"a whole call of the least model: {cost:.2f} us of processor time", flush=True)
before = allocated_after(20)
growth = allocated_after(int(sys.argv[1])) - before
print(f"{sys.argv[1]} loads, each with two calls: memory grew by {growth} bytes")
sys.exit(cost > MOST_MICROSECONDS or growth > MOST_GROWTH_BYTES)
