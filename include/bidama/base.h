/* What every part of bidama shares: vectors, statuses, errors and the allocator hook.
 *
 * The plane is (x, y), z points up and the frame is right-handed. Any consistent units work.
 * Angles are degrees, counter-clockwise from +x.
 *
 * Structs that may gain fields end in `reserved`, so that their size never changes. Start from the
 * matching bd_..._defaults() function and leave `reserved` alone. The other structs are final. */
#ifndef BIDAMA_BASE_H
#define BIDAMA_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BD_VERSION "1.0.0"

#if defined(_WIN32) && defined(BD_BUILDING_SHARED)
#define BD_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BD_API __attribute__((visibility("default")))
#else
#define BD_API
#endif

/* Marks what is C11, for a program that is compiled as C99. */
#ifdef __GNUC__
#define BD_C11 __extension__
#else
#define BD_C11
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bd_vec2 {
    double x, y;
} bd_vec2;

typedef struct bd_vec3 {
    double x, y, z;
} bd_vec3;

/* A rotation, as a unit quaternion. */
typedef struct bd_quat {
    double x, y, z, w;
} bd_quat;

/* A call that does not return BD_OK has changed nothing, unless its comment says otherwise. */
typedef enum bd_status {
    BD_OK = 0,
    BD_INVALID = 1,   /* a null pointer, a NaN, a value out of range, malformed input */
    BD_NOT_FOUND = 2, /* no such ball, wall or pocket: it never was, or it was removed */
    BD_OVERLAP = 3,   /* a ball would overlap another ball or a wall */
    BD_LIMIT = 4,     /* past one of the library's stated limits */
    BD_NO_MEMORY = 5,
    BD_IO = 6 /* a file could not be read or written */
} bd_status;

typedef enum bd_item_kind {
    BD_ITEM_NONE = 0,
    BD_ITEM_BALL = 1,
    BD_ITEM_WALL = 2,
    BD_ITEM_POCKET = 3,
    BD_ITEM_SENSOR = 4
} bd_item_kind;

/* Something in a world. */
typedef struct bd_item {
    bd_item_kind kind;
    uint32_t segment; /* of a polyline wall; otherwise 0 */
    uint64_t id;      /* a ball's id, or the index of a wall, pocket or sensor */
} bd_item;

/* Why a call failed. Every call that can fail takes one last, and fills it only on failure. It may
 * be NULL. */
typedef struct bd_error {
    bd_status status;
    bd_item subject;   /* what was refused, if it is one item */
    bd_item other;     /* with BD_OVERLAP, what is in the way */
    char message[512]; /* one sentence in UTF-8 */
} bd_error;

/* Where memory comes from. A null `resize` means the C library's allocator.
 *
 * `resize` acts like realloc: `block` is NULL to allocate, and `new_size` is 0 to free. It returns
 * memory aligned as malloc's is, or NULL with the old block intact. */
typedef struct bd_allocator {
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context;
} bd_allocator;

/* The version of the library that is running, in the form of BD_VERSION. */
BD_API const char *bd_version(void);

/* The unit vector at an angle in degrees. Unlike cos and sin, it has the same bits on every
 * platform, and is exact at multiples of 90. An angle that is not finite gives NaNs. */
BD_API bd_vec2 bd_direction(double degrees);

/* A random number in [0, 1), the same on every platform. `*state` starts as any seed. */
BD_API double bd_random(uint64_t *state);

#ifdef __cplusplus
}
#endif

#endif
