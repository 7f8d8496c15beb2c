/* Follows the patterns of the Lua 5.4 manual, section 6.4.1. Where Lua would raise an error, the
 * rehearsal just ends. */
#include "script/searches.h"

#include <ctype.h>
#include <string.h>

/* Lua's own bounds. */
enum { MOST_CAPTURES = 32, MOST_DEPTH = 200 };

/* What can be compared, or read of a set, in the time of a step. */
enum { BYTES_PER_STEP = 16, SET_BYTES_PER_STEP = 4 };

typedef struct {
    const char *start, *end; /* the end is NULL while it is open */
    bool is_position;
} Group;

typedef struct {
    const char *end, *pattern_end, *start;
    int64_t steps, limit;
    bool is_malformed;
    Group groups[MOST_CAPTURES];
    int group_count, depth;
} Rehearsal;

static bool goes_on(const Rehearsal *rehearsal) {
    return !rehearsal->is_malformed && rehearsal->steps <= rehearsal->limit;
}

static const char *malformed(Rehearsal *rehearsal) {
    rehearsal->is_malformed = true;
    return NULL;
}

static int is_zero(int letter) {
    return letter == 0;
}

/* `name` is what follows a `%`. */
static bool is_in_class(unsigned char letter, unsigned char name) {
    static int (*const classes[128])(int) = {
        ['a'] = isalpha, ['c'] = iscntrl,  ['d'] = isdigit, ['g'] = isgraph,
        ['l'] = islower, ['p'] = ispunct,  ['s'] = isspace, ['u'] = isupper,
        ['w'] = isalnum, ['x'] = isxdigit, ['z'] = is_zero};
    int (*const test)(int) = name < 128 ? classes[tolower(name)] : NULL;
    return test ? (test(letter) != 0) != (isupper(name) != 0) : letter == name;
}

/* The set runs from its `[` to just before `after`. */
static bool is_in_set(unsigned char letter, const char *set, const char *after) {
    const bool is_complement = set[1] == '^';
    const unsigned char *at = (const unsigned char *)set + 1 + is_complement;
    for (const unsigned char *close = (const unsigned char *)after - 1; at < close;) {
        const int length = *at == '%' ? 2 : at[1] == '-' && at + 2 < close ? 3 : 1;
        if (length == 2 ? is_in_class(letter, at[1]) : *at <= letter && letter <= at[length - 1])
            return !is_complement;
        at += length;
    }
    return is_complement;
}

/* Past the single character, class or set that starts at `item`. */
static const char *after_item(Rehearsal *rehearsal, const char *item) {
    const char *at = item + 1 + (*item == '%');
    if (*item == '[') {
        at += *at == '^';
        do
            at += 1 + (*at == '%');
        while (at < rehearsal->pattern_end && *at != ']');
        at++;
    }
    rehearsal->steps += (at - item) / SET_BYTES_PER_STEP;
    return at <= rehearsal->pattern_end ? at : malformed(rehearsal);
}

static bool takes(Rehearsal *rehearsal, const char *at, const char *item, const char *after) {
    rehearsal->steps += 1 + (after - item) / SET_BYTES_PER_STEP;
    if (at == rehearsal->end || !goes_on(rehearsal))
        return false;
    if (*item == '%')
        return is_in_class((unsigned char)*at, (unsigned char)item[1]);
    return *item == '[' ? is_in_set((unsigned char)*at, item, after) : *item == '.' || *item == *at;
}

/* These give the end of the match of the pattern from `rest` on, or NULL. */
static const char *match(Rehearsal *rehearsal, const char *at, const char *rest);

static const char *open_group(Rehearsal *rehearsal, const char *at, const char *rest) {
    if (rehearsal->group_count == MOST_CAPTURES)
        return malformed(rehearsal);
    const bool is_position = *rest == ')';
    rehearsal->groups[rehearsal->group_count++] = (Group){at, is_position ? at : NULL, is_position};
    const char *end = match(rehearsal, at, rest + is_position);
    rehearsal->group_count -= !end;
    return end;
}

static const char *close_group(Rehearsal *rehearsal, const char *at, const char *rest) {
    int index = rehearsal->group_count - 1;
    while (index >= 0 && rehearsal->groups[index].end)
        index--;
    if (index < 0)
        return malformed(rehearsal);
    rehearsal->groups[index].end = at;
    const char *end = match(rehearsal, at, rest);
    rehearsal->groups[index].end = end ? at : NULL;
    return end;
}

/* These three give the end of one item, whose `%` is at `*rest`, and step past it. */
static const char *balanced(Rehearsal *rehearsal, const char *at, const char **rest) {
    if (rehearsal->pattern_end - *rest < 4)
        return malformed(rehearsal);
    const char open = (*rest)[2], close = (*rest)[3];
    *rest += 4;
    if (at == rehearsal->end || *at != open)
        return NULL;
    for (size_t depth = 1; ++at < rehearsal->end; rehearsal->steps++) {
        if (*at == close && --depth == 0)
            return at + 1;
        depth += *at == open && *at != close;
    }
    return NULL;
}

static const char *frontier(Rehearsal *rehearsal, const char *at, const char **rest) {
    const char *set = *rest + 2;
    if (!(*rest = *set == '[' ? after_item(rehearsal, set) : malformed(rehearsal)))
        return NULL;
    const unsigned char before = at == rehearsal->start ? 0 : (unsigned char)at[-1];
    return !is_in_set(before, set, *rest) && is_in_set((unsigned char)*at, set, *rest) ? at : NULL;
}

static const char *repeated_group(Rehearsal *rehearsal, const char *at, const char **rest) {
    const int index = (*rest)[1] - '1';
    *rest += 2;
    if (index < 0 || index >= rehearsal->group_count || !rehearsal->groups[index].end)
        return malformed(rehearsal);
    const Group *group = &rehearsal->groups[index];
    const ptrdiff_t size = group->end - group->start;
    if (group->is_position || size > rehearsal->end - at)
        return NULL;
    rehearsal->steps += size / BYTES_PER_STEP;
    return memcmp(group->start, at, (size_t)size) == 0 ? at + size : NULL;
}

/* The item takes the first character, and `*after` is `*`, `+` or `-`. */
static const char *repetition(Rehearsal *rehearsal, const char *at, const char *item,
                              const char *after) {
    const char *end = NULL, *shortest = at + (*after == '+');
    if (*after == '-') {
        while (!(end = match(rehearsal, at, after + 1)) && takes(rehearsal, at, item, after))
            at++;
        return end;
    }
    while (takes(rehearsal, at, item, after))
        at++;
    while (!(end = match(rehearsal, at, after + 1)) && at > shortest && goes_on(rehearsal))
        at--;
    return end;
}

static const char *match_items(Rehearsal *rehearsal, const char *at, const char *rest) {
    while (at && rest < rehearsal->pattern_end && (rehearsal->steps++, goes_on(rehearsal))) {
        if (*rest == '(' || *rest == ')')
            return (*rest == '(' ? open_group : close_group)(rehearsal, at, rest + 1);
        if (*rest == '$' && rest + 1 == rehearsal->pattern_end)
            return at == rehearsal->end ? at : NULL;
        if (*rest == '%' && (rest[1] == 'b' || rest[1] == 'f' || isdigit((unsigned char)rest[1]))) {
            at = (rest[1] == 'b'   ? balanced
                  : rest[1] == 'f' ? frontier
                                   : repeated_group)(rehearsal, at, &rest);
            continue;
        }
        const char *after = after_item(rehearsal, rest), *end;
        if (!after)
            return NULL;
        const bool taken = takes(rehearsal, at, rest, after);
        const bool is_optional = *after == '*' || *after == '-' || *after == '?';
        if (taken && (*after == '*' || *after == '+' || *after == '-'))
            return repetition(rehearsal, at, rest, after);
        if (taken && *after == '?' && (end = match(rehearsal, at + 1, after + 1)))
            return end;
        at = is_optional ? at : taken ? at + 1 : NULL;
        rest = after + is_optional;
    }
    return goes_on(rehearsal) ? at : NULL;
}

static const char *match(Rehearsal *rehearsal, const char *at, const char *rest) {
    if (rehearsal->depth > MOST_DEPTH)
        return malformed(rehearsal);
    rehearsal->depth++;
    const char *end = match_items(rehearsal, at, rest);
    rehearsal->depth--;
    return end;
}

static const char *match_plainly(Rehearsal *rehearsal, const char *at, const Search *search) {
    const size_t size = search->pattern_size;
    size_t same = 0;
    if (size > (size_t)(rehearsal->end - at))
        return NULL;
    while (same < size && at[same] == search->pattern[same])
        same++;
    rehearsal->steps += (int64_t)same;
    return same == size ? at + size : NULL;
}

int64_t search_steps(const Search *search, int64_t limit) {
    Rehearsal rehearsal = {search->subject + search->subject_size,
                           search->pattern + search->pattern_size, search->subject, .limit = limit};
    const char *at = search->subject + search->offset, *last_end = NULL;
    for (int64_t matches = 0; matches < search->most_matches && goes_on(&rehearsal);) {
        rehearsal.steps++;
        rehearsal.group_count = 0;
        const char *end = search->is_plain ? match_plainly(&rehearsal, at, search)
                                           : match(&rehearsal, at, search->pattern);
        const bool is_new = end && end != last_end;
        if (search->is_anchored || (!is_new && at == rehearsal.end))
            break;
        matches += is_new;
        at = is_new ? (last_end = end) : at + 1;
    }
    return rehearsal.steps;
}
