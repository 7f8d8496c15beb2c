/* libFuzzer's entry point for the function that FUZZ_FUNCTION names. */
#include "tests/support/fuzz.h"

#ifndef FUZZ_FUNCTION
#define FUZZ_FUNCTION fuzz_model
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ_FUNCTION((Bytes){bytes, size});
    return 0;
}
