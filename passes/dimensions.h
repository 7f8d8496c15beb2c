/* The sizes of the open dimensions of a model's inputs, from --dim and --shape. */
#ifndef INGOT_PASSES_DIMENSIONS_H
#define INGOT_PASSES_DIMENSIONS_H

#include "passes/passes.h"

typedef struct {
    const Compilation *compilation;
    Table named;    /* of each name on an axis of an input: its Size, once it has one */
    Table own;      /* of each input: its Shape, with the ranges of --shape */
    Table reported; /* the names that have been reported as open */
    StringList names;
    bool has_open_batch; /* some input leaves its leading dimension open */
} Dimensions;

/* Makes a variable of each range, in the order of the inputs, with the input or state of the
 * lowered graph that holds it. False after reporting. */
bool gather_dimensions(const Compilation *compilation, Dimensions *dimensions);

/* The input's shape, with a size for each axis. False after reporting. */
bool resolve_shape(Dimensions *dimensions, const Tensor *input, const InputPin *pin, Shape *shape);

/* Each gives NULL if there is none. */
const InputPin *find_pin(const Options *options, const char *name);
const DimensionPin *find_dimension(const Options *options, const char *name);
const char *dimension_name(const Tensor *input, int axis);

/* Whether --dim gives a range to this name, or to a term of it if it is a sum. */
bool dimension_is_ranged(Context *context, const Options *options, const char *name);

/* ranges.c: says which ranges the lowered model can use only in part. False if one not at all. */
bool check_ranges(const Compilation *compilation);

/* Reports a usage error, with the closest of the known names or else all of them. */
bool report_unknown_name(Context *context, const char *flag, const char *what, const char *name,
                         const StringList *known);

#endif
