/* Describes the options of a built-in operator, each of which becomes an attribute. */
#ifndef INGOT_FORMATS_TFLITE_OPTIONS_H
#define INGOT_FORMATS_TFLITE_OPTIONS_H

#include "formats/tflite/importer.h"

typedef enum {
    OPTION_INTEGER,
    OPTION_FLAG,
    OPTION_REAL,
    OPTION_LIST,     /* left out when empty */
    OPTION_CHOICE,   /* a byte that picks one of `choices` */
    OPTION_PLANE,    /* the fields for width and height, as [height width] */
    OPTION_VOLUME,   /* the fields for depth, width and height, as [depth height width] */
    OPTION_IS_INT32, /* a tensor type; 1 for int32, and left out for any other */
    OPTION_REFUSED,  /* a vector that must be empty */
} OptionKind;

typedef struct {
    const char *name;
    OptionKind kind;
    int field, fallback;
    const char *const *choices;
} Option;

enum { MAX_OPTIONS = 6 };

typedef struct {
    int type; /* in the schema's union BuiltinOptions */
    Option options[MAX_OPTIONS];
} OptionTable;

/* Also sets `operation->options`. `table` is NULL for an operator that has none. */
bool tflite_set_options(Operation *operation, Node *node, const OptionTable *table);

#endif
