/* Random networks under random budgets, against the evaluator on the graph before it is tiled. The
 * cc engine gives scratch exactly its stated size, so ASan sees any byte beyond. RAM_ROUNDS asks
 * for more networks, and RAM_SEED for others. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/suite.h"

const char *const suite_name = "ram/random";

#define NETWORK "$T/network.xml --rules tests/ram/networks.lua"

enum { NETWORKS_IN_A_ROUND = 4, ROUNDS = 4 };

static const char *const builds[] = {
    "--target portable --cc 'cc -O0 -fsanitize=address,undefined -fno-sanitize-recover=all'",
    "--target portable --optimize memory",
    "",
    "--target cortex-m-dsp",
    /* Only in longer runs. */
    ("--target cortex-m-dsp --cc 'examples/cortex-m/board m4 cc -O1' "
     "--runner 'examples/cortex-m/board m4 run'"),
};

static int from_environment(const char *name, int otherwise) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : otherwise;
}

static unsigned between(unsigned *state, unsigned low, unsigned high) {
    *state = *state * 1664525u + 1013904223u;
    return low + (*state >> 8) % (high - low + 1);
}

static void write_network(unsigned *state, int seed) {
    Context *context = test_context();
    const unsigned batch = between(state, 0, 7) ? 1 : 2, channels = between(state, 1, 4);
    const unsigned planar = between(state, 0, 2) == 0, kind = between(state, 0, 5);
    const char *sides =
        kind > 1 ? format_string(context, "%u %u", between(state, 12, 48), between(state, 4, 16))
                 : format_string(context, "%s%u", kind ? "1 " : "", between(state, 40, 600));
    const char *shape = planar ? format_string(context, "%u %u %s", batch, channels, sides)
                               : format_string(context, "%u %s %u", batch, sides, channels);
    write_temporary("network.xml",
                    format_string(context,
                                  "<graph name='network'><input name='x' type='%s' shape='%s'/>"
                                  "<node op='test.Network' inputs='x' outputs='y inner' seed='%d' "
                                  "planar='%u'/><output name='y'/><output name='inner'/></graph>",
                                  between(state, 0, 1) ? "int8" : "float32", shape, seed, planar));
}

/* Returns whether it was tiled. */
static bool check_network(int seed, const char *build) {
    unsigned state = (unsigned)seed * 2654435761u;
    write_network(&state, seed);
    const char *sharing = between(&state, 0, 2) ? "--share-io" : "";
    const int planning = (int)(strstr(build, " --cc") ? strstr(build, " --cc") - build : 99);
    const char *info =
        format_string(test_context(), "$INGOT info " NETWORK " %.*s %s", planning, build, sharing);
    const unsigned whole =
        (unsigned)number_after(shell("%s --json", info).output, "\"ram_bytes\":");
    const unsigned least =
        (unsigned)number_after(shell("%s --ram 1", info).errors, "ingot found is ");
    const unsigned budget =
        between(&state, 0, 2) && least < whole ? between(&state, least, whole) : least;
    Outcome outcome = shell("%s --json --ram %u", info, budget);
    assert_status(outcome, 0);
    ck_assert_double_le(number_after(outcome.output, "\"ram_bytes\":"), budget);
    const bool tiled = strstr(outcome.output, "\"steps\":") != NULL;
    outcome = shell("$INGOT verify " NETWORK " %s %s --ram %u", build, sharing, budget);
    ck_assert_msg(outcome.status == 0, "%s %s --ram %u\n%s\n%.1500s%.1500s", build, sharing, budget,
                  read_whole(temporary_path("network.xml"), NULL), outcome.output, outcome.errors);
    return tiled;
}

START_TEST(tiled_networks_keep_their_results) {
    const int first = from_environment("RAM_SEED", 0) * 100000 + _i * 100;
    const char *build = builds[_i % COUNT_OF(builds)];
    int tiled = 0;
    for (int seed = first; tiled < NETWORKS_IN_A_ROUND; seed++) {
        ck_assert_msg(seed < first + 5 * NETWORKS_IN_A_ROUND, "too few networks are tiled");
        tiled += check_network(seed, build);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, tiled_networks_keep_their_results, 0,
                        from_environment("RAM_ROUNDS", ROUNDS));
}
