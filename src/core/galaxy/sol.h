/* sol.h: the real Solar System. */
#pragma once
#include "core/orbit/body.h"

/* The Sun ("Sun"), eight planets, Pluto and 21 moons. */
void sol_bodies(Bodies *bodies);
