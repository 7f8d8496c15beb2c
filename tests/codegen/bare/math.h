/* With string.h, as much of a C library as lets a file compile for a system whose own is absent. */
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")

double sqrt(double), floor(double), ceil(double), rint(double), round(double), fabs(double);
float sqrtf(float), floorf(float), ceilf(float), rintf(float), roundf(float), fabsf(float);
double fmod(double, double), copysign(double, double), ldexp(double, int), frexp(double, int *);
float fmodf(float, float), copysignf(float, float);
