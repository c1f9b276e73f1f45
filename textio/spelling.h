/* Guessing which word was meant. */
#ifndef TEXTIO_SPELLING_H
#define TEXTIO_SPELLING_H

#include <stddef.h>

/* The index of the nearest of `count` words, which is at least 1. */
size_t bd_nearest_word(const char *text, size_t size, const char *const *words, size_t count);

#endif
