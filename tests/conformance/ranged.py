"""Checks graphs with ranged sizes against ONNX Runtime, at their lowest, highest and odd sizes.

Each is built once for the JIT, and once as a file that runs under ASan and UBSan on buffers of
exactly the real size."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
from folders import Array, open_session, write_data_set
from ranged_graphs import Graph, generate, model_of

TOLERANCE = 1e-3
Call = tuple[list[int], Array, Array]

CALLER = """#include <stdio.h>
#include <stdlib.h>
#include "net.c"
int main(void) {
    net_state *state = malloc(sizeof *state);
    net_scratch *scratch = malloc(sizeof *scratch);
    int64_t head[2 + COUNT], shape[NET_OUTPUT_0_RANK];
    int status = net_init(state);
    while (!status && fread(head, sizeof head, 1, stdin) == 1) {
        float *x = malloc(head[0] * sizeof *x), *y = malloc(head[1] * sizeof *y);
        status = fread(x, sizeof *x, head[0], stdin) != (size_t)head[0] ||
                 net_run(state, scratch, ARGUMENTS);
        fwrite(y, sizeof *y, head[1], stdout);
        free(x), free(y);
    }
    free(state), free(scratch);
    return status;
}
"""


def make_calls(g: Graph, model: onnx.ModelProto) -> list[Call]:
    session, dice = open_session(model), np.random.default_rng(0)
    held = {
        name: np.zeros([0 if size == "P" else int(size) for size in g.inputs[name]], np.float32)
        for name in g.states
    }
    calls = []
    for pick in (max, min, None, None):
        sizes = {name: pick(r) if pick else g.dice.randint(*r) for name, r in g.ranges.items()}
        shape = [sizes[size] if isinstance(size, str) else size for size in g.inputs["x"]]
        x = dice.normal(size=shape).astype(np.float32)
        y, *later = session.run(None, {"x": x, **held})
        held = dict(zip(held, later, strict=True))
        calls.append(([sizes[size] for size in g.inputs["x"] if isinstance(size, str)], x, y))
    return calls


def run_file(folder: Path, calls: list[Call]) -> None:
    count = len(calls[0][0])
    arguments = [f"head[{2 + i}]" for i in range(count)] + ["x", "y"]
    arguments += ["shape"] * ("output_shape" in (folder / "net.h").read_text())
    text = CALLER.replace("COUNT", str(count)).replace("ARGUMENTS", ", ".join(arguments))
    (folder / "caller.c").write_text(text)
    flags = ["-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    subprocess.run(["cc", *flags, "caller.c", "-lm", "-o", "caller"], cwd=folder, check=True)
    sent = b"".join(np.array([x.size, y.size, *s]).tobytes() + x.tobytes() for s, x, y in calls)
    run = subprocess.run([folder / "caller"], input=sent, stdout=subprocess.PIPE, check=True)
    wanted = np.concatenate([y.ravel() for _, _, y in calls])
    np.testing.assert_allclose(np.frombuffer(run.stdout, np.float32), wanted, TOLERANCE, TOLERANCE)


def check(ingot: str, folder: Path, seed: int, with_file: bool) -> None:
    g = generate(seed)
    model = model_of(g)
    calls = make_calls(g, model)
    shutil.rmtree(folder, ignore_errors=True)
    for number, (_, x, y) in enumerate(calls):
        write_data_set(folder, {"x": x}, [y], number)
    onnx.save(model, folder / "model.onnx")
    options = [f"--dim={name}={low}..{high}" for name, (low, high) in g.ranges.items()]
    options += [f"--state={name}={later}" for name, later in g.states.items()]
    options += g.dice.choice([[], [], [], ["--threads=3"], ["--optimize=memory"]])
    (folder / "options").write_text(" ".join(options))
    close = [f"--rtol={TOLERANCE}", f"--atol={TOLERANCE}"]
    subprocess.run([ingot, "verify", folder, *options, *close], check=True, capture_output=True)
    if with_file:
        options += g.dice.choice([[], [], ["--target=portable"]])
        subprocess.run([ingot, "compile", folder, "-o", folder / "net.c", *options], check=True)
        run_file(folder, calls)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ingot")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--jit-only", action="store_true")
    given = parser.parse_args()
    failures = 0
    for seed in range(given.first, given.first + given.count):
        try:
            check(given.ingot, given.folder / str(seed), seed, not given.jit_only)
        except subprocess.CalledProcessError as error:
            failures += 1
            said = (error.stderr or b"") + (error.stdout if error.stderr is not None else b"")
            print(f"seed {seed}: {error.cmd[:2]} gave {error.returncode}", said.decode())
        except AssertionError as error:
            failures += 1
            print(f"seed {seed}: {error}")
    print(f"{given.count - failures} passed, {failures} failed")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main())
