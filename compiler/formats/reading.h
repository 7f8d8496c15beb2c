/* The steps that read_model takes around an importer. Each gives false after reporting. */
#ifndef INGOT_FORMATS_READING_H
#define INGOT_FORMATS_READING_H

#include "formats/formats.h"

/* unreadable.c: refuses the files of other tools that people take for models, with the way to
 * convert them. With `by_extension`, a file that nothing else knows is judged by its name too. */
bool refuse_unreadable(Context *context, const ModelFile *file, bool by_extension);

/* bundle.c: narrows the file to the model that is chosen from it. */
bool open_bundle(Context *context, ModelFile *file);

/* keep.c: makes the tensors that --keep names the outputs, and removes what they do not need. */
bool keep_outputs(Graph *graph, const ModelChoices *choices);

/* foreign.c: refuses each foreign tensor that is still in use. */
bool refuse_foreign(Graph *graph, const ForeignList *foreign, const ModelChoices *choices);

#endif
