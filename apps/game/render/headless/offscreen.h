/* The former path of platform/headless/offscreen.h. */
#include "platform/headless/offscreen.h"
