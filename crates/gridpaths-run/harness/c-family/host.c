// Hosts harness.c or harness.cpp in a process. See ../README.md.
//
// This is a translation unit of its own, so that no name or macro of the solution's can clash with
// it. It is both C and C++, and uses the C library alone, which compiles in a moment.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#ifdef __cplusplus
extern "C"
#endif
const char *gridpaths_run_trial(const char *trial);

static char *read_trials(void) {
    FILE *file = fopen("trials.txt", "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) abort();
    size_t size = (size_t)ftell(file);
    char *text = (char *)calloc(size + 1, 1);
    rewind(file);
    if (!text || fread(text, 1, size, file) != size) abort();
    return text;
}

static void run_trial(const char *trial, FILE *results) {
#ifndef _WIN32
    pid_t own_id = getpid();
#endif
    const char *value = gridpaths_run_trial(trial);
#ifndef _WIN32
    // A solution that forks returns twice.
    if (getpid() != own_id) return;
#endif
    fprintf(results, "value %s\n", value);
    fflush(results);
}

#ifndef _WIN32
static long size_of(FILE *file) {
    fseek(file, 0, SEEK_END);
    return ftell(file);
}

// Runs a trial in a copy of this process, and ends as the copy did if it left no result.
static void run_forked(char *trial, FILE *results) {
    long before = size_of(results);
    pid_t child = fork();
    if (child == 0) {
        run_trial(trial, results);
        exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) abort();
    if (size_of(results) > before) return;
    if (WIFSIGNALED(status)) raise(WTERMSIG(status));
    _exit(WEXITSTATUS(status));
}
#endif

int main(void) {
    // A crash must not lose what was printed before it.
    setvbuf(stdout, NULL, _IONBF, 0);
    char *trial = read_trials();
    FILE *results = fopen("results.txt", "ab");
    if (!results) abort();
    fputs("ready \n", results);
    fflush(results);
#ifdef _WIN32
    // There is no fork, so each trial is given a process.
    if (*trial) run_trial(trial, results);
#else
    for (; *trial; trial = strchr(trial, '\n') + 1) run_forked(trial, results);
#endif
}
