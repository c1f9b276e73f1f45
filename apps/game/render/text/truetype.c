/* The body of stb_truetype. It reads only the fonts that are built in. */
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb_truetype.h>
