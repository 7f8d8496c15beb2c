/* Files stay inside the model's folder, and outputs appear whole or not at all. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/models.h"

const char *const suite_name = "files";

static const struct {
    const char *setup, *message;
} unreadable[] = {
    {"true", "No such file"},
    {"mkdir $T/m", "it is a folder"},
    {"mkfifo $T/m", "it is not a regular file"},
    {": > $T/m", "the file is empty"},
    {"echo hello > $T/m", "not ingot XML, OpenVINO XML, ONNX or TFLite"},
    {"printf 'version https://git-lfs.github.com/spec/v1\\nsize 9\\n' > $T/m", "Git LFS pointer"},
};

START_TEST(what_is_not_a_model_is_named) {
    shell("%s", unreadable[_i].setup);
    assert_refused(read_model(test_context(), (ModelFile){.path = temporary_path("m")}),
                   unreadable[_i].message);
}

static const struct {
    const char *name;
    bool is_inside;
} neighbours[] = {
    {"below/file", true},
    {"below/../below/./file", true},
    {"link-in", true},
    {"../model2/file", false},
    {"below/../../model2/absent", false},
    {"link-out/file", false},
    {NULL, false}, /* the absolute path of one that is inside */
};

START_TEST(a_model_names_only_files_in_its_folder) {
    shell("cd $T && mkdir -p model/below model2 && touch model/below/file model2/file &&"
          "ln -s below/file model/link-in && ln -s ../model2 model/link-out");
    const char *name =
        neighbours[_i].name ? neighbours[_i].name : temporary_path("model/below/file");
    const char *path =
        path_beside(test_context(), temporary_path("model/m.xml"), name, (Location){0});
    if (neighbours[_i].is_inside)
        assert_accepted(path);
    else
        assert_refused(path, "outside the model's folder");
}

static const struct {
    const char *model, *name;
    bool is_allowed;
} cached[] = {
    {"repo/snapshots/main/m.xml", "data", true},
    {"repo/snapshots/main/onnx/m.xml", "data", true},
    {"repo/snapshots/main/m.xml", "secret", false},
    {"repo/snapshots/main/m.xml", "foreign", false},
    {"repo/snapshots/main/m.xml", "../../blobs/2", false},
    {"repo/snapshots/main/plain.xml", "data", false},
    {"elsewhere/m.xml", "data", false},
};

START_TEST(a_hugging_face_cache_may_link_to_its_own_blobs) {
    assert_status(
        shell("cd $T && mkdir -p repo/blobs repo/snapshots/main/onnx other/blobs elsewhere &&"
              "touch repo/blobs/1 repo/blobs/2 repo/secret other/blobs/2 &&"
              "ln -s ../repo/blobs/1 elsewhere/m.xml && ln -s ../repo/blobs/2 elsewhere/data &&"
              "cd repo/snapshots/main && touch plain.xml && ln -s ../../secret secret &&"
              "ln -s ../../blobs/1 m.xml && ln -s ../../blobs/2 data &&"
              "ln -s ../../../other/blobs/2 foreign &&"
              "ln -s ../../../blobs/1 onnx/m.xml && ln -s ../../../blobs/2 onnx/data"),
        0);
    const char *path = path_beside(test_context(), temporary_path(cached[_i].model),
                                   cached[_i].name, (Location){0});
    if (cached[_i].is_allowed)
        assert_accepted(path);
    else
        assert_refused(path, "outside the model's folder");
}

START_TEST(cached_models_find_their_weights) {
    const char *ir =
        "<net name='n' version='11'><layers><layer id='0' name='w' type='Const' version='opset1'>"
        "<data element_type='u8' shape='2' offset='0' size='2'/>"
        "<output><port id='0' precision='U8'><dim>2</dim></port></output></layer>"
        "<layer id='1' name='y' type='Result' version='opset1'><input><port id='0'/></input>"
        "</layer></layers><edges><edge from-layer='0' from-port='0' to-layer='1' to-port='0'/>"
        "</edges></net>";
    shell("mkdir -p $T/blobs $T/snapshots/main && cd $T/snapshots/main && ln -s ../../blobs/1 "
          "m.onnx && ln -s ../../blobs/2 m.xml && ln -s ../../blobs/3 m.bin");
    write_bytes("blobs/1", protobuf("1:8 8{2:13} 7{12{1:'w'} 5{8:'w' 1:2 2:2 14:1 "
                                    "13{1:'location' 2:'m.bin'}}}"));
    write_temporary("blobs/2", ir);
    write_temporary("blobs/3", "AB");
    assert_contains(shell("$INGOT run $T/snapshots/main/m.onnx 2>&1").output, "65 66");
    assert_contains(shell("cd $T/snapshots/main && $INGOT run m.xml 2>&1").output, "65 66");
}

START_TEST(a_model_in_memory_has_no_folder) {
    const char *text = "<graph record='Makefile'><parameter name='w'/><output name='w'/></graph>";
    ModelFile file = {"m", (const uint8_t *)text, strlen(text), .in_memory = true};
    assert_refused(read_model(test_context(), file), "has no folder");
}

enum { LARGE = 1 << 20 };

/* Replaces `old`, and makes a large second file. */
static bool write_pair(const char *second, const StringList *inputs) {
    OutputFiles files = {0};
    add_output_file(test_context(), &files, temporary_path("old"), "after", 5);
    add_output_file(test_context(), &files, temporary_path(second),
                    allocate(test_context(), LARGE, 1), LARGE);
    return write_files(test_context(), &files, inputs);
}

static void assert_untouched(const char *listing) {
    ck_assert_str_eq(read_whole(temporary_path("old"), NULL), "before");
    ck_assert_str_eq(shell("ls -A $T | grep -v -e '^.output$' -e '^.errors$'").output, listing);
}

START_TEST(a_second_file_that_cannot_be_made_stops_the_first) {
    write_temporary("old", "before");
    shell("mkdir $T/shut");
    assert_refused(write_pair("absent/new", NULL), "No such file");
    assert_refused(write_pair("shut", NULL), "Is a directory");
    assert_refused(write_pair("old", NULL), "two outputs");
    assert_untouched("old\nshut\n");
}

START_TEST(two_spellings_of_a_new_file_are_one_output) {
    shell("mkdir $T/below && ln -s . $T/here");
    static const char *const spellings[] = {"./old", "below/../old", "here/old"};
    assert_refused(write_pair(spellings[_i], NULL), "two outputs");
    ck_assert_int_ne(access(temporary_path("old"), F_OK), 0);
}

/* The header is a pipe that nobody reads, so the command waits with the source half written. */
START_TEST(an_interrupt_leaves_no_hidden_file) {
    Outcome outcome = shell(
        "mkdir $T/out; mkfifo $T/out/m.h; env --default-signal=INT $INGOT compile "
        "tests/driver/models/affine.xml -o $T/out/m.c & while kill -0 $! && [ ! -e $T/out/.ingot-* "
        "]; do sleep 0.02; done; kill -INT $!; wait $!; echo $?; ls -A $T/out");
    ck_assert_str_eq(outcome.output, "130\nm.h\n");
}

START_TEST(a_termination_ends_the_compiler_and_removes_its_folder) {
    write_temporary("cc", "trap 'kill $!; echo ended > $T/fate; exit' TERM\n"
                          "sleep 60 & ls $TMPDIR/* > $T/seen; kill -TERM $PPID; wait\n");
    Outcome outcome = shell(
        "mkdir $T/tmp; mkfifo $T/fate; TMPDIR=$T/tmp $INGOT run tests/driver/models/affine.xml "
        "--seed 1 --cc \"sh $T/cc\"; echo $?; cat $T/fate; ls -A $T/tmp; grep model $T/seen");
    ck_assert_str_eq(outcome.output, "143\nended\nmodel.c\n");
}

START_TEST(an_unwritable_folder_stops_every_file) {
    enum { NOBODY = 65534 };
    write_temporary("old", "before");
    shell("chmod 777 $T && mkdir -m 555 $T/shut");
    /* No folder is unwritable for root. */
    bool is_root = geteuid() == 0;
    ck_assert(!is_root || seteuid(NOBODY) == 0);
    bool written = write_pair("shut/new", NULL);
    ck_assert(!is_root || seteuid(0) == 0);
    assert_refused(written, "Permission denied");
    assert_untouched("old\nshut\n");
}

/* A limit on file size fails a write part of the way through, as a full disk does. By default it
 * also kills the writer there. */
static int status_under_size_limit(void (*handler)(int)) {
    pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, handler);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGE / 2, LARGE / 2});
        _exit(!write_pair("new", NULL) && strstr(diagnostics_text(), "File too large") ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

START_TEST(a_full_disk_leaves_everything_as_it_was) {
    write_temporary("old", "before");
    ck_assert_int_eq(status_under_size_limit(SIG_IGN), 0);
    assert_untouched("old\n");
}

START_TEST(a_kill_in_mid_write_leaves_no_partial_output) {
    write_temporary("old", "before");
    int status = status_under_size_limit(SIG_DFL);
    ck_assert(WIFSIGNALED(status));
    shell("rm $T/.ingot-*");
    assert_untouched("old\n");
}

START_TEST(a_failure_to_place_the_last_file_restores_the_first) {
    write_temporary("old", "before");
    StagedFiles files = {0};
    const char *names[] = {"old", "new", "taken"};
    for (size_t index = 0; index < COUNT_OF(names); index++)
        (void)fputs("after",
                    stage_file(test_context(), &files, temporary_path(names[index]), NULL));
    shell("mkdir $T/taken");
    assert_refused(commit_files(test_context(), &files), "Is a directory");
    assert_untouched("old\ntaken\n");
}

START_TEST(an_input_is_not_overwritten_under_any_name) {
    StringList inputs = {0};
    write_temporary("old", "before");
    LIST_PUSH(test_context(), inputs, write_temporary("input", "precious"));
    shell("ln -s input $T/link");
    assert_refused(write_pair("link", &inputs), "would overwrite an input");
    assert_untouched("input\nlink\nold\n");
}

START_TEST(links_and_permissions_are_kept) {
    shell("cd $T && echo before > real && chmod 600 real && ln -s real old");
    assert_accepted(write_pair("new", NULL));
    ck_assert_str_eq(shell("cd $T && readlink old && stat -c %%a real && cat real").output,
                     "real\n600\nafter");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, what_is_not_a_model_is_named, 0, COUNT_OF(unreadable));
    tcase_add_loop_test(tests, a_model_names_only_files_in_its_folder, 0, COUNT_OF(neighbours));
    tcase_add_loop_test(tests, a_hugging_face_cache_may_link_to_its_own_blobs, 0, COUNT_OF(cached));
    tcase_add_test(tests, cached_models_find_their_weights);
    tcase_add_loop_test(tests, two_spellings_of_a_new_file_are_one_output, 0, 3);
    tcase_add_test(tests, an_interrupt_leaves_no_hidden_file);
    tcase_add_test(tests, a_termination_ends_the_compiler_and_removes_its_folder);
    tcase_add_test(tests, a_model_in_memory_has_no_folder);
    tcase_add_test(tests, a_second_file_that_cannot_be_made_stops_the_first);
    tcase_add_test(tests, an_unwritable_folder_stops_every_file);
    tcase_add_test(tests, a_full_disk_leaves_everything_as_it_was);
    tcase_add_test(tests, a_kill_in_mid_write_leaves_no_partial_output);
    tcase_add_test(tests, a_failure_to_place_the_last_file_restores_the_first);
    tcase_add_test(tests, an_input_is_not_overwritten_under_any_name);
    tcase_add_test(tests, links_and_permissions_are_kept);
}
