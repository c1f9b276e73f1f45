/* Lets libFuzzer choose the sequence of library calls. */
#include "call_sequence.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    audit report = run_call_sequence(bytes, size);
    if (report.fault[0]) {
        fprintf(stderr, "%s\n", report.fault);
        abort();
    }
    return 0;
}
