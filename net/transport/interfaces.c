#include "net/transport/interfaces.h"

#include <stdlib.h>
#include <string.h>

// SDL2_net knows no netmasks, so the system is asked directly.
#ifdef _WIN32
#include <winsock2.h>

#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

enum { MAX_INTERFACES = 64 };

typedef struct {
    uint32_t ip, mask;
    bool virtual; // a bridge to this machine's own containers or virtual machines
} Interface;

#ifdef _WIN32
static int list_interfaces(Interface list[MAX_INTERFACES]) {
    ULONG size = sizeof(MIB_IPADDRTABLE) + MAX_INTERFACES * sizeof(MIB_IPADDRROW);
    MIB_IPADDRTABLE *table = malloc(size);
    int count = 0;
    if (table && GetIpAddrTable(table, &size, FALSE) == NO_ERROR)
        for (const MIB_IPADDRROW *row = table->table;
             count < (int)table->dwNumEntries && count < MAX_INTERFACES; row++) {
            uint32_t ip = ntohl(row->dwAddr);
            // Windows takes the first address of the networks that it makes for itself.
            list[count++] = (Interface){ip, ntohl(row->dwMask), (ip & 255) == 1};
        }
    free(table);
    return count;
}
#else
static uint32_t ip_of(const struct sockaddr *address) {
    struct sockaddr_in inet;
    memcpy(&inet, address, sizeof inet);
    return ntohl(inet.sin_addr.s_addr);
}

static bool is_virtual(const char *name) {
    static const char *const PREFIXES[] = {"docker",  "br-", "virbr", "vmnet",
                                           "vboxnet", "lxc", "lxd"};
    for (size_t i = 0; i < COUNT(PREFIXES); i++)
        if (strncmp(name, PREFIXES[i], strlen(PREFIXES[i])) == 0) return true;
    return false;
}

static int list_interfaces(Interface list[MAX_INTERFACES]) {
    struct ifaddrs *all = NULL;
    int count = 0;
    if (getifaddrs(&all) != 0) return 0;
    for (const struct ifaddrs *at = all; at && count < MAX_INTERFACES; at = at->ifa_next)
        if (at->ifa_addr && at->ifa_netmask && at->ifa_addr->sa_family == AF_INET &&
            (at->ifa_flags & IFF_UP))
            list[count++] =
                (Interface){ip_of(at->ifa_addr), ip_of(at->ifa_netmask), is_virtual(at->ifa_name)};
    freeifaddrs(all);
    return count;
}
#endif

// The lowest is the likeliest. Home routers hand out 192.168.x.x, and VPNs the other ranges.
static int unlikeliness(const Interface *at) {
    return 16 * at->virtual + 2 * (int)ipv4_scope(at->ip) + !ipv4_in_block(at->ip, 192, 168, 16);
}

static int by_likeliness(const void *a, const void *b) {
    int difference = unlikeliness(a) - unlikeliness(b);
    uint32_t first = ((const Interface *)a)->ip;
    uint32_t second = ((const Interface *)b)->ip;
    return difference ? difference : (first > second) - (first < second);
}

static void add_address(Addresses *addresses, uint32_t ip) {
    LocalAddress *address = &addresses->list[addresses->count++];
    *address = (LocalAddress){.ip = ip, .scope = ipv4_scope(ip)};
    ipv4_format(ip, address->text);
}

void interfaces_addresses(Addresses *addresses) {
    Interface list[MAX_INTERFACES];
    int count = list_interfaces(list);
    qsort(list, (size_t)count, sizeof *list, by_likeliness);
    addresses->count = 0;
    for (int i = 0; i < count && addresses->count < MAX_ADDRESSES; i++)
        if (ipv4_scope(list[i].ip) < SCOPE_MACHINE) add_address(addresses, list[i].ip);
    if (addresses->count == 0) add_address(addresses, IPV4_LOOPBACK);
}

static bool is_private(uint32_t ip) {
    Ipv4Scope scope = ipv4_scope(ip);
    return scope == SCOPE_HOME || scope == SCOPE_LINK;
}

bool interfaces_is_neighbour(uint32_t ip) {
    Interface list[MAX_INTERFACES];
    int count = list_interfaces(list);
    for (int i = 0; i < count; i++)
        if (ip == list[i].ip ||
            (is_private(ip) && is_private(list[i].ip) && ((ip ^ list[i].ip) & list[i].mask) == 0))
            return true;
    return ipv4_scope(ip) == SCOPE_MACHINE;
}

int interfaces_broadcasts(uint32_t ips[MAX_ADDRESSES + 1]) {
    Interface list[MAX_INTERFACES];
    int count = list_interfaces(list);
    int found = 0;
    qsort(list, (size_t)count, sizeof *list, by_likeliness);
    for (int i = 0; i < count && found < MAX_ADDRESSES; i++)
        if (is_private(list[i].ip)) ips[found++] = list[i].ip | ~list[i].mask;
    ips[found++] = IPV4_LOOPBACK;
    return found;
}
