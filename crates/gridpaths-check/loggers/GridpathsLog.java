/**
 * Logs what a Java solution does with its arrays and maps. See README.md. This follows the solution
 * in its file, so it can import nothing.
 */
final class GridpathsLog {
    private static final int ENTRIES = 104;
    private static final int DEPTH = 4;
    private static final int ALLOWANCE = 1 << 20;
    private static final Object[] NO_KEYS = {};

    private static final java.util.Map<String, Integer> printed = new java.util.HashMap<>();
    private static final java.util.Map<String, Integer> turnOfLastLook = new java.util.HashMap<>();
    private static int records;
    private static int turns;

    static boolean turn(String site) {
        turns++;
        record("T " + site, NO_KEYS, null);
        return true;
    }

    static <T> T look(String site, T variable) {
        Integer last = turnOfLastLook.put(site, turns);
        if (last == null || last != turns) {
            record("S " + site, NO_KEYS, variable);
        }
        return variable;
    }

    static <T> T read(String site, T variable, Object[] keys) {
        if (!turnOfLastLook.containsKey(site)) {
            look(site, variable);
        }
        record("R " + site, keys, null);
        return variable;
    }

    static boolean tested(String site, boolean outcome, Object[] keys) {
        record("C " + site, keys, outcome ? 1 : 0);
        return outcome;
    }

    static <T> T wrote(String site, T result, Object value, Object[] keys) {
        record("W " + site, keys, value);
        return result;
    }

    static void filled(String site, Object value, Object[] keys) {
        record("F " + site, keys, value);
    }

    private static void record(String kind, Object[] keys, Object value) {
        int before = printed.getOrDefault(kind, 0);
        if (before < ALLOWANCE) {
            StringBuilder text = new StringBuilder("@gridpaths ").append(records++).append(' ');
            text.append(kind).append('\t').append(java.util.Arrays.deepToString(keys)).append('\t');
            show(value, 0, text);
            printed.put(kind, before + text.length());
            System.err.print(text.append('\n'));
        }
    }

    private static void show(Object value, int depth, StringBuilder text) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else if (depth < DEPTH && value instanceof java.util.List) {
            show(((java.util.List<?>) value).toArray(), depth, text);
        } else if (depth < DEPTH && value.getClass().isArray()) {
            showArray(value, depth, text);
        } else if (depth < DEPTH && value instanceof java.util.Map) {
            text.append('{');
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                show(entry.getValue(), depth + 1, text.append('(').append(entry.getKey()).append("):"));
                text.append(',');
            }
            text.append('}');
        } else {
            text.append('?');
        }
    }

    private static void showArray(Object array, int depth, StringBuilder text) {
        text.append('[');
        Object last = null;
        for (int at = 0; at < ENTRIES && at < java.lang.reflect.Array.getLength(array); at++) {
            Object entry = java.lang.reflect.Array.get(array, at);
            if (entry != null && entry == last && (entry.getClass().isArray() || entry instanceof java.util.List)) {
                text.append('=');
            } else {
                show(entry, depth + 1, text);
            }
            text.append(',');
            last = entry;
        }
        text.append(']');
    }
}
