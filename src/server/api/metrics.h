/* metrics.h: the server's counters, in Prometheus's text format. */
#pragma once
#include "server/server.h"

void metrics_write(const Server *server, Buffer *out);
