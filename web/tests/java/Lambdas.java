import java.io.Serializable;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Lambdas with each kind of conversion, and streams. */
class Lambdas {
    interface Marker {}
    interface Texts { String apply(String text); }
    interface Generic<T> { T apply(T value); }
    interface Both extends Texts, Generic<String> {}

    private long base = 5;

    static long twice(long value) { return 2 * value; }
    static <T> T same(T value) { return value; }

    LongUnaryOperator adder(double factor, int more) { return value -> (long) (base * factor) + value + more; }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] arguments) {
        Function<Integer, Object> widensAndBoxes = Lambdas::twice;
        IntToDoubleFunction widens = Lambdas::twice;
        ToLongFunction<Integer> unboxesResult = Lambdas::same;
        ToIntFunction<Character> unboxesChar = Math::abs;
        Predicate<Boolean> unboxesFlag = Lambdas::same;
        LongConsumer drops = Lambdas::twice;
        IntFunction<int[]> makesArray = int[]::new;
        Function<String, StringBuilder> constructs = StringBuilder::new;
        BiFunction<String, Integer, Character> unbound = String::charAt;
        Supplier<Integer> bound = List.of(1, 2)::size;
        drops.accept(1);
        Show.show(widensAndBoxes.apply(Integer.MAX_VALUE), widens.applyAsDouble(3), unboxesResult.applyAsLong(-4), unboxesChar.applyAsInt('a'), unboxesFlag.test(true),
            makesArray.apply(2), constructs.apply("ab").reverse(), unbound.apply("abc", 1), bound.get(), new Lambdas().adder(1.5, 2).applyAsLong(1L << 40));
        Show.failure(() -> ((Function) constructs).apply(1));
        Show.failure(() -> widensAndBoxes.apply(null));
        Both both = text -> text + "!";
        Runnable marked = (Runnable & Marker & Serializable) () -> {};
        Show.show(((Texts) both).apply("a"), ((Generic<String>) both).apply("b"), marked instanceof Marker, marked instanceof Serializable, both instanceof Serializable);

        int[][] cells = {{3, 1}, {1, 2}, {2, 2}, {1, 1}};
        Arrays.sort(cells, Comparator.<int[]>comparingInt(it -> it[0]).thenComparing(it -> -it[1]));
        Show.show((Object) cells);
        Show.show(Arrays.stream(cells).flatMapToInt(Arrays::stream).summaryStatistics(), Arrays.stream(cells).anyMatch(it -> it[0] == it[1]));
        Show.show(IntStream.rangeClosed(1, 20).filter(it -> it % 3 > 0).mapToLong(it -> it).reduce(1, (a, b) -> a * b % 1_000_000_007));
        Show.show(Stream.of("b", "aa", "c", "aa").collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.joining("+"))));
        Show.show(Stream.iterate(1L, it -> 3 * it).limit(9).skip(2).sorted(Comparator.reverseOrder()).distinct().toList());
        Show.show(Arrays.stream("4 3 12".split(" ")).mapToInt(Integer::parseInt).toArray(), "..#".chars().mapToObj(it -> it == '#').toArray(Boolean[]::new));
        Show.show(DoubleStream.of(0.1, 0.2, 0.3).average(), Optional.of("x").map(String::length).orElseThrow(), IntStream.range(0, 9).boxed().collect(Collectors.toSet()));
    }
}
