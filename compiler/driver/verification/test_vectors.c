#include "driver/verification/test_vectors.h"

#include "driver/library/instance.h"
#include "driver/library/values.h"
#include "driver/verification/compare.h"

typedef LIST(TestVector) TestVectorList;

static void add_outputs(Context *context, const Build *build, void *const *outputs,
                        TestVectorList *vectors) {
    const void **packed = pack_buffers(context, &build->outputs, (const void *const *)outputs);
    FOR_EACH (index, build->outputs) {
        InputPin value = {.type = build->outputs.items[index].type,
                          .shape = output_shape(&build->outputs, outputs, index),
                          .data = outputs[index]};
        Tolerance tolerance = tolerance_for(build->settings->tolerance, &value);
        LIST_PUSH(context, *vectors,
                  (TestVector){packed[index], (size_t)shape_count(&value.shape), tolerance.relative,
                               tolerance.absolute});
    }
}

bool make_test_vectors(Context *context, const ingot_model *model, const Build *reference,
                       FirstRun *run) {
    Instance *oracle = instance_create(reference, ENGINE_REFERENCE, false);
    TestVectorList vectors = {0};
    run->calls = seeded_call_count(reference);
    for (size_t call = 0; call < run->calls; call++) {
        const void **inputs = complete_inputs(context, reference, &model->given, call);
        void **outputs = new_buffers(context, &reference->outputs);
        if (!inputs)
            return false;
        instance_take_sizes(oracle, inputs);
        const CallSizes sizes = oracle->sizes;
        if (instance_run(context, oracle, inputs, outputs, NULL) != INGOT_OK)
            return false;
        const void **packed = pack_buffers(context, &reference->inputs, inputs);
        FOR_EACH (index, reference->inputs)
            LIST_PUSH(
                context, vectors,
                (TestVector){.data = packed[index],
                             .count = (size_t)size_value(
                                 shape_size(&reference->inputs.items[index].real), sizes.values)});
        add_outputs(context, reference, outputs, &vectors);
    }
    run->vectors = vectors.items;
    return true;
}
