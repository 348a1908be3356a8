// The benchmarks. Each part prints its figures, and ends the program if what it drives goes wrong.
#pragma once

void bench_steps(void);
void bench_window(void);
void bench_frames(void);
void bench_host(void);
void bench_orders(void);
void bench_lag(void);
void bench_wizards(void);
void bench_files(void);
void bench_mods(void);
void bench_memory(void);
