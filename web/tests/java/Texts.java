import java.math.*;
import java.nio.charset.StandardCharsets;
import java.text.*;
import java.util.*;

/** Strings, formats and large numbers. */
class Texts {
    public static void main(String[] arguments) {
        String text = "등굣길 é \0 \ud83d\ude00 a,b,,c";
        Show.show(text, text.length(), text.hashCode(), text.toUpperCase(), text.split(","), text.getBytes(StandardCharsets.UTF_8), text.codePointCount(0, 10), text.indexOf("a,"));
        Show.show("[[2, 2]]".replaceAll("\\D+", " ").trim(), "#.".repeat(3).compareTo("#."), String.join("-", "a", "b"), "é".getBytes(StandardCharsets.ISO_8859_1), Character.isLetter('길'), """
            two
              lines""".lines().toList());
        byte low = -1;
        char[] absent = null;
        Show.show("" + low + 'c' + 1.0f + 1e21 + 1e-4 + (1L << 40) + true + null + (Object) absent + "\1\2" + text);
        Show.show(String.format("%d %5d|%-5d|%05d %,d %x %o %b %c %s %10.3s%n", 1, 2, 3, -4, 1234567890123L, -1, 8, true, '가', null, "abcdef"));
        Show.show(String.format("%f %.0f %.2f %,.3f %e %g %.20f", 0.1, 2.5, 1.005, 1234567.891, 12345.678, 0.00001234, 0.1f), String.format(Locale.ROOT, "%,.1f", 1234.5));
        Show.result(() -> String.format("%d", 1.5));
        System.out.printf("%3d%n", 7);
        Show.show(new DecimalFormat("#,##0.00").format(-1234.565), NumberFormat.getInstance().format(1234567), MessageFormat.format("{0} of {1}", 1000, "x"));
        Show.show(Double.parseDouble("1e9") + 7, Float.parseFloat("0.1"), Long.parseLong("-9223372036854775808"), Integer.toBinaryString(-5), Long.toString(Long.MAX_VALUE, 36));

        BigInteger paths = BigInteger.ONE;
        BigInteger prime = BigInteger.valueOf(1_000_000_007);
        for (int step = 1; step <= 3000; step++) paths = paths.multiply(BigInteger.valueOf(3000 + step)).divide(BigInteger.valueOf(step));
        Show.show(paths, paths.mod(prime), paths.modInverse(prime), paths.modPow(paths, prime), paths.sqrt(), paths.pow(5).bitLength(), paths.multiply(paths.negate()).shiftRight(11000));
        Show.show(paths.gcd(BigInteger.TEN.pow(30)), paths.longValue(), paths.doubleValue(), new BigInteger("-123456789012345678901234567890").remainder(prime), prime.testBit(2));
        Show.show(new BigDecimal(0.1), new BigDecimal(paths).round(MathContext.DECIMAL64), BigDecimal.ONE.divide(new BigDecimal("7"), 30, RoundingMode.HALF_UP));
        Show.result(paths::longValueExact);
    }
}
