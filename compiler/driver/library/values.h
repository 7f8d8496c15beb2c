/* The values of inputs: from files, from the command line or from a seed. Each is an InputPin that
 * bears its input's name and has its type. */
#ifndef INGOT_DRIVER_VALUES_H
#define INGOT_DRIVER_VALUES_H

#include "driver/library/call_sizes.h"
#include "ir/table.h"

/* Reads a tensor file or a picture for the declared input. */
bool read_input(Context *context, const ingot_model *model, const Tensor *input, const char *path,
                InputPin *value);

/* NumPy and old ONNX files hold bfloat16 as uint16. Whether this value is such, and now retyped. */
bool retype_bfloat16(Type declared, InputPin *value);

/* `text` is numbers or the path of a file. */
bool read_constant(ingot_model *model, const Tensor *input, const char *text, InputPin *value);

/* The numbers in `text`, between commas or white space, as a vector of `type`. NULL, or what is
 * wrong. */
const char *parse_values(Context *context, const char *text, Type type, InputPin *value);

/* The path in "NAME=PATH", or NULL if there is no name. Names and paths may both hold `=`, so a
 * name of the model's comes first and a file second. */
const char *path_after_name(const ingot_model *model, const char *text);

/* Whether none of --input, --const and --state has provided for it. */
bool input_lacks_values(const ingot_model *model, const Tensor *input);

/* Fills the model's `given` from its options. */
bool read_given_inputs(ingot_model *model);

/* As lowering leaves them: a sequence gives its items, named `x.0` and so on, and an absent
 * optional gives nothing. */
ValueList flatten_values(Context *context, const ValueList *values);

/* Floats from -1 to 1; integers of up to 16 bits over their range; wider ones, which are mostly
 * indices and masks, 0 or 1. The same arguments give the same values on any host. */
void seed_values(uint64_t seed, size_t stream, const Port *port, void *data);

/* Whether values of this type are the reals that the port's integers stand for, as they are when
 * --integer-only has changed the port. */
bool holds_reals(const Port *port, Type type);

/* The reals that the data stands for. `quantization` may be NULL. */
float *real_values(Context *context, Type type, const Shape *shape,
                   const Quantization *quantization, const void *data);
InputPin dequantized(Context *context, const Quantization *quantization, InputPin value);

/* For each of the build's inputs, the value of that name, or NULL if there is none.
 * Gives NULL itself after reporting a value that does not fit. */
const InputPin **match_values(Context *context, const Build *build, const ValueList *values);

/* What an instance takes for an input: its data, if `roomy` with the port's whole room; or a
 * ranged size. */
const void *port_buffer(Context *context, const Build *build, const Port *port,
                        const CallSizes *sizes, const void *data, bool roomy);

/* Such a buffer for each input, with seeded values for those that have none; each `call` gets
 * others. */
const void **complete_inputs(Context *context, const Build *build, const ValueList *values,
                             size_t call);

/* One, or enough for a state to be written, read and written again, and for three sizes. */
size_t seeded_call_count(const Build *build);

size_t port_count(const Port *port);
size_t port_bytes(const Port *port);

#endif
