"""Cases for recurrent operators, variables and subgraphs."""

from dataclasses import replace

from flatmodel import Operator, Subgraph, Tensor, chain, options
from recipes import Maker, constant, like
from runtimes import micro_if

BATCH, TIME, WIDTH, UNITS = 2, 5, 6, 8
RELU, TANH = 1, 4


def variable(tensor: Tensor) -> Tensor:
    return replace(tensor, variable=True)


def lstm_weights(m: Maker, x: Tensor, stored: str, form: str) -> list[Tensor | None]:
    """`form` lists what the cell has of: coupled, peephole, projection."""
    gates = ["coupled" not in form, True, True, True]
    width = 4 if "projection" in form else UNITS
    inputs = [m.weights(stored, (UNITS, WIDTH)) if gate else None for gate in gates]
    peephole = stored if x.type == "float32" else "int16"
    projection = m.weights(stored, (width, UNITS)) if "projection" in form else None
    return [
        *inputs,
        *[m.weights(stored, (UNITS, width)) if gate else None for gate in gates],
        *[m.weights(peephole, (UNITS,)) if g and "peephole" in form else None for g in gates[:3]],
        *[m.bias(x, weights, UNITS) if weights else None for weights in inputs],
        projection,
        m.bias(x, projection, width) if projection else None,
    ]


def lstm(m: Maker, kind: str, stored: str, form: str, exponent: int = -11) -> None:
    once, major = "once" in form, "time_major" in form
    leading = (BATCH,) if once else (TIME, BATCH) if major else (BATCH, TIME)
    width = 4 if "projection" in form else UNITS
    x, hidden = m.tensor(kind, (*leading, WIDTH)), m.tensor(kind, (BATCH, width), 1.5)
    cell = Tensor("float32", (BATCH, UNITS))
    inner = [Tensor("float32", (0,)) for _ in range(4)]
    if kind != "float32":
        cell = Tensor("int16", cell.shape, [2.0**exponent])
        inner = [Tensor("int16", (0,), [2.0**-12]) for _ in range(4)]
    inner.append(m.tensor(kind, (0,), 1) if "projection" in form else like(hidden, (0,)))
    norms = [m.weights("float32", (UNITS,)) if "norm" in form else None for _ in range(4)]
    operands = [x, *lstm_weights(m, x, stored, form), variable(hidden), variable(cell), *norms]
    name, table = (
        ("LSTM",) * 2 if once else ("UNIDIRECTIONAL_SEQUENCE_LSTM", "UnidirectionalSequenceLSTM")
    )
    settings = options(table, fusedActivationFunction=TANH, cellClip=1.5, projClip=0.8)
    settings.timeMajor, settings.asymmetricQuantizeInputs = major, major
    operator = Operator(name, operands, [like(hidden, (*leading, width))], settings)
    operator.intermediates = inner if kind != "float32" else []
    m.model(f"{name.lower()}-{kind}-{stored}", chain(operator), peer=micro_if(kind == "int16"))


def lstms(m: Maker) -> None:
    for kind, stored in ("float32", "float32"), ("float32", "int8"), ("int8", "int8"):
        for form in "", "once", "time_major coupled", "peephole", "projection":
            lstm(m, kind, stored, form)
    lstm(m, "float32", "float32", "norm peephole")
    for exponent in -9, -15:
        lstm(m, "int8", "int8", "", exponent)
        lstm(m, "int16", "int8", "", exponent)
    for merge in False, True:
        # LiteRT overruns its states if it merges results whose first axis is the batch.
        x = m.tensor("float32", (TIME, BATCH, WIDTH) if merge else (BATCH, TIME, WIDTH))
        weights = [w for _ in range(2) for w in lstm_weights(m, x, "float32", "")]
        states = [variable(like(x, (BATCH, UNITS))) for _ in range(4)]
        settings = options("BidirectionalSequenceLSTM", fusedActivationFunction=TANH)
        settings.mergeOutputs, settings.timeMajor = merge, merge
        results = [like(x) for _ in range(2 - merge)]
        m.case(
            "BIDIRECTIONAL_SEQUENCE_LSTM", [x, *weights, *states, *[None] * 9], results, settings
        )


def simple_cells(m: Maker) -> None:
    for stored in "float32", "int8":
        x = m.tensor("float32", (BATCH, WIDTH))
        rest = [m.weights(stored, (UNITS, size)) for size in (WIDTH, UNITS)]
        rest += [m.weights("float32", (UNITS,)), variable(like(x, (BATCH, UNITS)))]
        m.case("RNN", [x, *rest], like(x), options("RNN", fusedActivationFunction=RELU))
        settings = options("SequenceRNN", fusedActivationFunction=TANH)
        m.case(
            "UNIDIRECTIONAL_SEQUENCE_RNN", [like(x, (BATCH, TIME, WIDTH)), *rest], like(x), settings
        )
    for kind, feature, time in (
        ("float32",) * 3,
        ("float32", "int8", "int8"),
        ("int8", "int8", "int16"),
        ("int8",) * 3,
    ):
        x = m.tensor(kind, (BATCH, WIDTH))
        state = variable(m.tensor(kind if kind == "float32" else time, (BATCH, 2 * UNITS * 3), 20))
        weights = [m.weights(feature, (2 * UNITS, WIDTH)), m.weights(time, (2 * UNITS, 3))]
        operands = [x, *weights, m.bias(state, weights[1], UNITS, "int32"), state]
        settings = options("SVDF", rank=2, fusedActivationFunction=RELU)
        m.case(
            "SVDF",
            operands,
            m.tensor(kind, (BATCH, UNITS)),
            settings,
            micro_if(kind == time == "int8"),
        )


def binary(name: str, a: Tensor, b: Tensor, y: Tensor) -> Operator:
    return Operator(name, [a, b], [y], options(name.title()))


def handle(tensor: Tensor) -> Operator:
    settings = options("VarHandle", container="", sharedName="total")
    return Operator("VAR_HANDLE", [], [tensor], settings)


def resources(m: Maker) -> None:
    """A running total, whose first value is a constant or has to be computed."""
    for computed in False, True:
        x, total = m.tensor("float32", (3,)), Tensor("resource")
        first, square, old, new = m.filled(x), like(x), like(x), like(x)
        main = [
            Operator("CALL_ONCE", [], [], options("CallOnce", initSubgraphIndex=1)),
            handle(total),
            Operator("READ_VARIABLE", [total], [old]),
            binary("ADD", old, x, new),
            Operator("ASSIGN_VARIABLE", [total, new], []),
        ]
        start = [handle(total), *[binary("MUL", first, first, square)] * computed]
        start.append(Operator("ASSIGN_VARIABLE", [total, square if computed else first], []))
        m.model("variables", Subgraph(main, [x], [new]), Subgraph(start, [], []))


def subgraphs(m: Maker) -> None:
    a, b, y = (m.tensor("float32", (3,)) for _ in range(3))
    settings = options("If", thenSubgraphIndex=1, elseSubgraphIndex=2)
    branch = Operator("IF", [Tensor("bool", (1,)), a, b], [y], settings)
    m.model("if", chain(branch), chain(binary("ADD", a, b, y)), chain(binary("MUL", a, b, y)))

    count, following, flag = Tensor("int32", bounds=(0, 5)), Tensor("int32"), Tensor("bool")
    settings = options("While", condSubgraphIndex=1, bodySubgraphIndex=2)
    loop = Operator("WHILE", [count, a], [following, y], settings)
    condition = Subgraph([binary("LESS", count, constant(4), flag)], [count, a], [flag])
    steps = [binary("ADD", count, constant(1), following), binary("ADD", a, a, y)]
    m.model("while", chain(loop), condition, Subgraph(steps, [count, a], [following, y]))

    settings = options("StableHLOComposite", name="sum", decompositionSubgraphIndex=1)
    settings.compositeAttributes = [0, 0, 1]
    composite = Operator("STABLEHLO_COMPOSITE", [a, b], [y], settings)
    m.model("composite", chain(composite), chain(binary("SUB", a, b, y)))


def collecting(m: Maker) -> None:
    """A loop that stores a row in each step, as the converter writes it for Keras's GRU."""
    rows, row = m.tensor("float32", (4, 2, 3)), m.tensor("float32", (1, 2, 3))
    step, following = Tensor("int32", (1,), bounds=(0, 2)), Tensor("int32", (1,))
    sizes, begin, flag = Tensor("int32", (3,)), Tensor("int32", (3,)), Tensor("bool", (1,))
    head, tail, stored, doubled = like(rows, ()), like(rows, ()), like(rows), like(row)
    joined = options("Concatenation")
    steps = [
        binary("ADD", step, constant([1]), following),
        binary("ADD", row, row, doubled),
        Operator("CONCATENATION", [step, constant([-1, -1])], [sizes], joined),
        Operator("SLICE", [rows, constant([0, 0, 0]), sizes], [head]),
        Operator("CONCATENATION", [following, constant([0, 0])], [begin], joined),
        Operator("SLICE", [rows, begin, constant([-1, -1, -1])], [tail]),
        Operator("CONCATENATION", [head, doubled, tail], [stored], joined),
    ]
    carried, results = [step, rows, row], [following, stored, doubled]
    settings = options("While", condSubgraphIndex=1, bodySubgraphIndex=2)
    loop = chain(Operator("WHILE", list(carried), results, settings))
    condition = Subgraph([binary("LESS", step, constant([4]), flag)], carried, [flag])
    m.model("collecting", loop, condition, Subgraph(steps, carried, results))


def changes_in_subgraphs(m: Maker) -> None:
    """A running total that grows in one branch of an IF, or in each step of a WHILE."""
    x, total = m.tensor("float32", (3,)), Tensor("resource")
    old, new, passed, y = (like(x) for _ in range(4))
    once = Operator("CALL_ONCE", [], [], options("CallOnce", initSubgraphIndex=1))
    start = Subgraph([handle(total), Operator("ASSIGN_VARIABLE", [total, m.filled(x)], [])], [], [])
    read = [handle(total), Operator("READ_VARIABLE", [total], [old])]
    grow = [*read, binary("ADD", old, x, new), Operator("ASSIGN_VARIABLE", [total, new], [])]

    def main(operator: Operator, inputs: list[Tensor]) -> Subgraph:
        return Subgraph([once, operator, *read, binary("SUB", old, passed, y)], inputs, [y])

    flag = Tensor("bool", (1,))
    settings = options("If", thenSubgraphIndex=2, elseSubgraphIndex=3)
    branch = main(Operator("IF", [flag, x], [passed], settings), [flag, x])
    doubled = like(x)
    branches = [
        Subgraph([*grow, binary("ADD", x, x, doubled)], [x], [doubled]),
        chain(binary("MUL", x, x, doubled)),
    ]
    m.model("if_variable", branch, start, *branches)

    count, following, flag = Tensor("int32", bounds=(0, 5)), Tensor("int32"), Tensor("bool")
    settings = options("While", condSubgraphIndex=2, bodySubgraphIndex=3)
    loop = main(Operator("WHILE", [count, x], [following, passed], settings), [count, x])
    condition = Subgraph([binary("LESS", count, constant(4), flag)], [count, x], [flag])
    steps = [*grow, binary("ADD", count, constant(1), following), binary("ADD", x, x, doubled)]
    body = Subgraph(steps, [count, x], [following, doubled])
    m.model("while_variable", loop, start, condition, body)


GROUPS = [lstms, simple_cells, resources, subgraphs, collecting, changes_in_subgraphs]
