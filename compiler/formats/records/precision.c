/* Chooses the type in which a record stores a tensor. */
#include <string.h>

#include "formats/records/record.h"
#include "formats/tensors/elements.h"
#include "ir/element.h"

/* Trained weights always have a few values too small for float16, and lose nothing by them. */
enum { VALUES_PER_FLUSH = 100 };

static Type type_at(Type type, Precision precision) {
    static const Type floats[] = {TYPE_UNKNOWN, TYPE_FLOAT16, TYPE_FLOAT32, TYPE_FLOAT64};
    static const Type signeds[] = {TYPE_UNKNOWN, TYPE_INT16, TYPE_INT32, TYPE_INT64};
    static const Type unsigneds[] = {TYPE_UNKNOWN, TYPE_UINT16, TYPE_UINT32, TYPE_UINT64};
    if (type_is_float(type))
        return floats[precision];
    return type_is(type, CLASS_SIGNED) ? signeds[precision] : unsigneds[precision];
}

/* ONNX keeps scales and integer biases in ordinary tensors, known only by what takes them. */
static bool is_quantized(const Tensor *tensor) {
    static const char *const marks[] = {"uantize", "QLinear", "QGemm", "Integer"};
    FOR_EACH (index, tensor->uses) {
        const char *op = tensor->uses.items[index].node->op;
        for (size_t mark = 0; op && mark < COUNT_OF(marks); mark++)
            if (strstr(op, marks[mark]))
                return true;
    }
    return tensor->quantization || type_bytes(tensor->type) == 1;
}

static bool flushes_to_zero(const Tensor *tensor, Type type, const void *stored) {
    size_t count = tensor_count(tensor), nonzero = 0, flushed = 0;
    for (size_t index = 0; index < count; index++) {
        if (element_real(tensor->type, tensor->data, index) == 0)
            continue;
        nonzero++;
        flushed += element_real(type, stored, index) == 0;
    }
    return flushed * VALUES_PER_FLUSH > nonzero;
}

RecordEntry record_entry(Context *context, const char *name, const Tensor *tensor,
                         Precision precision) {
    RecordEntry entry = {name, tensor->type, tensor->shape, tensor->data};
    if (precision == PRECISION_KEEP || is_quantized(tensor))
        return entry;
    const char *trouble = NULL;
    for (Precision width = precision; width <= PRECISION_DOUBLE; width++) {
        Type type = type_at(tensor->type, width);
        size_t failed;
        if (!shape_fits(&tensor->shape, type))
            break;
        const void *data = convert_elements(context, tensor->type, tensor->data,
                                            tensor_count(tensor), type, &failed);
        if (data && !flushes_to_zero(tensor, type, data)) {
            entry = (RecordEntry){name, type, tensor->shape, data};
            break;
        }
        trouble = trouble ? trouble : data ? "flush to zero" : "overflow";
    }
    if (trouble)
        report_note(context, tensor->location, "\"%s\" is stored as %s, since it would %s in %s",
                    name, type_name(entry.type), trouble,
                    type_name(type_at(tensor->type, precision)));
    return entry;
}
