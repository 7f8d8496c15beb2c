#include "reference/fold.h"

#include <string.h>

#include "ir/primitive.h"
#include "ir/ranged.h"
#include "reference/evaluate.h"

enum {
    MEBIBYTE = 1 << 20,
    /* A result may be this large, or this many times its inputs: more is better computed than
       stored. */
    FREE_RESULT_BYTES = 4 * MEBIBYTE,
    RESULT_RATIO = 32,
    /* For the whole model: a base, and a multiple of its own constants' bytes. */
    BASE_WORK = 256 * MEBIBYTE,
    WORK_RATIO = 64,
    BASE_GROWTH = 128 * MEBIBYTE,
    GROWTH_RATIO = 16,
    LOOP_STEPS = 4096,
    RELEASE_AFTER_BYTES = 8 * MEBIBYTE,
};

typedef struct {
    size_t users, bytes;
} Storage;

static double total_bytes(const TensorList *tensors) {
    double bytes = 0;
    FOR_EACH (i, *tensors)
        bytes += tensors->items[i] ? (double)tensor_bytes(tensors->items[i]) : 0;
    return bytes;
}

/* Roughly the operations that evaluating the node takes. */
static double work_of(const Node *node) {
    double work = (total_bytes(&node->inputs) + total_bytes(&node->outputs)) / 4, inner = 0;
    if (node->primitive == PRIMITIVE_VIEW || node->primitive == PRIMITIVE_GATHER)
        return total_bytes(&node->outputs) / 4;
    if (node->primitive == PRIMITIVE_POOL) {
        Window window = node_window(node);
        return work * (double)window.kernel[0] * (double)window.kernel[1] *
               (double)window.kernel[2];
    }
    FOR_EACH_SUBGRAPH (body, node)
        FOR_EACH_NODE (step, body)
            inner += work_of(step) + 64;
    if (node->primitive == PRIMITIVE_LOOP) {
        int64_t steps = node->inputs.items[LOOP_CONDITION] ? LOOP_STEPS : loop_expected_steps(node);
        return work + inner * (double)(steps > 1 ? steps : LOOP_STEPS);
    }
    return work + (inner > 0 ? inner : (double)node_macs(node));
}

static bool charge(Folder *folder, const Node *node) {
    double read = total_bytes(&node->inputs), written = total_bytes(&node->outputs);
    double work = folder->work + work_of(node);
    double growth = folder->growth + (written > read ? written - read : 0);
    double granted = (double)folder->granted_bytes;
    if ((written > FREE_RESULT_BYTES && written > RESULT_RATIO * read) ||
        work > BASE_WORK + WORK_RATIO * granted || growth > BASE_GROWTH + GROWTH_RATIO * granted)
        return false;
    folder->work = work;
    folder->growth = growth;
    return true;
}

/* As padding is, which every type holds. */
static bool is_all_zero(const Tensor *tensor) {
    const char *bytes = tensor->data;
    const size_t size = tensor_bytes(tensor);
    return !tensor->retrainable && (!size || (!bytes[0] && !memcmp(bytes, bytes + 1, size - 1)));
}

/* The type in which all that a movement takes from its inputs is stored. */
static Type moved_storage(const Node *node) {
    const size_t count = node->primitive == PRIMITIVE_GATHER ? 1 : node->inputs.count;
    Type type = TYPE_UNKNOWN;
    for (size_t i = 0; i < count && !type; i++)
        type = node->inputs.items[i]->stored_as;
    for (size_t i = 0; i < count && type; i++)
        if (node->inputs.items[i]->stored_as != type && !is_all_zero(node->inputs.items[i]))
            return TYPE_UNKNOWN;
    return type;
}

/* Halves that are widened, and then only moved, can be stored as halves again. */
static void trace_storage(Tensor *constant, const Node *node) {
    const Primitive kind = node->primitive;
    const bool casts = kind == PRIMITIVE_MAP && strcmp(node_head(node), "cast") == 0;
    const bool views = kind == PRIMITIVE_VIEW || kind == PRIMITIVE_RESHAPE;
    if (views || kind == PRIMITIVE_PAD || kind == PRIMITIVE_CONCAT || kind == PRIMITIVE_GATHER)
        constant->stored_as = moved_storage(node);
    if (!casts && !views)
        return;
    const Tensor *first = node->inputs.items[0];
    constant->stem = first->stem ? first->stem : first;
    if (constant->type == TYPE_FLOAT32 &&
        (first->type == TYPE_FLOAT16 || first->type == TYPE_BFLOAT16))
        constant->stored_as = first->type;
}

/* A tensor of the model makes a better origin than any that a rule has made. */
static void descend(Tensor *constant, const Tensor *parent) {
    const Tensor *held = constant->origin, *offered = tensor_origin(parent);
    constant->retrainable |= parent->retrainable;
    if (!held || (!held->source == !offered->source ? tensor_count(offered) > tensor_count(held)
                                                    : !held->source))
        constant->origin = offered;
}

/* Counts it among the users of its data. */
static Tensor *track(Folder *folder, Tensor *constant) {
    Storage *storage = table_find_pointer(&folder->storage, constant->data);
    if (storage) {
        storage->users++;
        LIST_PUSH(folder->context, folder->large, constant);
    }
    return constant;
}

static Tensor *constant_for(Folder *folder, const Node *node, size_t index, const void *data) {
    const Tensor *result = node->outputs.items[index];
    Tensor *constant = constant_create(node->graph, result->type, &result->shape, data);
    FOR_EACH (i, node->inputs)
        if (node->inputs.items[i])
            descend(constant, node->inputs.items[i]);
    trace_storage(constant, node);
    return track(folder, constant);
}

static void own(Folder *folder, const void *data, size_t bytes) {
    if (bytes < LARGE_BLOCK_BYTES)
        return;
    Storage *storage = NEW(folder->context, Storage);
    storage->bytes = bytes;
    *table_pointer_slot(folder->context, &folder->storage, data) = storage;
    folder->fresh_bytes += bytes;
}

static Tensor **evaluate_constants(Folder *folder, const Node *node) {
    const void **inputs = NEW_ARRAY(folder->context, const void *, node->inputs.count);
    void **outputs = NEW_ARRAY(folder->context, void *, node->outputs.count);
    FOR_EACH (i, node->inputs)
        inputs[i] = node->inputs.items[i] ? node->inputs.items[i]->data : NULL;
    FOR_EACH (i, node->outputs)
        outputs[i] = allocate(folder->context, tensor_bytes(node->outputs.items[i]), 1);
    Evaluator evaluator = {.context = folder->context, .step_limit = LOOP_STEPS};
    if (evaluate_node(&evaluator, node, inputs, outputs) != EVALUATION_DONE) {
        FOR_EACH (i, node->outputs)
            release_block(outputs[i], tensor_bytes(node->outputs.items[i]));
        return NULL;
    }
    Tensor **constants = NEW_ARRAY(folder->context, Tensor *, node->outputs.count);
    FOR_EACH (i, node->outputs) {
        own(folder, outputs[i], tensor_bytes(node->outputs.items[i]));
        constants[i] = constant_for(folder, node, i, outputs[i]);
    }
    return constants;
}

Tensor **fold_node(Folder *folder, const Node *node) {
    FOR_EACH (i, node->inputs)
        if (node->inputs.items[i] && !tensor_is_constant(node->inputs.items[i]))
            return NULL;
    if (!node_integer(node, "fold", true) || node_attribute(node, "source") || node_varies(node))
        return NULL;
    if (node->primitive == PRIMITIVE_RESHAPE) {
        Tensor **alias = NEW(folder->context, Tensor *);
        *alias = constant_for(folder, node, 0, node->inputs.items[0]->data);
        return alias;
    }
    return folder->unlimited || charge(folder, node) ? evaluate_constants(folder, node) : NULL;
}

Tensor *fold_reinterpreted(Folder *folder, Graph *graph, const Tensor *original, Type type,
                           const Shape *shape) {
    Tensor *alias = constant_create(graph, type, shape, original->data);
    descend(alias, original);
    return track(folder, alias);
}

void release_unused_constants(Folder *folder) {
    if (folder->fresh_bytes < RELEASE_AFTER_BYTES)
        return;
    size_t kept = 0;
    FOR_EACH (i, folder->large) {
        Tensor *constant = folder->large.items[i];
        /* Rules and later nodes of the source graph still reach a constant that has a source. */
        if (constant->uses.count || constant->source) {
            folder->large.items[kept++] = constant;
            continue;
        }
        void **slot = table_pointer_slot(folder->context, &folder->storage, constant->data);
        Storage *storage = *slot;
        if (--storage->users == 0) {
            release_block((void *)constant->data, storage->bytes);
            *slot = NULL;
        }
        constant->data = NULL;
    }
    folder->large.count = kept;
    folder->fresh_bytes = 0;
}
