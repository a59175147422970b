// Usage: listener SOCKET. Listens on that Unix socket, and for TCP and UDP on 127.0.0.1. Prints the
// two ports, and waits to be killed.

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/un.h>
#include <unistd.h>

static void listen_at(int kind, struct sockaddr *address, socklen_t size)
{
    int handle = socket(address->sa_family, kind, 0);
    if (handle < 0 || bind(handle, address, size) != 0 ||
        getsockname(handle, address, &size) != 0 ||
        (kind == SOCK_STREAM && listen(handle, SOMAXCONN) != 0))
        exit(1);
}

int main(int count, char **words)
{
    struct sockaddr_un local = {.sun_family = AF_UNIX};
    struct sockaddr_in tcp = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr_in udp = tcp;
    snprintf(local.sun_path, sizeof local.sun_path, "%s", words[count - 1]);
    listen_at(SOCK_STREAM, (struct sockaddr *)&local, sizeof local);
    listen_at(SOCK_STREAM, (struct sockaddr *)&tcp, sizeof tcp);
    listen_at(SOCK_DGRAM, (struct sockaddr *)&udp, sizeof udp);
    printf("%d %d\n", ntohs(tcp.sin_port), ntohs(udp.sin_port));
    fflush(stdout);
    for (;;) pause();
}
