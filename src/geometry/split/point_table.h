/* A set of points, numbered from 0 in the order in which they were first added. */
#ifndef BD_GEOMETRY_SPLIT_POINT_TABLE_H
#define BD_GEOMETRY_SPLIT_POINT_TABLE_H

#include "base/array.h"

#define NO_POINT UINT32_MAX

/* A hash table with linear probing. Start from zeros. */
typedef struct point_table {
    ARRAY_OF(bd_vec2) points;
    ARRAY_OF(uint32_t) slots; /* a point's number, or NO_POINT; the count is a power of two */
} point_table;

/* Makes room for `count` points in all. False if memory ran out. */
bool bd_point_table_reserve(point_table *table, size_t count, const bd_allocator *allocator);

/* Returns the point's number. There must be room for it. */
uint32_t bd_point_table_add(point_table *table, bd_vec2 point);

/* Asks the processor for the memory that adding the point will need. */
void bd_point_table_prefetch(const point_table *table, bd_vec2 point);

/* The point's number, or NO_POINT. */
uint32_t bd_point_table_find(const point_table *table, bd_vec2 point);

void bd_point_table_free(point_table *table, const bd_allocator *allocator);

#endif
