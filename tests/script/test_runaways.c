/* Scripts that would take any time or memory are halted, within caps on both. */
#include <string.h>

#include "script/searches.h"
#include "tests/support/suite.h"

const char *const suite_name = "runaways";

#define INSTRUCTIONS "r.lua:2: error: the limit of 200 million Lua instructions is spent"
#define MADE "r.lua:2: error: the limit of 256 MiB for a script's messages, nodes and constants"
#define IN_RULE(body) "rule 'r' { check = function(node)\n" body " end }"
#define IN_LOWER(body) "op 'Relu' { lower = function(g, node, x)\n" body " end }"

/* A call pays before Lua looks at its arguments, so this spends most of the limit at once. */
#define NEARLY_SPENT "pcall(table.move, nil, 1, 195000000, 1)\n"
#define ENDLESS_LIST "setmetatable({}, { __len = function() return 1 << 30 end, __index = rawlen })"

static const struct {
    const char *lua, *message;
} runaways[] = {
    {"\nwhile true do print(('x'):rep(1000)) end", MADE},
    {IN_RULE("local text = ('x'):rep(1000) while true do expect(false, text) end"), MADE},
    {IN_LOWER("for _ = 1, 12 do g:constant('int64', {1 << 20}, 0) end return x"), MADE},
    {IN_LOWER("while true do g:constant('float32', {1 << 20}, 0) end"), MADE},
    {IN_LOWER("local v = { ('x'):rep(9999):byte(1, -1) } while true do g:vector('int64', v) end"),
     MADE},
    {IN_LOWER("while true do pcall(g.exp, g, x) end"), MADE},

    {NEARLY_SPENT "local _ = ('a'):rep(40):find(('a*'):rep(20) .. 'b')", INSTRUCTIONS},
    {NEARLY_SPENT "pcall(string.match, ('a'):rep(1 << 20), '(.-)%1b')", INSTRUCTIONS},
    {NEARLY_SPENT "string.gsub(('('):rep(1 << 20), '%b()', '')", INSTRUCTIONS},
    {NEARLY_SPENT "for _ in ('a'):rep(1 << 20):gmatch('[%a]+%f[b]') do end", INSTRUCTIONS},
    {NEARLY_SPENT "string.find(('a'):rep(1 << 24), ('a'):rep(1 << 20) .. 'b', 1, true)",
     INSTRUCTIONS},
    {"\nstring.rep('', 1 << 60)", INSTRUCTIONS},
    {"\ntable.move({}, 1, 1 << 60, 2)", INSTRUCTIONS},
    {"\ntable.insert(" ENDLESS_LIST ", 1, 0)", INSTRUCTIONS},
    {"\ntable.remove(" ENDLESS_LIST ", 1)", INSTRUCTIONS},
    {"\ntable.concat(setmetatable({}, { __index = table.concat }), '', 1, 1 << 60)", INSTRUCTIONS},
    {NEARLY_SPENT "table.sort(" ENDLESS_LIST ")", INSTRUCTIONS},
    {NEARLY_SPENT "local text = ('x'):rep(1 << 20) while true do text:upper() end", INSTRUCTIONS},
    /* Lua orders strings a piece at a time, and each zero byte ends one. */
    {"local zeros = ('\\0'):rep(1 << 24)\nwhile zeros <= zeros do end",
     "r.lua:2: error: the limit of 10 seconds in a script is spent"},
};

START_TEST(a_runaway_is_halted) {
    write_temporary("r.lua", runaways[_i].lua);
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='2'/>"
                             "<node op='Relu' inputs='x' outputs='a'/>"
                             "<node op='Relu' inputs='a' outputs='b'/>"
                             "<node op='Relu' inputs='b' outputs='y'/><output name='y'/></graph>");
    /* AddressSanitizer reserves terabytes of addresses, and then the shell cannot start it. */
    Outcome outcome = shell("ulimit -t 40; (ulimit -v 600000; $INGOT --version) >$T/v 2>&1 && "
                            "ulimit -v 600000; { $INGOT check $T/m.xml --rules $T/r.lua 2>&1; "
                            "echo status $?; } | tail -c 1000");
    assert_contains(outcome.output, runaways[_i].message);
    assert_contains(outcome.output, "status 2");
}

START_TEST(a_runaway_shows_only_its_first_messages) {
    write_temporary("r.lua", "for i = 1, 500 do print(i) end string.rep('', 1 << 60)");
    Outcome outcome = shell("$INGOT check examples/fashion/model.xml --rules $T/r.lua");
    assert_contains(outcome.errors, "note: 100\n");
    ck_assert_ptr_null(strstr(outcome.errors, "note: 101\n"));
}

START_TEST(charged_functions_give_what_lua_gives) {
    Outcome plain = shell("lua5.4 tests/script/searches.lua");
    assert_contains(plain.output, "12005 results");
    Outcome outcome = shell("$INGOT ops --rules tests/script/searches.lua");
    assert_contains(outcome.errors, plain.output);
}

/* A rehearsal that saw a match where Lua sees none would stop before the costly part. */
static const struct {
    const char *pattern;
    bool matches;
} openings[] = {
    {"a%(b%)1", true},   {"%a%p%l%W%d", true}, {"%A", false},         {"[%d_a-c]", true},
    {"[^a]", false},     {"[]a]", true},       {"[b-]", false},       {"a%b()1", true},
    {"a%b(c", false},    {"%f[a]a", true},     {"a%f[a]", false},     {"(a).-%1", true},
    {"(a.).-%1", false}, {"()%1", false},      {"b?a+%(*b-%)", true}, {"b+", false},
    {"a$", false},       {"a?a", true},
};

START_TEST(rehearsals_follow_the_patterns) {
    enum { LIMIT = 100000 };
    const char *subject = "a(b)1aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
    const char *pattern = format_string(test_context(), "%s.*.*.*.*.*.*z", openings[_i].pattern);
    const Search search = {
        subject, pattern, strlen(subject), strlen(pattern), .is_anchored = true, .most_matches = 1};
    ck_assert_int_eq(search_steps(&search, LIMIT) > LIMIT, openings[_i].matches);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_runaway_is_halted, 0, COUNT_OF(runaways));
    tcase_add_test(tests, a_runaway_shows_only_its_first_messages);
    tcase_add_test(tests, charged_functions_give_what_lua_gives);
    tcase_add_loop_test(tests, rehearsals_follow_the_patterns, 0, COUNT_OF(openings));
}
