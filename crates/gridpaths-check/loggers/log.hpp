// Logs what a C++ solution does with its arrays and maps. See README.md.
//
// This comes before the solution. It includes no C++ header, whose names could clash with the
// solution's, and all of its own names start with `gridpaths_`.

#include <stdio.h>

const size_t gridpaths_entries = 104;
const size_t gridpaths_allowance = 1 << 20;

// Text that is cut off when it is full.
template <size_t Size> struct gridpaths_buffer {
    char bytes[Size];
    size_t length;
    void add(const char *more) {
        while (*more && length + 1 < Size) bytes[length++] = *more++;
        bytes[length] = 0;
    }
    template <class Number> void add(const char *format, Number number) {
        char digits[400];
        snprintf(digits, sizeof digits, format, number);
        add(digits);
    }
};
typedef gridpaths_buffer<64> gridpaths_path;

// Of the overloads of `gridpaths_show` that apply, the one with the highest rank is taken.
template <int Rank> struct gridpaths_rank : gridpaths_rank<Rank - 1> {};
template <> struct gridpaths_rank<0> {};
typedef gridpaths_rank<5> gridpaths_best;

// `std::enable_if`.
template <bool> struct gridpaths_if {};
template <> struct gridpaths_if<true> { typedef void type; };

template <class Text, class T> void gridpaths_show(Text &text, const T &, gridpaths_rank<0>) {
    text.add("?");
}

// A modular integer, such as AtCoder's, is a class around one number.
template <class Text, class T, class = typename gridpaths_if<__is_class(T) && (sizeof(T) == 4 || sizeof(T) == 8)>::type>
auto gridpaths_show(Text &text, const T &value, gridpaths_rank<1>) -> decltype(void(T(1))) {
    long long number = 0;
    __builtin_memcpy(&number, static_cast<const void *>(&value), sizeof value);
    text.add("%lld", number);
}

template <class Text, class T, class = typename gridpaths_if<!__is_class(T)>::type>
auto gridpaths_show(Text &text, const T &value, gridpaths_rank<2>) -> decltype(void(value * 0.5)) {
    if (static_cast<T>(0.5) == 0 && sizeof value <= 8) {
        if (value > 0) text.add("%llu", static_cast<unsigned long long>(value));
        else text.add("%lld", static_cast<long long>(value));
    } else {
        text.add("%.17g", static_cast<double>(value));
    }
}

template <class Text, class T>
auto gridpaths_show(Text &text, const T &pair, gridpaths_rank<2>) -> decltype(void(pair.second)) {
    text.add("(");
    gridpaths_show(text, pair.first, gridpaths_best());
    text.add(",");
    gridpaths_show(text, pair.second, gridpaths_best());
    text.add(")");
}

template <class Text, class T> void gridpaths_show_list(Text &text, const T &list) {
    size_t count = 0;
    text.add("[");
    for (const auto &entry : list) {
        if (count++ == gridpaths_entries) break;
        gridpaths_show(text, entry, gridpaths_best());
        text.add(",");
    }
    text.add("]");
}

template <class Text, class T>
auto gridpaths_show(Text &text, const T &list, gridpaths_rank<3>) -> decltype(void(list.begin())) {
    gridpaths_show_list(text, list);
}

template <class Text, class T, size_t Size>
void gridpaths_show(Text &text, const T (&list)[Size], gridpaths_rank<3>) {
    gridpaths_show_list(text, list);
}

template <class Text, class T, class = typename T::mapped_type>
void gridpaths_show(Text &text, const T &map, gridpaths_rank<4>) {
    text.add("{");
    for (const auto &entry : map) {
        text.add("(");
        gridpaths_show(text, entry.first, gridpaths_best());
        text.add("):");
        gridpaths_show(text, entry.second, gridpaths_best());
        text.add(",");
    }
    text.add("}");
}

template <class Text, class T>
auto gridpaths_show(Text &text, const T &string, gridpaths_rank<4>) -> decltype(void(string.c_str())) {
    text.add(sizeof text == sizeof(gridpaths_path) ? string.c_str() : "?");
}

template <class Text> void gridpaths_show(Text &text, const gridpaths_path &keys, gridpaths_rank<5>) {
    text.add(keys.bytes);
}

// The name of a field. Those of a pair are its indices.
template <size_t Size>
void gridpaths_show(gridpaths_path &text, const char (&field)[Size], gridpaths_rank<5>) {
    bool is_first = !__builtin_strcmp(field, "first"), is_second = !__builtin_strcmp(field, "second");
    text.add(is_first ? "0" : is_second ? "1" : field);
}

template <class... Keys> gridpaths_path gridpaths_keys(const Keys &...keys) {
    gridpaths_path text = {};
    int in_order[] = {0, (gridpaths_show(text, keys, gridpaths_best()), text.add(","), 0)...};
    (void)in_order;
    return text;
}

// The size of a part of an array, or 0 for a class, whose entries lie elsewhere.
#define GRIDPATHS_SIZE(...) (__is_class(__typeof__(__VA_ARGS__)) ? 0 : sizeof(__VA_ARGS__))

// The bytes of an array, of its rows, and so on down to one number; and then zeros.
struct gridpaths_shape {
    size_t sizes[8];
};

template <class... Sizes> gridpaths_shape gridpaths_sizes(Sizes... sizes) {
    return {{sizes...}};
}

// An array whose size is known only at run time, which is taken to hold signed integers.
struct gridpaths_block {
    const char *bytes;
    const size_t *sizes;
};

template <class Text> void gridpaths_show(Text &text, const gridpaths_block &block, gridpaths_rank<5>) {
    size_t size = block.sizes[0], step = block.sizes[1];
    const void *number = block.bytes;
    if (step) {
        text.add("[");
        for (size_t at = 0; at < size / step && at < gridpaths_entries; at++) {
            gridpaths_show(text, gridpaths_block{block.bytes + at * step, block.sizes + 1}, gridpaths_best());
            text.add(",");
        }
        text.add("]");
    } else if (size == sizeof(long long)) {
        text.add("%lld", *static_cast<const long long *>(number));
    } else if (size == sizeof(int)) {
        text.add("%d", *static_cast<const int *>(number));
    } else {
        text.add("?");
    }
}

struct gridpaths_site {
    size_t printed['Z' - 'A' + 1];
    long long turn_of_last_look;
};

static gridpaths_site gridpaths_sites[4096];
static gridpaths_buffer<1 << 19> gridpaths_shown;
static long long gridpaths_records, gridpaths_turns = 1;

inline gridpaths_site &gridpaths_state(const char *site) {
    size_t number = 0;
    for (; *site != ' '; site++) number = number * 10 + static_cast<size_t>(*site - '0');
    return gridpaths_sites[number % 4096];
}

template <class T> void gridpaths_record(char kind, const char *site, const char *keys, const T &value) {
    size_t &printed = gridpaths_state(site).printed[kind - 'A'];
    if (printed >= gridpaths_allowance) return;
    gridpaths_shown.length = 0;
    gridpaths_show(gridpaths_shown, value, gridpaths_best());
    printed += static_cast<size_t>(fprintf(
        stderr, "@gridpaths %lld %c %s\t%s\t%s\n", gridpaths_records++, kind, site, keys, gridpaths_shown.bytes));
}

inline bool gridpaths_turn(const char *site) {
    gridpaths_turns++;
    gridpaths_record('T', site, "", 0);
    return true;
}

template <class T> void gridpaths_look(const char *site, const T &variable, const gridpaths_shape &) {
    long long &last = gridpaths_state(site).turn_of_last_look;
    if (last != gridpaths_turns) gridpaths_record('S', site, "", variable);
    last = gridpaths_turns;
}

inline void gridpaths_look(const char *site, const volatile void *array, const gridpaths_shape &shape) {
    const char *bytes = static_cast<const char *>(const_cast<const void *>(array));
    gridpaths_look(site, gridpaths_block{bytes, shape.sizes}, shape);
}

template <class T>
void gridpaths_read(const char *site, const T &variable, const gridpaths_shape &shape, const gridpaths_path &keys) {
    if (!gridpaths_state(site).turn_of_last_look) gridpaths_look(site, variable, shape);
    gridpaths_record('R', site, keys.bytes, 0);
}

inline void gridpaths_read(
    const char *site, const volatile void *array, const gridpaths_shape &shape, const gridpaths_path &keys) {
    gridpaths_read<const volatile void *>(site, array, shape, keys);
}

inline int gridpaths_tested(const char *site, int outcome, const gridpaths_path &keys) {
    gridpaths_record('C', site, keys.bytes, outcome);
    return outcome;
}

template <class T> T &&gridpaths_wrote(const char *site, T &&value, const gridpaths_path &keys) {
    gridpaths_record('W', site, keys.bytes, value);
    return static_cast<T &&>(value);
}

template <class T> void gridpaths_filled(const char *site, const T &value, const gridpaths_path &keys) {
    gridpaths_record('F', site, keys.bytes, value);
}

inline void gridpaths_filled(const char *, const volatile void *, const gridpaths_path &) {}
