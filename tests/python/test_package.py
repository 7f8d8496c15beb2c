"""The installed package, as its users call it."""

import os
import pickle
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ingot
import numpy as np
import onnx.parser
from numpy.testing import assert_array_equal

SUM = b"""<graph><input name="x" type="float32" shape="N 2"/>
<input name="y" type="float32" shape="2"/>
<node op="Sub" inputs="x y" outputs="z"/><output name="z"/></graph>"""
X, Y = np.array([[1, 2], [3, 4]], "f"), np.array([10, 20], "f")
Z = [[-9, -18], [-7, -16]]


def from_text(graph: str) -> onnx.ModelProto:
    return onnx.parser.parse_model('<ir_version: 9, opset_import: ["": 20]>' + graph)


class Package(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_inputs_by_position_or_name_in_any_layout(self) -> None:
        model = ingot.load(SUM, dim={"N": 2})
        fixed = X.copy()
        fixed.flags.writeable = False
        odd = np.frombuffer(b"." + X.tobytes(), "f", offset=1).reshape(2, 2)
        for x in (X, fixed, odd, np.asfortranarray(X), X.astype(">f4"), X.tolist()):
            assert_array_equal(model(x, Y), [Z])
        first = model(y=Y, x=X)
        model(X + 1, y=Y)
        assert_array_equal(first, [Z])

    def test_wrong_inputs_are_errors(self) -> None:
        model = ingot.load(SUM, dim={"N": 2})
        for x in (X[:1], X.ravel(), X.astype("d"), np.zeros((1,) * 20, "f"), "a", None, [[1], []]):
            with self.assertRaisesRegex(ingot.Error, '"x"'):
                model(x, Y)  # type: ignore
        self.assertRaises(ingot.Error, model, X)
        self.assertRaises(ingot.Error, model, X, z=Y)
        assert_array_equal(model(X, Y), [Z])
        model.close()
        self.assertRaisesRegex(ingot.Error, "closed", model, X, Y)

    def test_numbers_that_a_type_cannot_hold_are_errors(self) -> None:
        model = ingot.load(from_text("g (int8[1,2] x) => (int8[1,2] y) { y = Neg(x) }"))
        assert_array_equal(model([np.array([100, 1])]), [[[-100, -1]]])
        self.assertRaisesRegex(ingot.Error, '"x"', model, [np.array([300, 1])])

    def test_ranged_sizes(self) -> None:
        model = ingot.load(SUM, dim={"N": (1, 8)})
        for rows in (8, 1, 3):
            x = np.arange(2 * rows, dtype="f").reshape(rows, 2)
            assert_array_equal(model(x, Y)[0], x - Y, strict=True)
        self.assertRaises(ingot.Error, model, np.zeros((9, 2), "f"), Y)

    def test_state_and_sizes_that_depend_on_data(self) -> None:
        graph = "g (int64[3] x, int64[3] s) => (int64[3] t, int64[1,K] at) {"
        model = ingot.load(from_text(graph + "t = Add(x, s) at = NonZero(t)}"), state={"s": "t"})
        assert_array_equal(model([0, 1, 0])[0], [[1]])
        assert_array_equal(model([1, 0, 0])[0], [[0, 1]])
        model.reset()
        self.assertEqual(model([0, 0, 0])[0].shape, (1, 0))
        self.assertRaises(ingot.Error, model, [0.5, 0, 0])

    def test_neon_and_custom_kernels_need_no_system_header(self) -> None:
        assert_array_equal(ingot.load(SUM, dim={"N": 2}, target="neon")(X, Y), [Z])
        rules = """op "Sub" { inputs = {"a", "b"}, shape = function(n) return n.inputs[1] end,
            source = "for (int i = 0; i < 4; i++) y[i] = sqrtf(a[i] * a[i]) + b[0];" }"""
        assert_array_equal(ingot.load(SUM, dim={"N": 2}, rules=rules)(X, Y), [X + 10])

    def test_errors_carry_diagnostics(self) -> None:
        rules = 'rule "no-sub" { ops = {"Sub"}, check = function() expect(false, "no") end }'
        with self.assertRaises(ingot.Error) as caught:
            ingot.check(SUM, dim={"N": 1}, rules=[rules])
        (found,) = pickle.loads(pickle.dumps(caught.exception)).diagnostics
        self.assertEqual((found.rule, found.node, found.line), ("no-sub", "z", 3))
        self.assertRaisesRegex(ingot.Error, 'mean "target"', ingot.load, SUM, traget="neon")

    def test_compile_info_verify_and_the_command(self) -> None:
        path = self.folder / "net.xml"
        path.write_bytes(SUM)
        info = ingot.compile(path, self.folder / "net.c", target="neon", shape={"x": (5, 2)})
        self.assertEqual((info.target, info.outputs[0].shape), ("neon", (5, 2)))
        self.assertIn("int net_run(", (self.folder / "net.h").read_text())
        self.assertEqual(ingot.info(path, dim={"N": 1}).operators, {"Sub": 1})
        self.assertEqual(ingot.verify(path, dim={"N": 1}), 0)
        shown = subprocess.check_output([Path(sys.executable).with_name("ingot"), "--version"])
        self.assertEqual(shown.decode(), f"ingot {ingot.__version__}\n")

    def test_quantize_and_compare_take_arrays(self) -> None:
        weights = "<float[2,2] w = {1, -2, 0.3, 4}> {y = MatMul(x, w)}"
        model = from_text("g (float[1,2] x) => (float[1,2] y) " + weights)
        data = np.random.default_rng(0).normal(size=(50, 2)).astype("f")
        made = ingot.quantize(model, self.folder / "q.xml", data=data)
        again = ingot.compare(model, self.folder / "q.xml", data={"x": data})
        self.assertEqual(again.samples, 50)
        for comparison in (made, again):
            self.assertTrue(30 < comparison.outputs[0].sqnr_db < 70)

    def test_other_threads_run_during_a_call(self) -> None:
        """The kernel raises one flag of its input, and waits a while for the other."""
        rules = """op "Neg" { inputs = {"x"}, shape = function(n) return n.inputs[1] end,
            source = [[ volatile float *flags = (volatile float *)x;
                flags[0] = 1;
                for (int64_t turns = 0; !flags[1] && turns < 10000000000; turns++) {}
                y[0] = flags[0], y[1] = flags[1]; ]] }"""
        model = ingot.load(from_text("g (float[2] x) => (float[2] y) {y = Neg(x)}"), rules=rules)
        flags = np.zeros(2, "f")
        with ThreadPoolExecutor() as pool:
            call = pool.submit(model, flags)
            while not flags[0] and not call.done():
                os.sched_yield()
            flags[1] = 1
        assert_array_equal(call.result(), [[1, 1]])


if __name__ == "__main__":
    unittest.main()
