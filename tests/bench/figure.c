#include "tests/bench/figure.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tests/e2e/process.h"
#include "tests/support/test.h"

static double read_clock(clockid_t clock) {
    struct timespec now;
    assert_int_equal(clock_gettime(clock, &now), 0);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double wall_ms(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double cpu_ms(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double process_cpu_ms(pid_t id) {
    clockid_t clock = 0;
    assert_int_equal(clock_getcpuclockid(id, &clock), 0);
    return read_clock(clock);
}

double resident_mib(pid_t id, const char *figure) {
    return (double)process_memory(&(Process){.id = id}, figure) / 1024;
}

void samples_add(Samples *samples, double value) {
    assert_true(samples->count < MAX_SAMPLES);
    samples->values[samples->count++] = value;
}

static int compare(const void *a, const void *b) {
    double x = *(const double *)a;
    double y = *(const double *)b;
    return (x > y) - (x < y);
}

double samples_percentile(Samples *samples, int percent) {
    assert_true(samples->count > 0);
    qsort(samples->values, (size_t)samples->count, sizeof(double), compare);
    return samples->values[((samples->count - 1) * percent + 50) / 100];
}

double samples_median(Samples *samples) {
    return samples_percentile(samples, 50);
}

static void show(const char *name, double value, const char *unit) {
    printf("  %-58s %9.*f %-8s", name, value < 10 ? 2 : value < 100 ? 1 : 0, value, unit);
}

static const char *verdict(bool met) {
    return met ? "met" : "NOT MET";
}

void figure_show(const char *name, double value, const char *unit) {
    show(name, value, unit);
    puts("");
}

void figure_at_most(const char *name, double value, const char *unit, double target) {
    show(name, value, unit);
    printf(" at most %g: %s\n", target, verdict(value <= target));
}

void figure_at_least(const char *name, double value, const char *unit, double target) {
    show(name, value, unit);
    printf(" at least %g: %s\n", target, verdict(value >= target));
}

void figure_growth(const char *name, double usual, double tenfold, const char *unit) {
    show(name, usual, unit);
    printf(" and %.2f, %.1f times; at most 10: %s\n", tenfold, tenfold / usual,
           verdict(tenfold <= 10 * usual));
}
