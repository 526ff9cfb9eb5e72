/** Jumps, arrays, and the instructions that shuffle the stack. */
class Statements {
    enum Way { RIGHT, DOWN, BOTH }

    int count;
    long total;
    static long shared;

    static String choose(int key) {
        String text = "";
        switch (key) {
            case -1: text += "a";
            case 0: text += "b"; break;
            case 1: case 3: return "c";
            default: text += "d";
            case 2: text += "e";
        }
        return text + switch (key) {
            case Integer.MIN_VALUE -> "least";
            case -1000, 1000 -> "far";
            default -> { yield key > 0 ? "up" : key < 0 ? "down" : "none"; }
        };
    }

    static long first(long a, long b, long c, long d) { long e = a; a = b; b = c; c = d; d = e; return a + 2 * b + 3 * c + 4 * d; }
    static long odd(int skipped, long b, long c) { b = c + 1; c = b * 2; return b + c; }
    static double first(double a, double b, double c) { a = b + 1; b = c * 0; c = a + 1; return a + b + c; }
    static double odd(int skipped, double b, double c) { b = c; c = b + 1; return b + c; }
    static float first(float a, float b, float c, float d, float e) { a = b + 0; b = c + 1; c = d + 2; d = e; e = a; return a + b + c + d + e; }
    static int first(int a, int b, int c, int d) { a = b; b = c; c = d + 4; d = a + 5; return a + b + c + d; }
    static Object first(Object a, Object b, Object c, Object d) { a = b; b = c; c = d; d = a; return d == c ? a : b != c && a != null ? c : null; }

    public static void main(String[] arguments) {
        for (int key : new int[] {Integer.MIN_VALUE, -1000, -2, -1, 0, 1, 2, 3, 4, 1000}) Show.show(choose(key));
        for (String key : new String[] {"Aa", "BB", "", "한글"}) Show.show(switch (key) { case "Aa" -> 1; case "BB" -> 2; case "한글" -> 3; default -> 4; });
        for (Way way : Way.values()) Show.show(switch (way) { case RIGHT -> 'r'; case DOWN -> 'd'; default -> '?'; });
        Show.show(first(1L, 2, 3, 4), odd(0, 2L, 3L), first(1.5, 2.5, 3.5), odd(0, 1.5, 2.5), first(1f, 2, 3, 4, 5), first(1, 2, 3, 4), first("a", "b", "c", "d"));

        StringBuilder path = new StringBuilder();
        outer:
        for (int row = 0; row < 6; row++) {
            int col = 0;
            do {
                if (col == 4) continue outer;
                if (row == 5) break outer;
                if ((row + col) % 3 == 0 || row == 2 && col > 1) continue;
                block: {
                    if (row == col) break block;
                    while (path.length() % 4 != 0) path.append('.');
                }
                path.append(row).append(col);
            } while (++col < 3 + row);
        }
        for (int left = 5; left > 0; ) while (left-- > 3) path.append(left > 3 ? "x" : left);
        Show.show(path);

        Statements box = new Statements();
        int[] ints = new int[4];
        long[] longs = new long[4];
        int at = 0;
        Show.show(box.count++, box.count += 5, box.total++, box.total = shared = 7, shared++, ints[at++] = at++, ints[at]++, ints[at] += at = 3, longs[at]--, longs[1] = 9, at + (at = 1) + at);
        first(1L, 2, 3, 4);
        Integer[] boxed = {1};
        String[] texts = {"a"};
        Show.show(ints, longs, boxed[0]++, ++boxed[0], texts[0] += 1, texts[0] += 'c');

        byte[] bytes = {127};
        short[] shorts = {32767};
        char[] chars = {65535};
        float[] floats = {0.1f};
        double[] doubles = {0.1};
        boolean[] flags = {true, false};
        Show.show(++bytes[0], ++shorts[0], (int) chars[0]++, (int) chars[0], floats[0] *= 3, doubles[0] *= 3, flags[1] ^= flags[0], ints[0] *= 2.6, bytes[0] >>>= 1);

        long[][][] table = new long[2][3][];
        table[1][2] = new long[] {5};
        long[][][] copy = table.clone();
        Show.show(table, new int[0][3], new boolean[2][0], new String[1][2], copy != table, copy[1] == table[1], new char[2].length);
        for (Object value : new Object[] {table, ints, texts, boxed, flags, bytes, "text", null}) {
            Show.show(value instanceof Object[], value instanceof long[][][], value instanceof int[], value instanceof byte[], value instanceof Comparable<?>[],
                value instanceof Number[], value instanceof Cloneable, value instanceof java.io.Serializable, value instanceof Cloneable[], value == null ? null : value.getClass().getName());
        }
        synchronized (box) {
            Show.show((Object) table instanceof Object[] rows && rows.length == 2, int[].class.getSimpleName());
            box.notify();
            box.notifyAll();
        }
    }
}
