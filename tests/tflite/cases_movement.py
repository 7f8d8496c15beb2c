"""Cases for the operators that move, index and make tensors, and for detection."""

from dataclasses import replace

from flatmodel import Operator, Tensor, chain, custom, options
from recipes import Maker, constant, like


def rearranging(m: Maker) -> None:
    for kind in "float32", "int8":
        x = m.tensor(kind, (2, 4, 6, 4))
        pads = constant([[0, 1], [2, 0], [1, 3], [0, 0]])
        for name, operands, shape, settings in [
            ("RESHAPE", [constant([-1, 8])], (24, 8), None),
            ("RESHAPE", [], (24, 8), options("Reshape", newShape=[24, -1])),
            ("EXPAND_DIMS", [constant(-2)], (2, 4, 6, 1, 4), None),
            ("TRANSPOSE", [constant([2, 0, 3, 1])], (6, 2, 4, 4), None),
            ("BROADCAST_TO", [constant([2, 2, 4, 6, 4])], (2, 2, 4, 6, 4), None),
            ("TILE", [constant([1, 2, 1, 2])], (2, 8, 6, 8), None),
            ("PAD", [pads], (3, 6, 10, 4), None),
            ("PADV2", [pads, m.filled(like(x, (1,)))], (3, 6, 10, 4), None),
            ("MIRROR_PAD", [pads], (3, 6, 10, 4), options("MirrorPad", mode=0)),
            ("MIRROR_PAD", [pads], (3, 6, 10, 4), options("MirrorPad", mode=1)),
            ("REVERSE_V2", [constant([1, 2])], x.shape, None),
            ("DEPTH_TO_SPACE", [], (2, 8, 12, 1), options("DepthToSpace", blockSize=2)),
            ("SPACE_TO_DEPTH", [], (2, 2, 3, 16), options("SpaceToDepth", blockSize=2)),
            (
                "SPACE_TO_BATCH_ND",
                [constant([2, 3]), constant([[1, 1], [0, 3]])],
                (12, 3, 3, 4),
                None,
            ),
            (
                "BATCH_TO_SPACE_ND",
                [constant([1, 2]), constant([[1, 0], [2, 3]])],
                (1, 3, 7, 4),
                None,
            ),
            ("SLICE", [constant([1, 0, 2, 1]), constant([1, -1, 3, 2])], (1, 4, 3, 2), None),
            (
                "CONCATENATION",
                [like(x, (2, 4, 1, 4))],
                (2, 4, 7, 4),
                options("Concatenation", axis=-2),
            ),
            ("PACK", [like(x)], (2, 4, 6, 2, 4), options("Pack", valuesCount=2, axis=-2)),
        ]:
            m.case(name, [x, *operands], like(x, shape), settings)
        m.case(
            "SQUEEZE",
            [like(x, (1, 3, 1, 2))],
            like(x, (1, 3, 2)),
            options("Squeeze", squeezeDims=[-2]),
        )
        m.case("SQUEEZE", [like(x, (1, 3, 1, 2))], like(x, (3, 2)), options("Squeeze"))
        m.case("UNPACK", [x], [like(x, (4, 6, 4)) for _ in range(2)], options("Unpack", num=2))
        thirds = [like(x, (2, 4, 2, 4)) for _ in range(3)]
        m.case("SPLIT", [constant(2), x], thirds, options("Split", numSplits=3))
        parts = [like(x, (2, 4, 6, 1)), like(x, (2, 4, 6, 3))]
        m.case(
            "SPLIT_V", [x, constant([1, -1]), constant(-1)], parts, options("SplitV", numSplits=2)
        )
    parts = [m.tensor("uint8", (9, 30)), m.tensor("uint8", (9, 20), 2)]
    m.case("CONCATENATION", parts, m.tensor("uint8", (9, 50)), options("Concatenation", axis=1))


def strided_slices(m: Maker) -> None:
    x = m.tensor("int8", (3, 4, 5))
    forms: list[tuple[list[int], list[int], list[int], dict[str, int]]] = [
        ([0, -1, 1], [9, -9, 4], [2, -1, 2], {}),
        ([1, 2, 3], [2, 3, 1], [1, 1, -1], {"beginMask": 6, "endMask": 2}),
        ([-1, 1], [0, 3], [1, 1], {"shrinkAxisMask": 1}),
        ([0, 0, 1], [0, 0, 3], [1, 1, 1], {"ellipsisMask": 1, "newAxisMask": 2}),
        ([1, 1, 0], [2, 2, 3], [1, 1, 1], {"offset": True}),
    ]
    for begin, end, strides, masks in forms:
        operands = [x, constant(begin), constant(end), constant(strides)]
        m.case("STRIDED_SLICE", operands, like(x), options("StridedSlice", **masks))


def indexing(m: Maker) -> None:
    x = m.tensor("float32", (3, 4, 5))

    def indices(*shape: int) -> Tensor:
        return Tensor("int32", shape, bounds=(0, 2))

    m.case("GATHER", [x, indices(2, 2)], like(x), options("Gather", axis=-2))
    m.case("GATHER", [x, indices(3, 2)], like(x), options("Gather", axis=2, batchDims=1))
    m.case("GATHER_ND", [x, indices(4, 2)], like(x))
    m.case("SLICE", [x, indices(3), constant([1, 2, 3])], like(x, (1, 2, 3)))
    m.case("DYNAMIC_UPDATE_SLICE", [x, like(x, (2, 3, 5)), indices(3)], like(x))
    m.case("SCATTER_ND", [indices(3, 1), x, constant([3, 4, 5])], like(x))
    operands = [constant([[0, 1], [2, 3]]), constant([3, 4]), like(x, (2,)), constant(7, "float32")]
    m.case("SPARSE_TO_DENSE", operands, like(x), options("SparseToDense"))
    operands = [replace(indices(2, 4), bounds=(-1, 3)), constant(3), constant(5), constant(-1)]
    m.case("ONE_HOT", operands, Tensor("int32"), options("OneHot", axis=1))
    m.case(
        "REVERSE_SEQUENCE",
        [x, indices(5)],
        like(x),
        options("ReverseSequence", seqDim=1, batchDim=2),
    )
    for stored, axis in ("float32", None), ("int8", None), ("int8", 0):
        m.case("EMBEDDING_LOOKUP", [indices(4), m.weights(stored, (3, 6), axis)], like(x))
    m.case("MATRIX_DIAG", [x], like(x))
    m.case("MATRIX_SET_DIAG", [x, like(x, (3, 4))], like(x))
    m.case("WHERE", [Tensor("bool", (3, 4))], Tensor("int64"))


def making(m: Maker) -> None:
    x = m.tensor("float32", (3, 4))
    m.case("SHAPE", [x], Tensor("int32"), options("Shape", outType=2))
    m.case("RANK", [x], Tensor("int32"))
    m.case("ZEROS_LIKE", [x], like(x))
    m.case("FILL", [constant([2, 3]), like(x, ())], like(x))
    m.case(
        "BROADCAST_ARGS",
        [constant([1, 5, 1]), Tensor("int32", (1,), bounds=(1, 9))],
        Tensor("int32"),
    )
    steps = like(x, (4,))
    counting = Operator("RANGE", [constant(value, "float32") for value in (7, 0.5, -2)], [steps])
    m.model("range", chain(counting, Operator("ADD", [x, steps], [like(x)], options("Add"))))


def detection(m: Maker) -> None:
    boxes, scores = m.positive("float32", (30, 4)), m.positive("float32", (30,), 900)
    operands = [boxes, scores, constant(12), constant(0.2, "float32"), constant(450, "float32")]
    m.case("NON_MAX_SUPPRESSION_V4", operands, [Tensor("int32"), Tensor("int32")])
    results = [Tensor("int32"), Tensor("float32"), Tensor("int32")]
    m.case("NON_MAX_SUPPRESSION_V5", [*operands, constant(0, "float32")], results)
    settings = {"num_classes": 3, "nms_iou_threshold": 0.4, "max_classes_per_detection": 1}
    settings |= {
        "y_scale": 10.0,
        "x_scale": 9.0,
        "h_scale": 5.0,
        "w_scale": 4.0,
        "max_detections": 8,
    }
    for kind, regular, threshold in (
        ("float32", False, 0.3),
        ("uint8", False, 0.3),
        ("float32", True, 0.97),
    ):
        anchors = m.filled(m.positive(kind, (40, 4), 1))
        operands = [m.tensor(kind, (1, 40, 4)), m.positive(kind, (1, 40, 4), 1), anchors]
        chosen = settings | {"use_regular_nms": regular, "nms_score_threshold": threshold}
        results = [Tensor("float32") for _ in range(4)]
        operator = custom("TFLite_Detection_PostProcess", operands, results, **chosen)
        m.model("detection-" + kind, chain(operator))


GROUPS = [rearranging, strided_slices, indexing, making, detection]
