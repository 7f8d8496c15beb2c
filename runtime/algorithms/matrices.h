/* Algorithms on batches of small square matrices of doubles. */
#ifndef INGOT_RUNTIME_ALGORITHMS_MATRICES_H
#define INGOT_RUNTIME_ALGORITHMS_MATRICES_H

typedef struct {
    int count, size;
} matrices_parameters;

/* Gaussian elimination with partial pivoting, which destroys the matrix. */
INLINE double matrix_eliminate(double *matrix, size_t size) {
    double product = 1;
    for (size_t k = 0; k < size; k++) {
        double *row = matrix + k * size, *pivot = row;
        for (size_t i = k + 1; i < size; i++)
            if (!(fabs(matrix[i * size + k]) <= fabs(pivot[k])))
                pivot = matrix + i * size;
        for (size_t j = k; j < size; j++) {
            double held = row[j];
            row[j] = pivot[j];
            pivot[j] = held;
        }
        product *= pivot == row ? row[k] : -row[k];
        for (size_t i = k + 1; i < size && row[k] != 0; i++) {
            double factor = matrix[i * size + k] / row[k];
            for (size_t j = k + 1; j < size; j++)
                matrix[i * size + j] -= factor * row[j];
        }
    }
    return product;
}

/* The workspace holds one matrix. */
KERNEL void matrix_determinants(const matrices_parameters *p, const double *x, double *y,
                                void *workspace) {
    size_t area = (size_t)p->size * p->size;
    for (int i = 0; i < p->count; i++) {
        memcpy(workspace, x + i * area, area * sizeof *x);
        y[i] = matrix_eliminate((double *)workspace, p->size);
    }
}

/* Returns p' Q p, and sets `pull` to Q p. */
INLINE double coupling_energy(const double *q, const double *p, size_t size, double *pull) {
    double energy = 0;
    for (size_t i = 0; i < size; i++) {
        pull[i] = 0;
        for (size_t j = 0; j < size; j++)
            pull[i] += q[i * size + j] * p[j];
        energy += p[i] * pull[i];
    }
    return energy;
}

/* Class probabilities from pairwise ones, by the second method of Wu, Lin and Weng: minimises
 * p' Q p over the p that sum to 1, a coordinate at a time. It stops as early as LIBSVM does, since
 * models are calibrated against that. The workspace holds one row. */
KERNEL void couple_probabilities(const matrices_parameters *p, const double *q, double *y,
                                 void *workspace) {
    size_t size = p->size;
    double *pull = (double *)workspace;
    for (int item = 0; item < p->count; item++, q += size * size, y += size) {
        for (size_t i = 0; i < size; i++)
            y[i] = 1.0 / (double)size;
        for (int sweep = 0; sweep < 100; sweep++) {
            double energy = coupling_energy(q, y, size, pull);
            size_t settled = 0;
            while (settled < size && fabs(pull[settled] - energy) < 0.005 / (double)size)
                settled++;
            if (settled == size)
                break;
            for (size_t i = 0; i < size; i++) {
                double change = (energy - pull[i]) / q[i * size + i];
                y[i] += change;
                for (size_t j = 0; j < size; j++)
                    y[j] /= 1 + change;
                energy = coupling_energy(q, y, size, pull);
            }
        }
    }
}

#endif
