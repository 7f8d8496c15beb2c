"""Runs ONNX's own test runner on ingot.onnx_backend. Every node case must pass but those listed.

usage: node_cases.py KNOWN_FAILURES
"""

import sys
import unittest
import warnings
from pathlib import Path

import ingot.onnx_backend
import onnx.backend.test

warnings.simplefilter("ignore")
lines = Path(sys.argv[1]).read_text().splitlines()
known = {line.split()[0] + "_cpu" for line in lines if line.startswith("test_")}
known.add("test_loop16_seq_none_cpu")  # the runner takes len() of its expected scalar, and fails
runner = onnx.backend.test.BackendTest(ingot.onnx_backend, __name__)  # type: ignore
cases = runner.test_cases["OnnxBackendNodeModelTest"]
names = [name for name in dir(cases) if name.endswith("_cpu") and name not in known]
result = unittest.TextTestRunner(verbosity=0).run(unittest.TestSuite(map(cases, names)))
print(f"{len(names)} node cases; {len(known)} more are known to fail")
sys.exit(not (names and result.wasSuccessful()) or bool(result.skipped))
