/* The former path of look/stage.h. */
#include "look/stage.h"
