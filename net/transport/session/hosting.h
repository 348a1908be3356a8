// The host's side of a session: it gives net/host.h a file, a port, a thinker and the time.
#pragma once

#include "net/transport/session/shared.h"

typedef struct Hosting Hosting;

// For SESSION_ALONE or SESSION_HOST.
Hosting *hosting_open(const SessionOptions *options, Shared *shared, Problem *problem);

// NULL is allowed.
void hosting_close(Hosting *hosting);

// Does all that is due, and returns when to call it again.
int64_t hosting_work(Hosting *hosting, int64_t now);

void hosting_set_internet(Hosting *hosting, bool on, int64_t now);

Host *hosting_host(const Hosting *hosting);
void hosting_report(const Hosting *hosting, int64_t now, HostingReport *report);
bool hosting_is_drained(const Hosting *hosting);
