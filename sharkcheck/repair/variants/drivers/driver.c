/* Linked into a build that holds many edits, as C or as C++. See schema.py and native.py.
   The file "picks" has the budget in steps, whether to trace, and then each site with its alternative. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define SITES 65536

int sharkcheck_picks[SITES];
static char reached[SITES];
static long budget, steps;
static int is_traced;

static void report(const char *ending) {
    fprintf(stderr, "\n@ %s %ld", ending, steps);
    for (int site = 0; is_traced && site < SITES; site++)
        if (reached[site]) fprintf(stderr, " %d", site);
    fflush(stderr);
}

int sharkcheck_at(int site) {
    if (++steps > budget) {
        report("stopped");
        _Exit(0);
    }
    reached[site] = 1;
    return sharkcheck_picks[site];
}

static void crash(int number) {
    report("crashed");
    _Exit(0);
}

/* Before the program's own globals are initialised, since an edit may be among them. */
__attribute__((constructor(101))) static void begin(void) {
    FILE *file = fopen("picks", "r");
    int site, pick;
    fscanf(file, "%ld %d", &budget, &is_traced);
    while (fscanf(file, "%d %d", &site, &pick) == 2) sharkcheck_picks[site] = pick;
    fclose(file);
    signal(SIGSEGV, crash);
    signal(SIGABRT, crash);
    signal(SIGFPE, crash);
    signal(SIGILL, crash);
}

__attribute__((destructor(101))) static void end(void) { report("finished"); }
