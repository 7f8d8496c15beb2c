"""Cases for the Fourier transforms, and for TFLite Micro's audio and streaming operators."""

from dataclasses import replace

from ai_edge_litert import schema_py_generated as schema
from flatmodel import Operator, Tensor, chain, custom
from recipes import Maker, constant, like
from runtimes import micro


def add(m: Maker, *operators: Operator) -> None:
    first = operators[0]
    name = first.name.removeprefix("Signal").lower()
    m.model(f"{name}-{first.outputs[0].type}", chain(*operators), peer=micro)


def type_code(kind: str) -> int:
    return int(getattr(schema.TensorType, kind.upper()))


def transforms(m: Maker) -> None:
    for kind in "float32", "int16", "int32":
        for length in 512, 64, 32:
            settings = {"T": type_code(kind), "fft_length": length}
            spectrum = Tensor(kind, (2, length + 2))
            add(m, custom("SignalRfft", [like(spectrum, (2, length - 5))], [spectrum], **settings))
            add(
                m,
                custom("SignalIrfft", [like(spectrum)], [like(spectrum, (2, length))], **settings),
            )
    for name in "COMPLEX_ABS", "REAL", "IMAG":
        x, z, flat = (
            m.tensor("float32", (2, 3, 7)),
            Tensor("complex64", (2, 4, 5)),
            Tensor("complex64"),
        )
        steps = [
            Operator("RFFT2D", [x, constant([4, 8])], [z]),
            Operator("RESHAPE", [z, constant([2, 20])], [flat]),
            Operator(name, [flat], [like(x)]),
        ]
        m.model(name.lower(), chain(*steps))
    x = m.tensor("float32", (4, 8))
    z = Tensor("complex64", (4, 5))
    real_part = Operator("CAST", [z], [like(x, z.shape)])
    m.model("cast-from-complex", chain(Operator("RFFT2D", [x, constant([4, 8])], [z]), real_part))
    z = Tensor("complex64", x.shape)
    m.model(
        "cast-to-complex",
        chain(Operator("CAST", [x], [z]), Operator("COMPLEX_ABS", [z], [like(x)])),
    )


def features(m: Maker) -> None:
    words, levels = Tensor("int16", (24,)), Tensor("uint32", (24,))
    add(m, custom("SignalWindow", [words, m.filled(words)], [like(words)], shift=14))
    add(m, custom("SignalEnergy", [words], [like(levels, (12,))], start_index=0, end_index=12))
    bands = [constant(values, "int16") for values in ([0, 4, 6, 16], [0, 4, 8, 16], [4, 4, 8, 6])]
    factors = [m.filled(replace(words, bounds=(0, 4096))) for _ in range(2)]
    sums = Tensor("uint64", (3,))
    add(m, custom("SignalFilterBank", [levels, *factors, *bands], [sums], num_channels=3))
    for reach in 32767, 700:
        results = [like(words), Tensor("int32")]
        add(m, custom("SignalFftAutoScale", [replace(words, bounds=(-reach, reach))], results))
    for bits in 3, 32, 20:
        x, noise = (replace(levels, bounds=(0, 2**bits - 1)) for _ in range(2))
        squares = [
            Tensor("uint64", (24,), bounds=(0, 4**bits // 2 - 1)),
            Tensor("int32", bounds=(0, 3)),
        ]
        add(m, custom("SignalFilterBankSquareRoot", squares, [like(x)]))
        gains = m.filled(Tensor("int16", (125,), bounds=(-300, 900)))
        add(m, custom("SignalPCAN", [x, noise, gains], [like(x)], snr_shift=min(bits - 3, 16)))
        settings = {"output_scale": 1600, "input_correction_bits": 3}
        add(m, custom("SignalFilterBankLog", [x], [like(words)], **settings))


def if_valid(operator: Operator) -> list[Operator]:
    """TFLite Micro leaves a result that is not valid unwritten."""
    y, valid = operator.outputs
    zeros = constant(0, y.type)
    return [operator, Operator("SELECT_V2", [valid, y, zeros], [like(y)])]


def streams(m: Maker) -> None:
    x, valid = Tensor("int16", (2, 6)), Tensor("bool")
    for length in 4, 9:
        add(m, custom("SignalDelay", [x], [like(x)], delay_length=length))
    for prefill in True, False:
        settings = {"frame_size": 8, "frame_step": 3, "prefill": prefill}
        add(m, *if_valid(custom("SignalFramer", [x], [like(x, (2, 2, 8)), valid], **settings)))
    for step in 1, 2:
        settings = {"stacker_left_context": 2, "stacker_right_context": 1, "stacker_step": step}
        frame, results = like(x, (3,)), [like(x, (12,)), valid]
        add(m, *if_valid(custom("SignalStacker", [frame], results, num_channels=3, **settings)))
    for kind in "float32", "int16":
        operands = [Tensor(kind, (2, 3, 5))], [Tensor(kind, (2, 6))]
        add(m, custom("SignalOverlapAdd", *operands, T=type_code(kind), frame_step=2))
    levels = Tensor("uint32", (6,), bounds=(0, 1 << 20))
    settings = {"smoothing": 6000, "one_minus_smoothing": 10384, "alternate_smoothing": 983}
    settings |= {"alternate_one_minus_smoothing": 15401, "min_signal_remaining": 819}
    settings |= {"smoothing_bits": 10, "spectral_subtraction_bits": 14, "num_channels": 6}
    for clamping in False, True:
        results = [like(levels), like(levels)]
        settings["clamping"] = clamping
        add(m, custom("SignalFilterBankSpectralSubtraction", [levels], results, **settings))
    for period in 1, 2:
        row = m.tensor("int8", (1, 1, 2, 3))
        results = [replace(row, shape=(1, 3, 2, 3), variable=True), valid][:period]
        add(m, custom("CIRCULAR_BUFFER", [row], results, cycles_max=period))


GROUPS = [transforms, features, streams]
