/* One stored form of a record. */
#ifndef INGOT_FORMATS_RECORDS_RECORDER_H
#define INGOT_FORMATS_RECORDS_RECORDER_H

#include "formats/records/record.h"

typedef struct {
    const char *extension;
    bool (*decode)(Context *context, const char *path, Bytes contents, Record *record);
    bool (*encode)(Context *context, const Record *record, BytesList *pieces);
} Recorder;

extern const Recorder safetensors_recorder, npz_recorder;

/* Refuses a PyTorch pickle, with the way to convert it. */
bool report_pickle(Context *context, const char *path);

#endif
