/* bare_sockets.c: the least that any server could spend on a crowd. It moves the same bytes over as
 * many loopback sockets, with no game and no framing, and prints the share of a core that took. */
#include <err.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/real_time.h"

enum { PERIOD_US = 100000, CONTROL_BYTES = 90, SOCKETS_MAX = 16384, EVENTS_MAX = 1024 };

static char bytes[16384];

static void pin(size_t core)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

/* Reads whatever comes, and writes to each socket once a period, in `turns` groups. */
static void exchange(const int *sockets, int count, size_t size, int turns, int64_t until_us)
{
    const int poller = epoll_create1(0), on = 1;
    for (int i = 0; i < count; i++) {
        setsockopt(sockets[i], IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        epoll_ctl(poller, EPOLL_CTL_ADD, sockets[i],
                  &(struct epoll_event){.events = EPOLLIN, .data.fd = sockets[i]});
    }
    int64_t due_us = real_steady_us();
    for (int turn = 0; due_us < until_us; turn = (turn + 1) % turns) {
        for (int i = turn; i < count; i += turns)
            send(sockets[i], bytes, size, MSG_DONTWAIT);
        due_us += PERIOD_US / turns;

        for (int64_t left_us; (left_us = due_us - real_steady_us()) > 0;) {
            struct epoll_event events[EVENTS_MAX];
            const int ready = epoll_wait(poller, events, EVENTS_MAX, (int)(left_us / 1000) + 1);
            for (int i = 0; i < ready; i++)
                recv(events[i].data.fd, bytes, sizeof bytes, MSG_DONTWAIT);
        }
    }
}

static void connect_pairs(int count, int *near, int *far)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, size) || listen(listener, 1) ||
        getsockname(listener, (struct sockaddr *)&address, &size))
        err(1, "cannot listen");
    for (int i = 0; i < count; i++) {
        far[i] = socket(AF_INET, SOCK_STREAM, 0);
        near[i] =
            connect(far[i], (struct sockaddr *)&address, size) ? -1 : accept(listener, NULL, NULL);
        if (near[i] < 0)
            err(1, "cannot connect");
    }
}

int main(int argc, char **argv)
{
    const long count = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    const size_t size = argc == 4 ? strtoul(argv[2], NULL, 10) : 0;
    if (count < 1 || count > SOCKETS_MAX || size > sizeof bytes)
        errx(2, "usage: bare-sockets COUNT SNAPSHOT_BYTES SECONDS");
    const int64_t duration_us = (int64_t)(strtod(argv[3], NULL) * 1e6);

    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    static int near[SOCKETS_MAX], far[SOCKETS_MAX];
    connect_pairs((int)count, near, far);

    const int64_t began_us = real_steady_us();
    const pid_t clients = fork();
    pin(clients == 0);
    if (clients == 0) {
        exchange(far, (int)count, CONTROL_BYTES, 10, began_us + duration_us);
        return 0;
    }
    const int64_t used_us = real_clock_us(CLOCK_PROCESS_CPUTIME_ID);
    exchange(near, (int)count, size, 1, began_us + duration_us);
    printf("%f\n", (double)(real_clock_us(CLOCK_PROCESS_CPUTIME_ID) - used_us) /
                       (double)(real_steady_us() - began_us));
    return 0;
}
