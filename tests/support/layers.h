/* Writes XML graphs of many unrelated layers with seeded, awkward shapes. */
#ifndef INGOT_TESTS_LAYERS_H
#define INGOT_TESTS_LAYERS_H

/* A seed for each `offset`, and other ones if KERNEL_SEED is set. */
unsigned kernel_seed(int offset);

/* `rounds` layers of each float32 kind, or of each kind that has no kernel of its own. */
void write_float_layers(const char *path, unsigned seed, int rounds);
void write_fallback_layers(const char *path, unsigned seed, int rounds);

#endif
