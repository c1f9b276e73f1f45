/* bidama: exact collisions of balls and walls. This header brings in all of libbidama. */
#ifndef BIDAMA_BIDAMA_H
#define BIDAMA_BIDAMA_H

#include <bidama/base.h>
#include <bidama/crossings.h>
#include <bidama/presets.h>
#include <bidama/rules.h>
#include <bidama/scene.h>
#include <bidama/segments.h>
#include <bidama/split.h>
#include <bidama/world.h>

#endif
