// Logs what a C solution does with its arrays, by the calls that log.hpp takes. See README.md.
//
// C has no overloads, so a variable is its address and its shape. Only integers are shown, and only
// arrays: a pointer does not tell how many entries follow it.

#include <stdio.h>

enum { gridpaths_entries = 104, gridpaths_allowance = 1 << 20, gridpaths_integer_class = 1 };

// A comma turns an array into a pointer, and leaves any other type as it is.
#define GRIDPATHS_IS_ARRAY(x) !__builtin_types_compatible_p(__typeof__(x), __typeof__(((void)0, x)))
#define GRIDPATHS_SIZE(x) (GRIDPATHS_IS_ARRAY(x) || __builtin_classify_type(x) == gridpaths_integer_class ? sizeof(x) : 0)

// The bytes of an array, of its rows, and so on down to one number; and then zeros.
#define gridpaths_sizes(...) ((const size_t[8]){__VA_ARGS__})
// Their number, and then the keys.
#define gridpaths_keys(...) ((const long long[8]){sizeof((long long[]){0, __VA_ARGS__}) / sizeof(long long) - 1, __VA_ARGS__})
#define gridpaths_wrote(site, value, keys) (gridpaths_record('W', site, keys, &(value), gridpaths_sizes(GRIDPATHS_SIZE(value))), value)
// The next look at the array shows what it was filled with.
#define gridpaths_filled(site, value, keys) (void)0

static struct gridpaths_site {
    size_t printed['Z' - 'A' + 1];
    long long turn_of_last_look;
} gridpaths_sites[4096];
static long long gridpaths_records, gridpaths_turns = 1;
static char gridpaths_shown[1 << 19];
static size_t gridpaths_length;

static inline void gridpaths_add(const char *format, long long number) {
    if (gridpaths_length + 32 > sizeof gridpaths_shown) return;
    gridpaths_length += (size_t)sprintf(gridpaths_shown + gridpaths_length, format, number);
}

static inline void gridpaths_show(const void *bytes, const size_t *sizes) {
    if (sizes[0] && sizes[1]) {
        gridpaths_add("[", 0);
        for (size_t at = 0; at < sizes[0] / sizes[1] && at < gridpaths_entries; at++) {
            gridpaths_show((const char *)bytes + at * sizes[1], sizes + 1);
            gridpaths_add(",", 0);
        }
        gridpaths_add("]", 0);
    } else if (sizes[0] == sizeof(long long)) {
        gridpaths_add("%lld", *(const long long *)bytes);
    } else if (sizes[0] == sizeof(int)) {
        gridpaths_add("%lld", *(const int *)bytes);
    } else {
        gridpaths_add("?", 0);
    }
}

static inline struct gridpaths_site *gridpaths_state(const char *site) {
    size_t number = 0;
    for (; *site != ' '; site++) number = number * 10 + (size_t)(*site - '0');
    return &gridpaths_sites[number % 4096];
}

static inline void gridpaths_record(char kind, const char *site, const long long *keys, const void *bytes, const size_t *sizes) {
    size_t *printed = &gridpaths_state(site)->printed[kind - 'A'];
    if (*printed >= gridpaths_allowance) return;
    gridpaths_length = 0;
    for (long long key = 1; keys && key <= keys[0]; key++) gridpaths_add("%lld,", keys[key]);
    gridpaths_add("\t", 0);
    gridpaths_show(bytes, sizes);
    *printed += (size_t)fprintf(stderr, "@gridpaths %lld %c %s\t%s\n", gridpaths_records++, kind, site, gridpaths_shown);
}

static inline int gridpaths_turn(const char *site) {
    gridpaths_turns++;
    gridpaths_record('T', site, 0, 0, gridpaths_sizes(0));
    return 1;
}

static inline void gridpaths_look(const char *site, const void *array, const size_t *sizes) {
    long long *last = &gridpaths_state(site)->turn_of_last_look;
    if (*last != gridpaths_turns) gridpaths_record('S', site, 0, array, sizes);
    *last = gridpaths_turns;
}

static inline void gridpaths_read(const char *site, const void *array, const size_t *sizes, const long long *keys) {
    if (!gridpaths_state(site)->turn_of_last_look) gridpaths_look(site, array, sizes);
    gridpaths_record('R', site, keys, 0, gridpaths_sizes(0));
}

static inline int gridpaths_tested(const char *site, int outcome, const long long *keys) {
    gridpaths_record('C', site, keys, &outcome, gridpaths_sizes(sizeof outcome));
    return outcome;
}
