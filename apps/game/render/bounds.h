/* The former path of look/bounds.h. */
#include "look/bounds.h"
