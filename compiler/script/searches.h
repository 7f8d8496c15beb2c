/* How long one of Lua's string searches will take. Lua's own matcher cannot be interrupted, and a
 * short pattern can keep it busy for years, so the search is rehearsed here first. */
#ifndef INGOT_SCRIPT_SEARCHES_H
#define INGOT_SCRIPT_SEARCHES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *subject, *pattern; /* each is followed by a zero byte */
    size_t subject_size, pattern_size;
    size_t offset;    /* where it starts, at most the size */
    bool is_plain;    /* the pattern is just text */
    bool is_anchored; /* its `^` has been taken off */
    int64_t most_matches;
} Search;

/* Roughly the characters that the search looks at; it gives up once they exceed `limit`. */
int64_t search_steps(const Search *search, int64_t limit);

#endif
