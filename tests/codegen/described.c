/* Prints and runs a model in a shared object, knowing only the types of any described header. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "other.h"

int main(int count, char **words) {
    const ingot_description *model = dlsym(dlopen(words[count - 1], RTLD_NOW), "m_description");
    static uint64_t state[64], scratch[512], buffers[8][16] = {{3}};
    void *arguments[8];
    printf("%s %d:", model->name, (int)model->version);
    for (int i = 0; i < model->argument_count; i++) {
        const ingot_argument *each = &model->arguments[i];
        const int is_size = each->role == INGOT_ROLE_SIZE;
        printf(" %d <%s> %s", (int)each->role, each->name, each->type_name);
        for (int axis = 0; axis < (is_size ? 2 : each->rank); axis++)
            printf(" %d", (int)each->shape[axis]);
        printf(" (%d);", (int)each->bytes);
        arguments[i] = model->place && !is_size ? model->place(scratch, i) : buffers[i];
    }
    memcpy(arguments[1], (const float[]){1, -2, 3}, 3 * sizeof(float));
    if (model->state_bytes > sizeof state || model->scratch_bytes > sizeof scratch ||
        model->init(state) || model->run(state, scratch, arguments))
        return EXIT_FAILURE;
    const float *y = arguments[2];
    printf(" %g %g %g of %d\n", y[0], y[1], y[2], (int)*(const int64_t *)arguments[3]);
    return EXIT_SUCCESS;
}
