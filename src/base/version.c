/* The running library's version. */
#include <bidama/base.h>

const char *bd_version(void) {
    return BD_VERSION;
}
