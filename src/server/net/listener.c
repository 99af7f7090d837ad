#include "server/net/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/base/text.h"

enum { FILES_MAX = 1 << 16 };

static struct addrinfo *resolve(const char *address, bool lan, Problem *problem)
{
    char text[NI_MAXHOST], *end = NULL;
    TEXT_COPY(text, address);
    char *colon = strrchr(text, ':'), *host = text;
    const long port = colon ? strtol(colon + 1, &end, 10) : -1;
    if (port < 0 || port > 65535 || end == colon + 1 || *end || colon == text) {
        refuse(problem, "malformed", "'%s' is not HOST:PORT, such as 127.0.0.1:8080", address);
        return NULL;
    }
    *colon = '\0';
    if (host[0] == '[' && colon[-1] == ']') {
        colon[-1] = '\0';
        host++;
    }

    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    const int error = getaddrinfo(lan ? "0.0.0.0" : host, colon + 1, &hints, &found);
    if (error)
        refuse(problem, "unknown_host", "cannot listen on '%s': %s", host, gai_strerror(error));
    return error ? NULL : found;
}

static void describe(Listener *listener)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[INET6_ADDRSTRLEN] = "", port[8] = "";
    getsockname(listener->socket, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);

    listener->port = (int)strtol(port, NULL, 10);
    listener->loopback = strncmp(host, "127.", 4) == 0 || strcmp(host, "::1") == 0;
    listener->everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    snprintf(listener->host, sizeof listener->host, address.ss_family == AF_INET6 ? "[%s]" : "%s",
             host);
}

bool listener_open(Listener *listener, const char *address, bool lan, Problem *problem)
{
    struct addrinfo *found = resolve(address, lan, problem);
    if (!found)
        return false;

    /* Reuse lets a restart take the port at once, while old connections linger. */
    const int on = 1, fd = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const bool ok = fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
                    bind(fd, found->ai_addr, found->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0;
    if (ok) {
        listener->socket = fd;
        describe(listener);
    } else {
        refuse(problem, "cannot_listen", "cannot listen on %s: %s; choose another with %s", address,
               strerror(errno), lan ? "--set http.listen=0.0.0.0:PORT" : "--listen");
        if (fd >= 0)
            close(fd);
    }
    freeaddrinfo(found);
    return ok;
}

unsigned listener_raise_file_limit(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < FILES_MAX ? limit.rlim_max : FILES_MAX;
    setrlimit(RLIMIT_NOFILE, &limit);
    return (unsigned)limit.rlim_cur;
}
