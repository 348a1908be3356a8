#include "tests/net/loopback.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "tests/support/test.h"

static int new_socket(void) {
    int made = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(made >= 0);
    struct timeval patience = {.tv_sec = 120};
    setsockopt(made, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(made, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    return made;
}

static struct sockaddr_in address_of(int port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

// Sockets that allow it can share a port, so long as only one listens.
TestPort loopback_reserve(void) {
    TestPort port = {.socket = new_socket()};
    setsockopt(port.socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    struct sockaddr_in address = address_of(0);
    socklen_t size = sizeof address;
    assert_int_equal(bind(port.socket, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(port.socket, (struct sockaddr *)&address, &size), 0);
    port.number = ntohs(address.sin_port);
    snprintf(port.text, sizeof port.text, "%d", port.number);
    snprintf(port.address, sizeof port.address, "127.0.0.1:%d", port.number);
    return port;
}

void loopback_occupy(int number) {
    int made = new_socket();
    struct sockaddr_in address = address_of(number);
    setsockopt(made, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(made, (struct sockaddr *)&address, sizeof address) == 0) listen(made, 0);
}

void loopback_listen(const TestPort *port) {
    assert_int_equal(listen(port->socket, 0), 0);
}

int loopback_accept(const TestPort *port) {
    int accepted = accept(port->socket, NULL, NULL);
    assert_true(accepted >= 0);
    return accepted;
}

int loopback_connect(const TestPort *port) {
    int made = new_socket();
    struct sockaddr_in address = address_of(port->number);
    assert_int_equal(connect(made, (struct sockaddr *)&address, sizeof address), 0);
    return made;
}

bool loopback_send(int socket, const char *data, size_t size) {
    return send(socket, data, size, MSG_NOSIGNAL) == (ssize_t)size;
}

void loopback_await_close(int socket, char *heard, size_t size) {
    size_t kept = 0;
    char data[4096];
    ssize_t got;
    while ((got = recv(socket, data, sizeof data, 0)) > 0) {
        size_t fits = size - 1 - kept < (size_t)got ? size - 1 - kept : (size_t)got;
        memcpy(heard + kept, data, fits);
        kept += fits;
    }
    heard[kept] = '\0';
    assert_true(got == 0 || errno == ECONNRESET);
    close(socket);
}
