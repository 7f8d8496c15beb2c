/* The kernels over 16-bit floats, for a target's header that has the half-precision vocabulary.
 *
 * They are the float32 kernels: the build restates those as twins.h, with `half_` before each
 * name. This folder holds only what differs. Each kernel returns whether a value overflowed. */
#ifndef INGOT_HALF_KERNELS_H
#define INGOT_HALF_KERNELS_H

#include "activation.h"
#include "amx_attention.h"
#include "amx_conv.h"
#include "amx_matmul.h"
#include "attention.h"
#include "elementwise.h"
#include "tile.h"
#include "wide.h"
#include "winograd.h"

#endif
