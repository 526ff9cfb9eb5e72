// Calls a C solution, in a process or as a WebAssembly reactor. harness.cpp explains the macros
// that the compiler's command defines.
//
// Every name starts with `gridpaths_`, because the solution's names and macros are in scope.

#ifdef GRIDPATHS_LEETCODE
#include "gridpaths_common.h"
#endif

// These come before the solution can define `int` or `long` as something else.
typedef long long gridpaths_long;
typedef int gridpaths_int;
typedef const char *gridpaths_text;

typedef struct {
    int **gridpaths_rows;
    int gridpaths_count, gridpaths_width;
    int *gridpaths_widths;
} gridpaths_table;

// Reads a number, and moves past the space after it.
static gridpaths_long gridpaths_read_long(gridpaths_text *at) {
    char *end = (char *)*at + (**at == '-');
    gridpaths_long number = 0;
    for (; *end >= '0'; end++) number = number * 10 + (**at == '-' ? '0' - *end : *end - '0');
    *at = end + (*end == ' ');
    return number;
}

static inline int gridpaths_read_int(gridpaths_text *at) { return (int)gridpaths_read_long(at); }

// Each row is a block of its own, as on a judge, so that a sanitiser sees an index past its end.
static inline gridpaths_table gridpaths_read_table(gridpaths_text *at) {
    int count = gridpaths_read_int(at), width = gridpaths_read_int(at);
    int **rows = __builtin_malloc(sizeof *rows * (unsigned)count);
    int *widths = __builtin_malloc(sizeof *widths * (unsigned)count);
    for (int row = 0; row < count; row++) {
        widths[row] = width ? width : row + 1;
        rows[row] = __builtin_malloc(sizeof **rows * (unsigned)widths[row]);
        for (int col = 0; col < widths[row]; col++) rows[row][col] = gridpaths_read_int(at);
    }
    return (gridpaths_table){rows, count, width ? width : count, widths};
}

typedef struct {
    char **gridpaths_rows;
    int gridpaths_count;
} gridpaths_strings;

static inline gridpaths_strings gridpaths_read_strings(gridpaths_text *at) {
    int count = gridpaths_read_int(at);
    char **rows = __builtin_malloc(sizeof *rows * (unsigned)count);
    for (int row = 0; row < count; row++) {
        unsigned length = (unsigned)__builtin_strcspn(*at, " \n");
        rows[row] = __builtin_memcpy(__builtin_calloc(length + 1, 1), *at, length);
        *at += length + ((*at)[length] == ' ');
    }
    return (gridpaths_strings){rows, count};
}

// What the last call returned. Of a long list it has only the beginning.
static char gridpaths_value[256];

static inline void gridpaths_keep(gridpaths_long number) {
    __builtin_snprintf(gridpaths_value, sizeof gridpaths_value, "%lld", number);
}

static inline void gridpaths_keep_list(const int *list, int length) {
    char *end = gridpaths_value;
    *end++ = '[';
    for (int index = 0; index < length && index < 10; index++) {
        end += __builtin_sprintf(end, index ? ",%d" : "%d", list[index]);
    }
    __builtin_strcpy(end, "]");
}

#define main gridpaths_authors_main
#include "solution.c"
#undef main

#define GRIDPATHS_READ(type, name) gridpaths_##type name = gridpaths_read_##type(&gridpaths_at);

// Makes the calls of a trial that ends in a line break or a NUL, and returns the last one's value.
gridpaths_text gridpaths_run_trial(gridpaths_text gridpaths_at) {
    while (*gridpaths_at != '\n' && *gridpaths_at != '\0') {
        GRIDPATHS_ARGUMENTS
#ifdef GRIDPATHS_LIST
        gridpaths_int gridpaths_length = 0;
        const gridpaths_int *gridpaths_list = GRIDPATHS_CALL;
        gridpaths_keep_list(gridpaths_list, gridpaths_length);
#else
        gridpaths_keep((gridpaths_long)GRIDPATHS_CALL);
#endif
    }
    return gridpaths_value;
}
