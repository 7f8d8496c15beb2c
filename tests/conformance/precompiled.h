/* Parsed once for all the cases: immintrin.h alone takes gcc longer than all else in a small one.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <time.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif
