/* Stands in for the C library's headers in the native JIT, which must work where there are none.
 * The sizes are those of every 64-bit host. compiler.c supplies the functions. */
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long long uint64_t;
typedef long ptrdiff_t;
typedef unsigned long size_t;
typedef unsigned long uintptr_t;

#define NULL ((void *)0)
#define INT32_C(digits) digits
#define UINT32_C(digits) digits##u
#define INT64_C(digits) digits##ll
#define UINT64_C(digits) digits##ull
#define INT32_MAX 2147483647
#define INT32_MIN (-INT32_MAX - 1)
#define UINT32_MAX 4294967295u
#define INT64_MAX 9223372036854775807ll
#define INT64_MIN (-INT64_MAX - 1)
#define UINT64_MAX 18446744073709551615ull
#define INFINITY 1e10000f
#define NAN (0.0f / 0.0f)

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
double sqrt(double), floor(double), ceil(double), rint(double), round(double), fabs(double);
float sqrtf(float), floorf(float), ceilf(float), rintf(float), roundf(float), fabsf(float);
double fmod(double, double), copysign(double, double), ldexp(double, int), frexp(double, int *);
float fmodf(float, float), copysignf(float, float);

void strip_read(), strip_write();
void strip_reduce_add(), strip_reduce_mul(), strip_reduce_min(), strip_reduce_max();
