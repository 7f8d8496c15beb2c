/* Gives any bytes to a reader: for the fuzzers, and for replaying what they found. Each returns
 * whether the bytes were accepted, and aborts if the reader breaks a promise. */
#ifndef INGOT_TESTS_FUZZ_H
#define INGOT_TESTS_FUZZ_H

#include "formats/files.h"

/* A model of any format. In XML, what follows a zero byte is its record or OpenVINO's weights. */
bool fuzz_model(Bytes input);

/* Loading the rules takes far longer than compiling a small model, so this shares them between
 * inputs. It cannot tell whether the passes explain a refusal, since they say some things once. */
bool fuzz_model_quickly(Bytes input);

/* safetensors or npz. */
bool fuzz_record(Bytes input);

/* .npy or ONNX's .pb. */
bool fuzz_tensor(Bytes input);

#endif
