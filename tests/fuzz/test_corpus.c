/* Replays the fuzzers' inputs. Those named good-* must be accepted, and the rest refused. */
#include <glob.h>

#include "tests/support/fuzz.h"
#include "tests/support/models.h"

const char *const suite_name = "corpus";

static const struct {
    const char *name;
    bool (*fuzz)(Bytes input);
} readers[] = {
    {"xml", fuzz_model},          {"openvino", fuzz_model}, {"onnx", fuzz_model},
    {"tflite", fuzz_model},       {"npz", fuzz_record},     {"npy", fuzz_tensor},
    {"safetensors", fuzz_record},
};

START_TEST(the_corpus_replays) {
    glob_t found;
    const char *pattern = format_string(test_context(), "tests/fuzz/corpus/%s/*", readers[_i].name);
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        const char *path = found.gl_pathv[index];
        Bytes input;
        assert_accepted(read_file(test_context(), path, (Location){0}, &input));
        bool is_good = strncmp(path_base(path), "good-", strlen("good-")) == 0;
        ck_assert_msg(readers[_i].fuzz(input) == is_good, "%s was %s", path,
                      is_good ? "refused" : "accepted");
    }
    globfree(&found);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_corpus_replays, 0, COUNT_OF(readers));
}
