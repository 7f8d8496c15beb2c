/* A record is a model's named parameters. Every stored form of one goes through this interface. */
#ifndef INGOT_FORMATS_RECORDS_RECORD_H
#define INGOT_FORMATS_RECORDS_RECORD_H

#include "formats/files.h"
#include "ir/graph.h"

typedef struct {
    const char *name;
    Type type; /* TYPE_UNKNOWN for one that ingot lacks, which matters only if it is used */
    Shape shape;
    const void *data; /* row-major, in the host's byte order, aligned to its element */
} RecordEntry;

typedef LIST(RecordEntry) Record;

/* RECORD_INLINE keeps the values in the XML itself, so it has no bytes of its own. */
typedef enum { RECORD_SAFETENSORS, RECORD_NPZ, RECORD_INLINE } RecordFormat;

/* The widths at which values are stored; PRECISION_KEEP leaves each tensor its type. */
typedef enum { PRECISION_KEEP, PRECISION_HALF, PRECISION_FULL, PRECISION_DOUBLE } Precision;

/* Each `*` in `from` matches any text, and each `*` in `to` repeats the next such match. */
typedef struct {
    const char *from, *to;
} Rename;

typedef LIST(Rename) RenameList;

/* Reads safetensors or npz, whichever the bytes are. Entries may point into them. */
bool record_decode(Context *context, const char *path, Bytes contents, Record *record);

/* The pieces of a file, which point into the entries' data. */
bool record_encode(Context *context, const Record *record, RecordFormat format, BytesList *pieces);

/* ".safetensors" or ".npz". */
const char *record_extension(RecordFormat format);

/* Gives each key the name from the first pattern that matches all of it. An entry whose new
 * name is empty is dropped. */
bool record_rename(Context *context, const char *path, const RenameList *renames, Record *record);

/* The tensor as a record stores it. One that would overflow or vanish stays wider, with a note. */
RecordEntry record_entry(Context *context, const char *name, const Tensor *tensor,
                         Precision precision);

/* A tensor that waits for the values under `key`. */
typedef struct {
    const char *key;
    Tensor *tensor;
    bool optional; /* it has values of its own to fall back on */
} RecordSlot;

typedef LIST(RecordSlot) RecordSlots;

/* Gives each tensor its values, converted to its type, and any part of its type and shape that it
 * left open. Reports every missing key and wrong shape, and warns of unused keys. */
bool record_load(Context *context, const char *path, const Record *record,
                 const RecordSlots *slots);

/* What a sound pattern makes of a name, or NULL if it does not match. */
const char *apply_rename(Context *context, Rename rename, const char *name);
bool rename_is_sound(Rename rename);

#endif
