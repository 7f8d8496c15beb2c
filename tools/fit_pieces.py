"""Prints runtime/vector_pieces.h, whose tables are fitted here."""

import math
import textwrap
from collections.abc import Callable

import numpy as np

PIECES = 32
TANH_WIDTH, TAIL_WIDTH = 9 / 32, 1 / 2
INDENT = "    "
Function = Callable[[float], float]


def fit(function: Function, centre: float, width: float, powers: list[int]) -> list[float]:
    """Coefficients in the distance from the centre, lowest first. Each is rounded to float32
    before the next is fitted. Least squares at Chebyshev's points is nearly minimax."""
    offsets = np.cos(np.pi * (np.arange(64) + 0.5) / 64) * width / 2
    offsets = offsets if centre else (offsets + width / 2) / 2
    rest = np.array([function(centre + offset) for offset in offsets])
    coefficients = [0.0] * (powers[-1] + 1)
    for done, power in enumerate(powers):
        solution = np.linalg.lstsq(offsets[:, None] ** powers[done:], rest, rcond=None)[0]
        coefficients[power] = float(np.float32(solution[0]))
        rest -= coefficients[power] * offsets**power
    return coefficients


def tanh_pieces() -> list[list[float]]:
    """The first piece gives a tiny argument itself, and the last gives 1."""
    first = fit(lambda x: math.tanh(x) - x, 0, TANH_WIDTH, [3, 5])
    first[1] = 1
    middle = [fit(math.tanh, k * TANH_WIDTH, TANH_WIDTH, [*range(6)]) for k in range(1, PIECES - 1)]
    return [first, *middle, [1, 0, 0, 0, 0, 0]]


def tail_pieces() -> list[list[float]]:
    """A piece whose powers of two would all be subnormal, and so slow, gives zero."""

    def exponent(x: float) -> float:
        return math.log2(math.erfc(x / math.sqrt(2)) / 2)

    pieces = [fit(exponent, k * TAIL_WIDTH, TAIL_WIDTH, [*range(5)]) for k in range(PIECES)]
    return [piece if piece[0] > -128 else [-1000, 0, 0, 0, 0] for piece in pieces]


def print_table(name: str, comment: str, pieces: list[list[float]]) -> None:
    columns = list(zip(*pieces, strict=True))[::-1]
    print(f"/* {comment} */\nstatic const float {name}[] __attribute__((aligned(64))) = {{")
    for column in columns:
        numbers = " ".join(f"{np.float32(x)!s}f," for x in column)
        print(textwrap.fill(numbers, 100, initial_indent=INDENT, subsequent_indent=INDENT))
    print("};\n")


def main() -> None:
    print(f"""\
/* Polynomials in pieces, written by tools/fit_pieces.py. Piece k is centred on k times the width.
 * A table has a row for each power of the distance from there, the highest first. */
#if !defined(INGOT_VECTOR_PIECES_H) && defined(HAVE_PICK)
#define INGOT_VECTOR_PIECES_H

#define PIECES {PIECES}
#define TANH_PIECE_WIDTH {TANH_WIDTH}f

/* clang-format off */""")
    print_table("power_pieces", "2^(k / PIECES)", [[2 ** (k / PIECES)] for k in range(PIECES)])
    print_table("tanh_pieces", "tanh(x)", tanh_pieces())
    print_table(
        "tail_pieces", f"log2(erfc(x / sqrt(2)) / 2), in pieces of {TAIL_WIDTH}", tail_pieces()
    )
    print("/* clang-format on */\n#endif")


if __name__ == "__main__":
    main()
