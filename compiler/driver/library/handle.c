#include "driver/library/handle.h"

#include <math.h>
#include <string.h>

#include "formats/tensors/tensor_file.h"
#include "ir/element.h"

_Static_assert(INGOT_MAX_RANK == MAX_RANK, "a handle must be able to show any inner tensor");

const char *ingot_type_name(ingot_type type) {
    Type found = type_from_onnx(type);
    return found == TYPE_UNKNOWN ? NULL : type_name(found);
}

ingot_tensor_info describe_view(const char *name, Type type, const View *view,
                                const Quantization *quantization) {
    ingot_tensor_info info = {.name = name,
                              .type = (ingot_type)type_info(type)->onnx_code,
                              .element_bytes = type_bytes(type),
                              .count = (size_t)shape_count(&view->shape),
                              .rank = view->shape.rank};
    for (int axis = 0; axis < info.rank; axis++) {
        info.shape[axis] = size_high(view->shape.dims[axis]);
        info.strides[axis] = size_high(view->strides[axis]);
    }
    if (quantization)
        info.quantization = (ingot_quantization){quantization->count, quantization->scales,
                                                 quantization->zero_points, quantization->axis};
    return info;
}

ingot_tensor_info describe_port(const Port *port) {
    View view = view_dense(&port->shape);
    ingot_tensor_info info = describe_view(port->name, port->type, &view, port->quantization);
    info.bounded = port->bounded || shape_varies(&port->real);
    info.alias = port->alias;
    return info;
}

ingot_tensor *handle_create(ingot_context *session, ingot_tensor_info info, void *data) {
    Context *context = context_create_child(session->root);
    ingot_quantization *quantization = &info.quantization;
    if (info.name)
        info.name = copy_string(context, info.name);
    if (info.alias)
        info.alias = copy_string(context, info.alias);
    if (quantization->count) {
        quantization->scales =
            copy_bytes(context, quantization->scales, quantization->count * sizeof(float));
        quantization->zero_points =
            copy_bytes(context, quantization->zero_points, quantization->count * sizeof(int64_t));
    }
    ingot_tensor *tensor = NEW(context, ingot_tensor);
    *tensor = (ingot_tensor){.session = session, .context = context, .holders = 1, .info = info};
    tensor->data = data ? data : allocate(context, info.count, info.element_bytes);
    return tensor;
}

ingot_tensor *handle_hold(ingot_tensor *tensor) {
    tensor->holders++;
    return tensor;
}

void ingot_tensor_release(ingot_tensor *tensor) {
    while (tensor && tensor->context && --tensor->holders == 0) {
        ingot_tensor *parent = tensor->parent;
        context_destroy(tensor->context);
        tensor = parent;
    }
}

Type handle_type(const ingot_tensor *tensor) {
    return type_from_onnx(tensor->info.type);
}

View handle_view(const ingot_tensor *tensor) {
    View view = {.shape.rank = tensor->info.rank};
    memcpy(view.shape.dims, tensor->info.shape, sizeof view.shape.dims);
    memcpy(view.strides, tensor->info.strides, sizeof view.strides);
    return view;
}

void *handle_dense(Context *context, const ingot_tensor *tensor) {
    View view = handle_view(tensor);
    if (view_is_contiguous(&view))
        return tensor->data;
    void *dense = allocate(context, tensor->info.count, tensor->info.element_bytes);
    view_gather(&view, tensor->info.element_bytes, tensor->data, dense);
    return dense;
}

typedef struct {
    ingot_context *session;
    ingot_tensor *parent, *result;
    ingot_type type;
    int rank;
    const int64_t *origin, *shape;
    void *memory;
    size_t size;
    const char *path;
} Request;

static ingot_status make_handle(Action *action, Request request, ingot_tensor **tensor) {
    ingot_status status = perform(request.session, action, &request);
    *tensor = request.result;
    return status;
}

static bool describe_request(Context *context, const Request *request, ingot_tensor_info *info) {
    Type type = type_from_onnx(request->type);
    if (type == TYPE_UNKNOWN)
        return report_usage(context, "there is no element type %d", (int)request->type);
    if (request->rank < 0 || request->rank > MAX_RANK)
        return report_usage(context, "a tensor's rank must be from 0 to %d, not %d", MAX_RANK,
                            request->rank);
    Shape shape = {.rank = request->rank};
    for (int axis = 0; axis < shape.rank; axis++)
        if ((shape.dims[axis] = request->shape[axis]) < 0)
            return report_usage(context, "axis %d has a negative size", axis);
    if (!shape_fits(&shape, type))
        return report_usage(context, "%s %s is over 2 GiB", type_name(type),
                            shape_text(context, &shape));
    *info = describe_port(&(Port){.type = type, .shape = shape});
    return true;
}

static bool create(Context *temporary, void *argument) {
    Request *request = argument;
    ingot_tensor_info info = {0};
    if (!describe_request(temporary, request, &info))
        return false;
    request->result = handle_create(request->session, info, NULL);
    return true;
}

ingot_status ingot_tensor_create(ingot_context *context, ingot_type type, int rank,
                                 const int64_t *shape, ingot_tensor **tensor) {
    Request request = {.session = context, .type = type, .rank = rank, .shape = shape};
    return make_handle(create, request, tensor);
}

static bool import(Context *temporary, void *argument) {
    Request *request = argument;
    ingot_tensor_info info = {0};
    if (!describe_request(temporary, request, &info))
        return false;
    size_t needed = info.count * info.element_bytes, size = request->memory ? request->size : 0;
    if (size < needed)
        return report_usage(temporary, "the tensor needs %zu bytes, but the memory has %zu", needed,
                            size);
    if ((uintptr_t)request->memory & (info.element_bytes - 1))
        return report_usage(temporary, "memory for %s must be aligned to %zu bytes",
                            ingot_type_name(info.type), info.element_bytes);
    request->result = handle_create(request->session, info, request->memory);
    return true;
}

ingot_status ingot_tensor_import(ingot_context *context, ingot_type type, int rank,
                                 const int64_t *shape, void *memory, size_t size,
                                 ingot_tensor **tensor) {
    Request request = {.session = context,
                       .type = type,
                       .rank = rank,
                       .shape = shape,
                       .memory = memory,
                       .size = size};
    return make_handle(import, request, tensor);
}

static bool load(Context *temporary, void *argument) {
    Request *request = argument;
    InputPin value = {0};
    if (!read_tensor_file(temporary, request->path, NULL, &value))
        return false;
    if (value.container != CONTAINER_NONE)
        return report_error(temporary, (Location){request->path, 0}, NULL,
                            "this holds a sequence or an empty optional, not a tensor");
    ingot_tensor_info info = describe_port(&(Port){.type = value.type, .shape = value.shape});
    request->result = handle_create(request->session, info, NULL);
    if (info.count)
        memcpy(request->result->data, value.data, info.count * info.element_bytes);
    return true;
}

ingot_status ingot_tensor_load(ingot_context *context, const char *path, ingot_tensor **tensor) {
    return make_handle(load, (Request){.session = context, .path = path}, tensor);
}

static bool share(Context *temporary, Request *request, ingot_tensor_info info, int64_t offset) {
    ingot_tensor *parent = request->parent;
    if (!parent->context)
        return report_usage(temporary, "an observed tensor ends with the call, so nothing can "
                                       "share it; copy its values");
    request->result =
        handle_create(parent->session, info, parent->data + (size_t)offset * info.element_bytes);
    request->result->parent = handle_hold(parent);
    return true;
}

static bool slice(Context *temporary, void *argument) {
    Request *request = argument;
    ingot_tensor_info info = request->parent->info;
    ingot_quantization *quantization = &info.quantization;
    int64_t offset = 0;
    info.count = 1;
    for (int axis = 0; axis < info.rank; axis++) {
        int64_t start = request->origin[axis], size = request->shape[axis];
        if (start < 0 || size < 0 || start > info.shape[axis] || size > info.shape[axis] - start)
            return report_usage(temporary, "%lld elements from %lld do not fit axis %d, of %lld",
                                (long long)size, (long long)start, axis,
                                (long long)info.shape[axis]);
        offset += start * info.strides[axis];
        info.shape[axis] = size;
        info.count *= (size_t)size;
        if (quantization->count > 1 && quantization->axis == axis)
            *quantization = (ingot_quantization){(size_t)size, quantization->scales + start,
                                                 quantization->zero_points + start, axis};
    }
    return share(temporary, request, info, info.count ? offset : 0);
}

ingot_status ingot_tensor_slice(ingot_tensor *parent, const int64_t *origin, const int64_t *shape,
                                ingot_tensor **tensor) {
    Request request = {
        .session = parent->session, .parent = parent, .origin = origin, .shape = shape};
    return make_handle(slice, request, tensor);
}

static bool reshape(Context *temporary, void *argument) {
    Request *request = argument;
    const ingot_tensor_info *original = &request->parent->info;
    View view = handle_view(request->parent);
    ingot_tensor_info info = {0};
    if (!describe_request(temporary, request, &info))
        return false;
    if (!view_is_contiguous(&view))
        return report_usage(temporary, "only a dense tensor can be viewed under another shape");
    if (info.count != original->count)
        return report_usage(temporary, "the view has %zu elements, but its parent has %zu",
                            info.count, original->count);
    if (original->quantization.count > 1)
        return report_usage(temporary, "a view would lose the axis of its parent's quantisation");
    info.quantization = original->quantization;
    return share(temporary, request, info, 0);
}

ingot_status ingot_tensor_view(ingot_tensor *parent, int rank, const int64_t *shape,
                               ingot_tensor **tensor) {
    Request request = {.session = parent->session,
                       .parent = parent,
                       .type = parent->info.type,
                       .rank = rank,
                       .shape = shape};
    return make_handle(reshape, request, tensor);
}

const ingot_tensor_info *ingot_tensor_describe(const ingot_tensor *tensor) {
    return &tensor->info;
}

void *ingot_tensor_map(ingot_tensor *tensor) {
    for (ingot_tensor *owner = tensor; owner; owner = owner->parent)
        owner->has_values = true;
    tensor->mappings++;
    return handle_hold(tensor)->data;
}

static bool refuse_unmap(Context *temporary, void *argument) {
    (void)argument;
    return report_usage(temporary, "this tensor is not mapped");
}

ingot_status ingot_tensor_unmap(ingot_tensor *tensor) {
    if (!tensor->mappings)
        return perform(tensor->session, refuse_unmap, NULL);
    tensor->mappings--;
    ingot_tensor_release(tensor);
    return INGOT_OK;
}

static size_t offset_of(const ingot_tensor_info *info, size_t index) {
    size_t offset = 0;
    for (int axis = info->rank - 1; axis >= 0; axis--) {
        offset += index % (size_t)info->shape[axis] * (size_t)info->strides[axis];
        index /= (size_t)info->shape[axis];
    }
    return offset;
}

double ingot_tensor_value(const ingot_tensor *tensor, size_t index) {
    if (index >= tensor->info.count)
        return NAN;
    return element_real(handle_type(tensor), tensor->data, offset_of(&tensor->info, index));
}

typedef struct {
    const ingot_tensor *tensor;
    size_t index;
    NumberText number;
} Spelling;

static bool spell(void *argument) {
    Spelling *spelling = argument;
    const ingot_tensor *tensor = spelling->tensor;
    spelling->number =
        element_text(handle_type(tensor), tensor->data, offset_of(&tensor->info, spelling->index));
    return true;
}

ingot_number ingot_tensor_spell(const ingot_tensor *tensor, size_t index) {
    Spelling spelling = {tensor, index, {"nan"}};
    if (index < tensor->info.count)
        context_protect(tensor->session->root, spell, &spelling); /* for the C locale */
    ingot_number number;
    memcpy(number.text, spelling.number.text, sizeof number.text);
    return number;
}

static bool save(Context *temporary, void *argument) {
    const Request *request = argument;
    View view = handle_view(request->parent);
    OutputFile file = {.path = request->path};
    encode_npy(temporary, handle_type(request->parent), &view.shape,
               handle_dense(temporary, request->parent), &file.pieces);
    return write_files(temporary, &(OutputFiles){&file, 1, 1}, &request->session->inputs);
}

ingot_status ingot_tensor_save(const ingot_tensor *tensor, const char *path) {
    Request request = {.session = tensor->session, .parent = (ingot_tensor *)tensor, .path = path};
    return perform(tensor->session, save, &request);
}
