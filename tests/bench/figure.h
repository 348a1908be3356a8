// Clocks, samples, and the lines that the benchmarks print.
#pragma once

#include <sys/types.h>

double wall_ms(void);
double cpu_ms(void); // of the calling thread
double process_cpu_ms(pid_t id);
double resident_mib(pid_t id, const char *figure); // see process_memory

enum { MAX_SAMPLES = 2000 };

typedef struct {
    int count;
    double values[MAX_SAMPLES];
} Samples;

void samples_add(Samples *samples, double value);
double samples_percentile(Samples *samples, int percent);
double samples_median(Samples *samples);

// The median of so many values of an expression.
#define MEDIAN_OF(result, runs, expression)                                                        \
    do {                                                                                           \
        Samples runs_ = {0};                                                                       \
        while (runs_.count < (runs)) samples_add(&runs_, expression);                              \
        (result) = samples_median(&runs_);                                                         \
    } while (0)

void figure_show(const char *name, double value, const char *unit);
void figure_at_most(const char *name, double value, const char *unit, double target);
void figure_at_least(const char *name, double value, const char *unit, double target);

// A cost at the usual size and at ten times that, which may be at most ten times as much.
void figure_growth(const char *name, double usual, double tenfold, const char *unit);
