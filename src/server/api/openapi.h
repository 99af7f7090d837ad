/* openapi.h: the API's description, from the tables of routes and fields. */
#pragma once
#include "core/base/memory.h"

/* Appends OpenAPI 3.1, as JSON. */
void openapi_write(Buffer *out);
