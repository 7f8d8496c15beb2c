/* The built-in operators: each one's name here, which is ONNX's where ONNX has the operator, and
 * the attributes that its options become. rules/ops/tflite/ decides which are supported. */
#include <string.h>

#include "formats/tflite/options.h"

typedef struct {
    const char *name;
    const OptionTable *options;
    bool (*import)(const Operation *operation, Node *node); /* tflite_connect if NULL */
} Builtin;

static const char *const paddings[] = {"SAME_UPPER", "VALID", NULL};
static const char *const activations[] = {"none", "relu",     "relu1", "relu6",
                                          "tanh", "sign_bit", NULL};
static const char *const weight_formats[] = {"default", "shuffled", NULL};
static const char *const lstm_kernels[] = {"full", "basic", NULL};
static const char *const mirrors[] = {"reflect", "symmetric", NULL};
static const char *const approximations[] = {"none", "tanh", NULL};

// clang-format off
#define INTEGER(name, field) {name, OPTION_INTEGER, field, 0, NULL}
#define FLAG(name, field) {name, OPTION_FLAG, field, 0, NULL}
#define FLAG_ON(name, field) {name, OPTION_FLAG, field, 1, NULL}
#define REAL(name, field) {name, OPTION_REAL, field, 0, NULL}
#define NUMBERS(name, field) {name, OPTION_LIST, field, 0, NULL}
#define CHOICE(name, field, choices) {name, OPTION_CHOICE, field, 0, choices}
#define PLANE(name, field, fallback) {name, OPTION_PLANE, field, fallback, NULL}
#define VOLUME(name, field, fallback) {name, OPTION_VOLUME, field, fallback, NULL}
#define ACTIVATION(field) CHOICE("activation", field, activations)
#define ASYMMETRIC(field) FLAG("asymmetric_inputs", field)
#define NARROW_SUMS(field) {"int32_sums", OPTION_IS_INT32, field, 0, NULL}
#define REFUSED(name, field) {name, OPTION_REFUSED, field, 0, NULL}
#define WINDOW CHOICE("auto_pad", 0, paddings), PLANE("strides", 1, 0)
#define LSTM_CELL ACTIVATION(0), REAL("cell_clip", 1), REAL("projection_clip", 2)

static const OptionTable
    conv = {1, {WINDOW, ACTIVATION(3), PLANE("dilations", 4, 1), NARROW_SUMS(6)}},
    depthwise = {2, {WINDOW, ACTIVATION(4), PLANE("dilations", 5, 1)}},
    pool = {5, {WINDOW, PLANE("kernel_shape", 3, 0), ACTIVATION(5)}},
    svdf = {6, {INTEGER("rank", 0), ACTIVATION(1), ASYMMETRIC(2)}},
    rnn = {7, {ACTIVATION(0), ASYMMETRIC(1)}},
    dense = {8, {ACTIVATION(0), CHOICE("weights_format", 1, weight_formats), FLAG("keepdims", 2),
                 ASYMMETRIC(3), NARROW_SUMS(4), REFUSED("quant_spec", 5)}},
    softmax = {9, {REAL("beta", 0)}},
    concat = {10, {INTEGER("axis", 0), ACTIVATION(1)}},
    add = {11, {ACTIVATION(0), FLAG_ON("power_of_two", 1)}},
    l2_norm = {12, {ACTIVATION(0)}},
    lrn = {13, {INTEGER("radius", 0), REAL("bias", 1), REAL("alpha", 2), REAL("beta", 3)}},
    lstm = {14, {LSTM_CELL, CHOICE("kernel", 3, lstm_kernels), ASYMMETRIC(4)}},
    bilinear = {15, {FLAG("align_corners", 2), FLAG("half_pixel_centers", 3)}},
    reshape = {17, {NUMBERS("shape", 0)}},
    space_to_depth = {19, {INTEGER("blocksize", 0)}},
    mul = {21, {ACTIVATION(0)}},
    gather = {23, {INTEGER("axis", 0), INTEGER("batch_dims", 1)}},
    reducer = {27, {FLAG("keepdims", 0)}},
    sub = {28, {ACTIVATION(0), FLAG_ON("power_of_two", 1)}},
    divide = {29, {ACTIVATION(0)}},
    squeeze = {30, {NUMBERS("axes", 0)}},
    sequence_rnn = {31, {FLAG("time_major", 0), ACTIVATION(1), ASYMMETRIC(2)}},
    strided_slice = {32, {INTEGER("begin_mask", 0), INTEGER("end_mask", 1),
                          INTEGER("ellipsis_mask", 2), INTEGER("new_axis_mask", 3),
                          INTEGER("shrink_axis_mask", 4), FLAG("offset", 5)}},
    transpose_conv = {49, {WINDOW, ACTIVATION(3), NARROW_SUMS(4)}},
    fake_quant = {58, {REAL("min", 0), REAL("max", 1), INTEGER("bits", 2),
                       FLAG("narrow_range", 3)}},
    pack = {59, {INTEGER("axis", 1)}},
    one_hot = {61, {INTEGER("axis", 0)}},
    unpack = {64, {INTEGER("axis", 1)}},
    two_way_lstm = {69, {LSTM_CELL, FLAG("merge_outputs", 3), FLAG_ON("time_major", 4),
                         ASYMMETRIC(5)}},
    sequence_lstm = {71, {LSTM_CELL, FLAG("time_major", 3), ASYMMETRIC(4), FLAG("diagonal", 5)}},
    nearest = {74, {FLAG("align_corners", 0), FLAG("half_pixel_centers", 1)}},
    leaky_relu = {75, {REAL("alpha", 0)}},
    mirror_pad = {77, {CHOICE("mode", 0, mirrors)}},
    reverse_sequence = {87, {INTEGER("time_axis", 0), INTEGER("batch_axis", 1)}},
    branch = {.type = 92},
    loop = {.type = 93},
    depth_to_space = {94, {INTEGER("blocksize", 0)}},
    matmul = {101, {FLAG("transA", 0), FLAG("transB", 1), ASYMMETRIC(2)}},
    cumsum = {102, {FLAG("exclusive", 0), FLAG("reverse", 1)}},
    call_once = {.type = 103},
    conv3d = {106, {CHOICE("auto_pad", 0, paddings), VOLUME("strides", 1, 0), ACTIVATION(4),
                    VOLUME("dilations", 5, 1)}},
    handle = {.type = 111},
    bucketize = {.type = 115},
    gelu = {116, {CHOICE("approximate", 0, approximations)}};

#define PLAIN(name) {name, NULL, NULL}
#define WITH(name, options) {name, &(options), NULL}

/* By the schema's BuiltinOperator, whose number starts each line. */
static const Builtin builtins[] = {
    [0] = WITH("Add", add), WITH("AveragePool", pool), WITH("Concat", concat),
    [3] = {"Conv", &conv, tflite_import_conv}, {"Conv", &depthwise, tflite_import_depthwise},
    [5] = WITH("DepthToSpace", depth_to_space), PLAIN("DequantizeLinear"), PLAIN("EmbeddingLookup"),
    [8] = PLAIN("Floor"), WITH("FullyConnected", dense), PLAIN("HashtableLookup"),
    [11] = WITH("LpNormalization", l2_norm), WITH("LpPool", pool), WITH("LRN", lrn),
    [14] = PLAIN("Sigmoid"), PLAIN("LshProjection"),
    [16] = {"LSTMCell", &lstm, tflite_import_recurrent},
    [17] = WITH("MaxPool", pool), WITH("Mul", mul), PLAIN("Relu"), PLAIN("Relu1"), PLAIN("Relu6"),
    [22] = WITH("Reshape", reshape), {"Resize", &bilinear, tflite_import_bilinear},
    [24] = {"RNNCell", &rnn, tflite_import_recurrent}, WITH("Softmax", softmax),
    [26] = WITH("SpaceToDepth", space_to_depth), {"SVDF", &svdf, tflite_import_recurrent},
    [28] = PLAIN("Tanh"), PLAIN("ConcatEmbeddings"), PLAIN("SkipGram"), PLAIN("CallSubgraph"),
    [33] = PLAIN("EmbeddingLookupSparse"), PLAIN("Pad"),
    [35] = {"RNN", &sequence_rnn, tflite_import_recurrent},
    [36] = WITH("Gather", gather), PLAIN("BatchToSpace"), PLAIN("SpaceToBatch"), PLAIN("Transpose"),
    [40] = WITH("ReduceMean", reducer), WITH("Sub", sub), WITH("Div", divide),
    [43] = WITH("Squeeze", squeeze), {"LSTM", &sequence_lstm, tflite_import_recurrent},
    [45] = WITH("StridedSlice", strided_slice), PLAIN("BidirectionalRNN"), PLAIN("Exp"),
    [48] = PLAIN("TopK"), PLAIN("Split"), PLAIN("LogSoftmax"), PLAIN("Delegate"),
    [52] = {"BidirectionalLSTM", &two_way_lstm, tflite_import_recurrent},
    [53] = {"Cast", NULL, tflite_import_cast}, PLAIN("PRelu"),
    [55] = PLAIN("Max"), PLAIN("ArgMax"), PLAIN("Min"), PLAIN("Less"), PLAIN("Neg"), PLAIN("Pad"),
    [61] = PLAIN("Greater"), PLAIN("GreaterOrEqual"), PLAIN("LessOrEqual"), PLAIN("Select"),
    [65] = PLAIN("Slice"), PLAIN("Sin"), WITH("ConvTranspose", transpose_conv),
    [68] = PLAIN("SparseToDense"), PLAIN("Tile"), PLAIN("Unsqueeze"), PLAIN("Equal"),
    [72] = PLAIN("NotEqual"), PLAIN("Log"), WITH("ReduceSum", reducer), PLAIN("Sqrt"),
    [76] = PLAIN("Rsqrt"), PLAIN("Shape"), PLAIN("Pow"), PLAIN("ArgMin"),
    [80] = WITH("FakeQuant", fake_quant), WITH("ReduceProd", reducer), WITH("ReduceMax", reducer),
    [83] = WITH("Pack", pack), PLAIN("Or"), WITH("OneHot", one_hot), PLAIN("And"), PLAIN("Not"),
    [88] = WITH("Unpack", unpack), WITH("ReduceMin", reducer), PLAIN("FloorDiv"),
    [91] = WITH("ReduceAny", reducer), PLAIN("Square"), PLAIN("ZerosLike"), PLAIN("Fill"),
    [95] = PLAIN("Mod"), PLAIN("Range"), WITH("Resize", nearest), WITH("LeakyRelu", leaky_relu),
    [99] = PLAIN("SquaredDifference"), WITH("Pad", mirror_pad), PLAIN("Abs"), PLAIN("SplitV"),
    [103] = PLAIN("Unique"), PLAIN("Ceil"), PLAIN("Reverse"), PLAIN("Sum"), PLAIN("GatherND"),
    [108] = PLAIN("Cos"), PLAIN("NonZero"), PLAIN("Rank"), PLAIN("Elu"),
    [112] = WITH("ReverseSequence", reverse_sequence), PLAIN("MatrixDiag"), PLAIN("QuantizeLinear"),
    [115] = PLAIN("MatrixSetDiag"), PLAIN("Round"), PLAIN("HardSwish"),
    [118] = {"If", &branch, tflite_import_if}, {"While", &loop, tflite_import_while},
    [120] = PLAIN("NonMaxSuppression"), PLAIN("SoftNonMaxSuppression"), PLAIN("ScatterND"),
    [123] = PLAIN("Where"), PLAIN("Identity"), PLAIN("SegmentSum"), WITH("MatMul", matmul),
    [128] = WITH("CumSum", cumsum), {"CallOnce", &call_once, tflite_import_call_once},
    [130] = PLAIN("Expand"), PLAIN("Rfft2d"), WITH("Conv3d", conv3d), PLAIN("Imag"), PLAIN("Real"),
    [135] = PLAIN("ComplexAbs"), PLAIN("Hashtable"), PLAIN("HashtableFind"),
    [138] = PLAIN("HashtableImport"), PLAIN("HashtableSize"), WITH("ReduceAll", reducer),
    [141] = WITH("ConvTranspose3d", conv3d), {"VarHandle", &handle, tflite_import_handle},
    [143] = {"ReadVariable", NULL, tflite_import_read},
    [144] = {"AssignVariable", NULL, tflite_import_assign}, PLAIN("BroadcastArgs"),
    [146] = PLAIN("RandomNormal"), {"Bucketize", &bucketize, tflite_import_bucketize},
    [148] = PLAIN("RandomUniform"), PLAIN("Multinomial"), WITH("Gelu", gelu),
    [151] = PLAIN("DynamicUpdateSlice"), PLAIN("Relu0To1"), PLAIN("UnsortedSegmentProd"),
    [154] = PLAIN("UnsortedSegmentMax"), PLAIN("UnsortedSegmentSum"), PLAIN("Atan2"),
    [157] = PLAIN("UnsortedSegmentMin"), PLAIN("Sign"), PLAIN("BitCast"), PLAIN("BitwiseXor"),
    [161] = PLAIN("RightShift"), PLAIN("StablehloLogistic"), PLAIN("StablehloAdd"),
    [164] = PLAIN("StablehloDivide"), PLAIN("StablehloMultiply"), PLAIN("StablehloMaximum"),
    [167] = PLAIN("StablehloReshape"), PLAIN("StablehloClamp"), PLAIN("StablehloConcatenate"),
    [170] = PLAIN("StablehloBroadcastInDim"), PLAIN("StablehloConvolution"),
    [172] = PLAIN("StablehloSlice"), PLAIN("StablehloCustomCall"), PLAIN("StablehloReduce"),
    [175] = PLAIN("StablehloAbs"), PLAIN("StablehloAnd"), PLAIN("StablehloCosine"),
    [178] = PLAIN("StablehloExponential"), PLAIN("StablehloFloor"), PLAIN("StablehloLog"),
    [181] = PLAIN("StablehloMinimum"), PLAIN("StablehloNegate"), PLAIN("StablehloOr"),
    [184] = PLAIN("StablehloPower"), PLAIN("StablehloRemainder"), PLAIN("StablehloRsqrt"),
    [187] = PLAIN("StablehloSelect"), PLAIN("StablehloSubtract"), PLAIN("StablehloTanh"),
    [190] = PLAIN("StablehloScatter"), PLAIN("StablehloCompare"), PLAIN("StablehloConvert"),
    [193] = PLAIN("StablehloDynamicSlice"), PLAIN("StablehloDynamicUpdateSlice"),
    [195] = PLAIN("StablehloPad"), PLAIN("StablehloIota"), PLAIN("StablehloDotGeneral"),
    [198] = PLAIN("StablehloReduceWindow"), PLAIN("StablehloSort"), PLAIN("StablehloWhile"),
    [201] = PLAIN("StablehloGather"), PLAIN("StablehloTranspose"), PLAIN("Dilate"),
    [204] = PLAIN("StablehloRngBitGenerator"), PLAIN("ReduceWindow"),
    [206] = {"StablehloComposite", NULL, tflite_import_composite}, PLAIN("StablehloShiftLeft"),
    [208] = PLAIN("StablehloCbrt"), PLAIN("StablehloCase"),
};
// clang-format on

bool tflite_is_builtin_name(const char *name) {
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (builtins[i].name && strcmp(builtins[i].name, name) == 0)
            return true;
    return false;
}

/* Any other operator would take a complex number's bytes for an integer. */
static bool suits_complex_numbers(const Operation *operation) {
    static const char *const suited[] = {
        "Cast",    "ComplexAbs",   "Concat",    "Gather", "Imag",     "Pack",
        "Real",    "Reshape",      "Rfft2d",    "Shape",  "Slice",    "Split",
        "Squeeze", "StridedSlice", "Transpose", "Unpack", "Unsqueeze"};
    for (size_t i = 0; i < COUNT_OF(suited); i++)
        if (strcmp(operation->name, suited[i]) == 0)
            return true;
    const FlatVector sides[] = {operation->inputs, operation->outputs};
    for (size_t side = 0; side < COUNT_OF(sides); side++)
        for (size_t i = 0; i < sides[side].count; i++) {
            int64_t index = flat_integer_item(sides[side], i);
            if (index >= 0 && tflite_is_complex(operation->scope, index))
                return tflite_refuse(operation->scope->importer,
                                     "%s of complex numbers is not supported", operation->name);
        }
    return true;
}

bool tflite_import_builtin(Operation *operation, int64_t code) {
    Context *context = operation->scope->importer->context;
    Builtin builtin = (size_t)code < COUNT_OF(builtins) ? builtins[code] : (Builtin){0};
    operation->name =
        builtin.name ? builtin.name : format_string(context, "Builtin%lld", (long long)code);
    Node *node = tflite_node(operation->scope, operation->name);
    return tflite_check_operator_fields(operation) &&
           tflite_set_options(operation, node, builtin.options) &&
           (builtin.import ? builtin.import : tflite_connect)(operation, node) &&
           suits_complex_numbers(operation);
}
