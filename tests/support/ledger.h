/* An allocator that keeps count, checks the sizes that it is told, and fails on request. */
#ifndef BD_TESTS_LEDGER_H
#define BD_TESTS_LEDGER_H

#include <bidama/base.h>

typedef struct ledger {
    size_t bytes, peak_bytes;
    size_t requests;    /* calls that asked for memory */
    size_t refuse;      /* the request to refuse, counted from 1; 0 for none */
    size_t wrong_sizes; /* calls whose `old_size` was not the block's */
} ledger;

bd_allocator ledger_allocator(ledger *book);

#endif
