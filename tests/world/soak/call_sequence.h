/* Reads bytes as a sequence of library calls, makes them, and checks the invariants throughout. */
#ifndef BD_TESTS_CALL_SEQUENCE_H
#define BD_TESTS_CALL_SEQUENCE_H

#include "support/audit.h"

audit run_call_sequence(const uint8_t *bytes, size_t size);

#endif
