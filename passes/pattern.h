/* Rewrites' patterns, indexed by root, and the matching of them. docs/lua.md gives the syntax. */
#ifndef INGOT_PASSES_PATTERN_H
#define INGOT_PASSES_PATTERN_H

#include "script/records.h"

enum { MAX_PATTERN_PARTS = 64 };

typedef enum {
    PATTERN_NODE,     /* name:Head|Head!(operands) */
    PATTERN_TENSOR,   /* name, or name? */
    PATTERN_CONSTANT, /* #name, or #name? */
    PATTERN_NUMBER,
    PATTERN_ANY,
} PatternKind;

typedef struct Pattern {
    PatternKind kind;
    const char *name;
    StringList heads;
    LIST(struct Pattern *) operands;
    bool open;     /* ends with "..." */
    bool sole_use; /* "!" */
    bool optional;
    double number;
} Pattern;

typedef struct {
    Rewrite rewrite;
    const Pattern *pattern;
} IndexedRewrite;

typedef LIST(IndexedRewrite) IndexedRewrites;

/* From a root's head to the IndexedRewrites that may start there, in order. */
typedef Table RewriteIndex;

/* A head without its domain. */
const char *head_operator(const char *head);

/* Indexes the rewrites whose group is among `groups`, which are separated by spaces. */
bool index_rewrites(Context *context, Script *script, const char *groups, RewriteIndex *index);

/* Offers each match at `node` to `attempt`, until one is not declined. */
typedef Verdict Attempt(void *argument, const Rewrite *rewrite, const Capture *captures,
                        size_t count);
Verdict match_rewrites(const RewriteIndex *index, Node *node, const Options *options,
                       Attempt *attempt, void *argument);

#endif
