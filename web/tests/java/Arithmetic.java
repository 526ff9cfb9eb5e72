/** Every operator and cast, on every pair of edge values. */
class Arithmetic {
    static final int[] INTS = {0, 1, -1, 2, -2, 7, -7, 31, 32, 33, 63, 64, 65, 127, 128, -129, 255, 32767, 32768, 65535, 65536, 46341,
        16777217, 1_000_000_007, 1 << 30, -(1 << 30) - 1, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE + 1};
    static final long[] LONGS = {0, 1, -1, 2, -7, 63, 64, 1_000_000_007, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 31, 1L << 32, -(1L << 32) - 1,
        3037000500L, (1L << 53) - 1, (1L << 53) + 1, -(1L << 53) - 1, (1L << 53) + (1L << 29) + 1, (1L << 60) + (1L << 36) + 1, (1L << 60) + (1L << 36),
        -(1L << 60) - (1L << 36) - 1, (1L << 60) + 3 * (1L << 36) - 1, 0x0123456789abcdefL, Long.MAX_VALUE, Long.MIN_VALUE, Long.MIN_VALUE + 1};
    static final double[] DOUBLES = {0, -0.0, 1, -1, 2, 0.5, -0.5, 0.1, -2.5, 1e9 + 7, 16777217, 2147483647.5, 2147483648.0, -2147483648.5, -2147483649.0,
        4294967296.0, 9007199254740993.0, 0x1p63, -0x1p63, 0x1.fffffffffffffp62, 1e19, -1e19, 3.4028235677973366e38, 1e-46, Float.MIN_VALUE, Float.MAX_VALUE,
        Double.MIN_VALUE, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};

    static String bits(double... values) {
        StringBuilder text = new StringBuilder();
        for (double value : values) text.append(Long.toHexString(Double.doubleToLongBits(value))).append(' ');
        return text.toString();
    }

    public static void main(String[] arguments) {
        for (int a : INTS) {
            // A negative zero would show once it is a double.
            Show.show(-a, ~a, (byte) a, (int) (char) a, (short) a, (long) a, bits((float) a, a, -a, a * 0, a % 1), a == 0, a != 0, a < 0, a <= 0, a > 0, a >= 0);
            for (int b : INTS) {
                Show.show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a == b, a != b, a < b, a <= b, a > b, a >= b);
                Show.result(() -> a / b + " " + bits(a / b));
                Show.result(() -> a % b + " " + bits(a % b));
            }
            int stepped = a;
            Show.show(stepped++, ++stepped, stepped -= 128, stepped += 200, stepped -= 32768, stepped += 40000, stepped + stepped++ * stepped--);
        }
        for (long a : LONGS) {
            Show.show(-a, ~a, (int) a, bits((float) a, a));
            for (int distance : INTS) Show.show(a << distance, a >> distance, a >>> distance);
            for (long b : LONGS) {
                Show.show(a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a == b, a < b, a >= b, Math.multiplyHigh(a, b), Long.compareUnsigned(a, b));
                Show.result(() -> a / b);
                Show.result(() -> a % b);
                Show.result(() -> Math.floorMod(a, b) + " " + Math.multiplyExact(a, b));
            }
        }
        for (double a : DOUBLES) {
            float x = (float) a;
            Show.show(a, x, (int) a, (long) a, (int) x, (long) x, (short) a, bits(-a, -x, x), Math.round(a), Math.round(x));
            Show.show(bits(Math.sqrt(a), Math.floor(a), Math.ceil(a), Math.rint(a), Math.abs(a), Float.intBitsToFloat(Float.floatToIntBits(x))));
            for (double b : DOUBLES) {
                float y = (float) b;
                Show.show(bits(a + b, a - b, a * b, a / b, a % b, x + y, x - y, x * y, x / y, x % y, Math.min(a, b), Math.max(x, y)));
                Show.show(a == b, a != b, a < b, a <= b, a > b, a >= b, x == y, x != y, x < y, x <= y, x > y, x >= y);
            }
        }
        for (int base = 1; base <= 12; base++) {
            for (int power = 0; power <= 14; power++) Show.show((long) Math.pow(base, power));
            double x = base * 0.37;
            // Java allows these an error in the last place.
            for (double value : new double[] {Math.log(x), Math.log10(x), Math.exp(x), Math.sin(x), Math.cos(x), Math.tan(x), Math.atan(x), Math.atan2(x, -3)}) {
                Show.show(String.format("%.13e", value));
            }
            Show.show(Math.log10(Math.pow(10, base)), Math.cbrt(base * base * base), Math.hypot(3 * base, 4 * base));
        }
        // Long enough for the browser to compile it.
        long hash = 1;
        int small = 1;
        for (int turn = 1; turn < 300_000; turn++) {
            hash = hash * 6364136223846793005L + turn ^ hash >>> 29;
            hash += hash % 1_000_000_007 * (hash / turn);
            small = small * 31 + (int) hash % turn - small / turn;
        }
        Show.show(hash, small);
    }
}
