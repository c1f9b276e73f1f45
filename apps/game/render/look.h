/* The former path of look/look.h. */
#include "look/look.h"
