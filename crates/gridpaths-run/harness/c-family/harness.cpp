// Calls a C++ solution, in a process or as a WebAssembly reactor. See ../README.md.
//
// The compiler's command defines two macros. For `solution(int m, table cells)` they are:
//
//   GRIDPATHS_ARGUMENTS  GRIDPATHS_READ(int, gridpaths_0) GRIDPATHS_READ(table, gridpaths_1)
//   GRIDPATHS_CALL       solution(gridpaths_0, gridpaths_1)
//
// It also defines GRIDPATHS_STRINGS if a parameter is a list of strings, and GRIDPATHS_LIST if a list
// is returned.
//
// Every name starts with `gridpaths_`, because the solution's names and macros are in scope.

#ifdef GRIDPATHS_LEETCODE
#include "bits/stdc++.h"
using namespace std;
#else
#include <vector>
#endif
#ifdef GRIDPATHS_STRINGS
#include <string>
#endif

// These come before the solution can define `int` or `long` as something else.
typedef long long gridpaths_long;
typedef const char *gridpaths_text;

// Reads a number, and moves past the space after it.
inline gridpaths_long gridpaths_read_long(gridpaths_text &at) {
    bool is_negative = *at == '-';
    if (is_negative) at++;
    gridpaths_long number = 0;
    for (; *at >= '0'; at++) number = number * 10 + (is_negative ? '0' - *at : *at - '0');
    if (*at == ' ') at++;
    return number;
}

inline int gridpaths_read_int(gridpaths_text &at) {
    return static_cast<int>(gridpaths_read_long(at));
}

#ifdef GRIDPATHS_STRINGS
inline std::vector<std::string> gridpaths_read_strings(gridpaths_text &at) {
    std::vector<std::string> rows(static_cast<std::size_t>(gridpaths_read_long(at)));
    for (auto &row : rows) {
        row.assign(at, __builtin_strcspn(at, " \n"));
        at += row.size() + (at[row.size()] == ' ');
    }
    return rows;
}
#endif

// What the last call returned. Of a long list it has only the beginning.
static char gridpaths_value[256];

#ifdef GRIDPATHS_LIST
template <class List> void gridpaths_keep(const List &list) {
    char *end = gridpaths_value;
    *end++ = '[';
    for (std::size_t index = 0; index < list.size() && index < 10; index++) {
        end += __builtin_sprintf(end, index ? ",%lld" : "%lld", static_cast<gridpaths_long>(list[index]));
    }
    __builtin_strcpy(end, "]");
}
#else
template <class Number> void gridpaths_keep(Number number) {
    __builtin_snprintf(gridpaths_value, sizeof gridpaths_value, "%lld", static_cast<gridpaths_long>(number));
}
#endif

#define main gridpaths_authors_main
#include "solution.cpp"
#undef main

// Here `int` is the solution's, as it is in its signature.
inline std::vector<std::vector<int>> gridpaths_read_table(gridpaths_text &gridpaths_at) {
    auto gridpaths_rows = static_cast<std::size_t>(gridpaths_read_long(gridpaths_at));
    auto gridpaths_cols = static_cast<std::size_t>(gridpaths_read_long(gridpaths_at));
    std::vector<std::vector<int>> gridpaths_table(gridpaths_rows);
    std::size_t gridpaths_length = 0;
    for (auto &gridpaths_row : gridpaths_table) {
        gridpaths_row.resize(gridpaths_cols ? gridpaths_cols : ++gridpaths_length);
        for (auto &gridpaths_entry : gridpaths_row) {
            gridpaths_entry = gridpaths_read_int(gridpaths_at);
        }
    }
    return gridpaths_table;
}

// Each argument gets a statement, since a call evaluates its arguments in no fixed order.
#define GRIDPATHS_READ(type, name) auto name = gridpaths_read_##type(gridpaths_at);

// Makes the calls of a trial that ends in a line break or a NUL, and returns the last one's value.
// Globals are not reset: the host gives each trial a new process or a new instance.
extern "C" gridpaths_text gridpaths_run_trial(gridpaths_text gridpaths_at) {
#ifdef GRIDPATHS_DRAFTS
    gridpaths_long gridpaths_draft = gridpaths_read_long(gridpaths_at);
#endif
    while (*gridpaths_at != '\n' && *gridpaths_at != '\0') {
        GRIDPATHS_ARGUMENTS
#ifdef GRIDPATHS_DRAFTS
        switch (gridpaths_draft) { GRIDPATHS_DRAFTS }
#else
        gridpaths_keep(GRIDPATHS_CALL);
#endif
    }
    return gridpaths_value;
}
