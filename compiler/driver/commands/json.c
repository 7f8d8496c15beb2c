/* The objects that several commands print under --json. docs/command.md lists their keys. */
#include "driver/commands/command.h"

json_t *json_text(const char *text) {
    if (!text)
        return json_null();
    json_t *string = json_string(text);
    return string ? string : json_string(safe(text));
}

json_t *json_texts(const char *const *texts, size_t count) {
    json_t *array = json_array();
    for (size_t index = 0; index < count; index++)
        json_array_append_new(array, json_text(texts[index]));
    return array;
}

static json_t *json_integers(const int64_t *values, size_t count) {
    json_t *array = json_array();
    for (size_t index = 0; index < count; index++)
        json_array_append_new(array, json_integer(values[index]));
    return array;
}

static json_t *json_quantization(const ingot_quantization *quantization) {
    if (!quantization->count)
        return json_null();
    json_t *scales = json_array();
    for (size_t index = 0; index < quantization->count; index++) {
        json_t *scale = json_real(quantization->scales[index]);
        json_array_append_new(scales, scale ? scale : json_null());
    }
    return json_pack("{so so si}", "scales", scales, "zero_points",
                     json_integers(quantization->zero_points, quantization->count), "axis",
                     quantization->axis);
}

json_t *json_tensor(const ingot_tensor_info *info) {
    return json_pack("{so so ss so so sb}", "name", json_text(info->name), "alias",
                     json_text(info->alias), "type", ingot_type_name(info->type), "shape",
                     json_integers(info->shape, (size_t)info->rank), "quantization",
                     json_quantization(&info->quantization), "bounded", info->bounded);
}

json_t *json_tensors(const ingot_tensor_info *infos, size_t count) {
    json_t *array = json_array();
    for (size_t index = 0; index < count; index++)
        json_array_append_new(array, json_tensor(&infos[index]));
    return array;
}

json_t *json_workload(const ingot_workload *workload) {
    return json_pack(
        "{sI so so so so sI sI sI}", "id", (json_int_t)workload->id, "kernel",
        json_text(workload->kernel), "nodes", json_texts(workload->sources, workload->source_count),
        "refusals", json_texts(workload->refusals, workload->refusal_count), "outputs",
        json_tensors(workload->outputs, workload->output_count), "macs", (json_int_t)workload->macs,
        "bytes", (json_int_t)workload->bytes, "live_bytes", (json_int_t)workload->live_bytes);
}

json_t *json_diagnostic(const ingot_diagnostic *diagnostic) {
    static const char *const severities[] = {
        [INGOT_NOTE] = "note", [INGOT_WARNING] = "warning", [INGOT_ERROR] = "error"};
    return json_pack("{ss so so so so so}", "severity", severities[diagnostic->severity], "file",
                     json_text(diagnostic->file), "line",
                     diagnostic->line > 0 ? json_integer(diagnostic->line) : json_null(), "rule",
                     json_text(diagnostic->rule), "node", json_text(diagnostic->node), "text",
                     json_text(diagnostic->text));
}

void print_json(json_t *value) {
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(9));
    putchar('\n');
    json_decref(value);
}
