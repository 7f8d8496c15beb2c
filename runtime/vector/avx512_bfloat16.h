/* The target avx512, with bfloat16 dot products: Cooper Lake, Sapphire Rapids, Zen 4 and later. */
#ifndef INGOT_VECTOR_AVX512_BFLOAT16_H
#define INGOT_VECTOR_AVX512_BFLOAT16_H

#define AVX512_BFLOAT16

#include "avx512.h"

#include "half_bfloat16.h"

#endif
