/* The kernels that are built into ingot learn their tile's shape at run time, so they hold a copy
 * of their loops for each shape that rules/kernels/tiles.lua may choose. Follows a vector header.
 */
#ifndef INGOT_CODEGEN_BUILT_IN_TILES_H
#define INGOT_CODEGEN_BUILT_IN_TILES_H

#define TILE_CASE(rows, vectors, ...)                                                              \
    case (rows)*16 + (vectors):                                                                    \
        TILE_CALL(rows, vectors, __VA_ARGS__);                                                     \
        break;
#define TILE_CALL(rows, vectors, function, ...) function(rows, vectors, __VA_ARGS__)

#if VF32_REGISTERS > 16
#define LARGE_TILE_CASES(...)                                                                      \
    TILE_CASE(7, 2, __VA_ARGS__)                                                                   \
    TILE_CASE(8, 2, __VA_ARGS__)                                                                   \
    TILE_CASE(6, 3, __VA_ARGS__)                                                                   \
    TILE_CASE(7, 3, __VA_ARGS__)                                                                   \
    TILE_CASE(4, 4, __VA_ARGS__)                                                                   \
    TILE_CASE(5, 4, __VA_ARGS__)                                                                   \
    TILE_CASE(6, 4, __VA_ARGS__)
#else
#define LARGE_TILE_CASES(...) TILE_CASE(5, 2, __VA_ARGS__)
#endif

#define WITH_TILE(shape, ...)                                                                      \
    switch ((shape).rows * 16 + (shape).vectors) {                                                 \
        TILE_CASE(1, 1, __VA_ARGS__)                                                               \
        TILE_CASE(1, 4, __VA_ARGS__)                                                               \
        TILE_CASE(1, 8, __VA_ARGS__)                                                               \
        TILE_CASE(2, 4, __VA_ARGS__)                                                               \
        TILE_CASE(4, 2, __VA_ARGS__)                                                               \
        TILE_CASE(4, 3, __VA_ARGS__)                                                               \
        TILE_CASE(6, 2, __VA_ARGS__)                                                               \
        TILE_CASE(8, 1, __VA_ARGS__)                                                               \
        LARGE_TILE_CASES(__VA_ARGS__)                                                              \
    default:                                                                                       \
        break;                                                                                     \
    }

#endif
