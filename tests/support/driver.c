#include "tests/support/driver.h"

#include "driver/library/values.h"
#include "ir/text.h"
#include "tests/support/xml_case.h"

static ingot_context *session;

static void end_session(void *context) {
    ingot_context_destroy(context);
    session = NULL;
}

ingot_context *test_session(void) {
    if (!session)
        *context_defer(test_context(), end_session) = session = ingot_context_create();
    return session;
}

const char *session_messages(const ingot_context *context) {
    Text text = {.context = test_context()};
    for (size_t index = 0; index < ingot_diagnostic_count(context); index++) {
        ingot_diagnostic found = ingot_diagnostic_at(context, index);
        text_print(&text, "%s:%d: %s [%s]\n", found.file ? found.file : "", found.line, found.text,
                   found.rule ? found.rule : "");
    }
    return text_string(&text);
}

ingot_options *test_options(const char *words) {
    ingot_options *options;
    assert_ok(ingot_options_create(test_session(), &options));
    assert_ok(set_option_words(test_context(), options, words));
    return options;
}

const char *values_text(const ingot_tensor *tensor) {
    Text text = {.context = test_context()};
    for (size_t index = 0; index < ingot_tensor_describe(tensor)->count; index++)
        text_print(&text, "%s%s", index ? " " : "", ingot_tensor_spell(tensor, index).text);
    return text_string(&text);
}

const char *file_values_text(const char *temporary_name) {
    ingot_tensor *tensor;
    assert_ok(ingot_tensor_load(test_session(), temporary_path(temporary_name), &tensor));
    return values_text(tensor);
}

void write_npy(const char *name, const char *type, const char *shape, const char *values) {
    InputPin sizes, elements;
    ck_assert_ptr_null(parse_values(test_context(), shape, TYPE_INT64, &sizes));
    ck_assert_ptr_null(parse_values(test_context(), values, type_named(type), &elements));
    ingot_tensor *tensor;
    assert_ok(ingot_tensor_import(test_session(), (ingot_type)type_info(elements.type)->onnx_code,
                                  (int)sizes.shape.dims[0], sizes.data, (void *)elements.data,
                                  (size_t)elements.shape.dims[0] * type_bytes(elements.type),
                                  &tensor));
    if (strchr(name, '/'))
        shell("mkdir -p \"$(dirname \"$T/%s\")\"", name);
    assert_ok(ingot_tensor_save(tensor, temporary_path(name)));
}
