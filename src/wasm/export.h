/* export.h: marks the functions that JavaScript can call. The rest of a module is hidden. */
#pragma once

#define EXPORT __attribute__((visibility("default")))
