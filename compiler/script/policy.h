/* What the quantiser asks of the Lua policy. Each call reports its own failures. */
#ifndef INGOT_SCRIPT_POLICY_H
#define INGOT_SCRIPT_POLICY_H

#include "script/script.h"

/* rules/quantization.lua explains them. */
typedef enum {
    ROLE_NONE,
    ROLE_PRODUCT,
    ROLE_SELECTION,
    ROLE_JOINING,
    ROLE_CLAMP,
    ROLE_ELEMENTWISE,
    ROLE_WHOLE,
    ROLE_SOFTMAX,
    ROLE_CONTROL,
} Role;

typedef struct {
    Role role;
    Type type;    /* float32, int8 or int16 */
    bool by_user; /* the type is a user's choice */
    bool scalable;
    double limits[2], image[2]; /* the low end, and the high */
} Policy;

/* For a primitive, under a scheme whose activations have the type `scheme`. */
bool script_policy(Script *script, const Node *node, Type scheme, bool recurrent, Policy *policy);

/* For each input of a source node, the axis of its output channels if it is weights to narrow. */
enum { NOT_WEIGHTS = MAX_RANK };
bool script_weight_axes(Script *script, const Node *node, int *axes);

/* Reports each name in a policy that no node of this source graph has. */
bool script_check_policy(Script *script, const Graph *source);

#endif
