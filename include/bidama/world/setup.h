/* Making, copying and storing a world, and the limits of what it holds. */
#ifndef BIDAMA_WORLD_SETUP_H
#define BIDAMA_WORLD_SETUP_H

#include <bidama/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Limits. Past one, a call returns BD_LIMIT and names it. ---- */

#define BD_MAX_BALLS 100000000
#define BD_MAX_SEGMENTS 100000000 /* of walls and sensors, with posts and pockets */
#define BD_MIN_SIZE 1e-30         /* a radius or a mass */
#define BD_MAX_SIZE 1e30          /* a radius, a mass or a coefficient of friction */
#define BD_MAX_SPEED 1e30         /* of a ball's center, and of its surface by spin */
#define BD_MAX_RADII_AWAY 1e12    /* how far from the origin a ball may be put, in its radii */
#define BD_MAX_COORDINATE 1e42    /* of a wall or a pocket, and a side of the periodic box */
#define BD_MAX_RATE 1e120         /* the cloth's gravity, and the decays of spin and of friction */
#define BD_MAX_GRAVITY 1e60       /* in the plane */
#define BD_MAX_TIME 1e100         /* the clock, of either sign */

/* Stands for a value that is worked out from others, where a field allows it. */
#define BD_AUTO (-1.0)

/* What the caller attaches to a ball, a wall or a sensor. All zero is the default. Two things pass
 * through each other if either ignores the other's layer. */
typedef struct bd_tags {
    uint64_t user;    /* any value, such as an index or a pointer; events hand it back */
    uint32_t layer;   /* 0 to 31 */
    uint32_t ignores; /* a bit for each layer: 1 << layer */
} bd_tags;

/* ---- Making a world ---- */

/* Friction between balls: base + extra * exp(-decay * slip speed). None is negative. */
typedef struct bd_friction {
    double base, extra, decay;
} bd_friction;

/* What slows the balls. No field is negative. The defaults are those of pool cloth, in SI units. */
typedef struct bd_cloth {
    double slide;      /* sliding friction; 0.2 */
    double roll;       /* rolling resistance; 0.01 */
    double spin_decay; /* how fast spin about z dies, in radians per time squared; 10.9 */
    double gravity;    /* 9.81 */
} bd_cloth;

/* The bed under the cloth, which lets balls leave it and bounce. */
typedef struct bd_slate {
    double restitution; /* 0 to 1; 0.5 */
    double min_hop;     /* a ball stays down if it would rise by less; 0.0005 */
} bd_slate;

/* How all walls give, as rubber does. All zero is a hard wall. */
typedef struct bd_cushion {
    /* At this closing speed a wall's restitution is halved: it is e / (1 + (speed / half_speed)^2).
     * 0 for a restitution that is the same at every speed; pool 7.5. */
    double half_speed;
    /* The share of a ball's slip along a wall that comes back reversed, if friction can hold it;
     * 0 to 1; pool 0.18. */
    double sideways_restitution;
} bd_cushion;

/* The defaults are the ideal marble: no loss, no friction and no cloth. */
typedef struct bd_physics {
    double ball_restitution;   /* 0 to 1; pool balls 0.95 */
    double wall_restitution;   /* 0 to 1; pool cushions 0.96 */
    bd_friction ball_friction; /* pool balls {0.016, 0.219, 0.691} */
    double wall_friction;      /* 0 or more; pool cushions 0.13 */
    double cushion_height;     /* where walls touch a ball, in radii: above 0, below 2; pool 1.1 */
    bool has_cloth;
    bd_cloth cloth;  /* used only with has_cloth */
    bd_vec2 gravity; /* a uniform acceleration in the plane; it cannot go with cloth */
    bd_slate slate;  /* used only with has_slate, which needs has_cloth */
    bool has_slate;
    uint8_t reserved[15];
    bd_cushion cushion;
} bd_physics;

typedef struct bd_world_def {
    bd_physics physics;
    /* The width and height of a periodic box with a corner at the origin, or {0, 0} for the open
     * plane. Each side must be at least two diameters of every ball. */
    bd_vec2 period;
    double time;            /* the clock's first reading */
    bool portable;          /* do without AVX2; the results have the same bits */
    bd_allocator allocator; /* must outlive the world and its clones */
    uint64_t reserved[8];
} bd_world_def;

typedef struct bd_world bd_world;

BD_API bd_world_def bd_world_defaults(void);
BD_API bd_status bd_world_create(const bd_world_def *def, bd_world **world, bd_error *error);

/* What it was made from, with the clock's present reading as the time. */
BD_API bd_world_def bd_world_get_def(const bd_world *world);

/* Takes NULL too. */
BD_API void bd_world_destroy(bd_world *world);

/* Makes `*clone` a copy of `world` whose future is the same to the bit. If `*clone` is NULL it is
 * created. Otherwise it is overwritten and its memory is used again, which is the cheap way to try
 * many shots; it keeps its own allocator, and on failure its old state. The copy records what
 * `world` records, and starts with no events to read. */
BD_API bd_status bd_world_clone(const bd_world *world, bd_world **clone, bd_error *error);

/* ---- Storing a world as bytes: for saved games, rollback and other processes ---- */

/* Sets `size` to the number of bytes that the world takes, and writes them unless `bytes` is NULL.
 * BD_LIMIT if they need more than `room`. They are the same on every platform. */
BD_API bd_status bd_world_save(const bd_world *world, void *bytes, size_t room, size_t *size,
                               bd_error *error);

/* Creates the world that was saved, with its ids and indices, as bd_world_clone would. Later
 * releases read it too; in the same release its future is the same to the bit. Damaged bytes are
 * BD_INVALID. `allocator` may be NULL. */
BD_API bd_status bd_world_load(const void *bytes, size_t size, const bd_allocator *allocator,
                               bd_world **world, bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
