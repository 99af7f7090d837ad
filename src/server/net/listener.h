/* listener.h: the socket that the server listens on. */
#pragma once
#include "core/base/problem.h"

typedef struct {
    int socket;
    char host[64]; /* In digits, as it would stand in a URL. */
    int port;
    bool loopback, everywhere;
} Listener;

/* Takes HOST:PORT, where port 0 means any that is free. `lan` replaces the host with all of this
 * machine's addresses. */
bool listener_open(Listener *listener, const char *address, bool lan, Problem *problem);

/* Lets the process hold as many sockets as the system allows it, and returns how many. */
unsigned listener_raise_file_limit(void);
