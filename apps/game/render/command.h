/* The former path of platform/headless/command.h. */
#include "platform/headless/command.h"
