import java.util.ArrayList;
import java.util.List;

/** The exceptions that instructions throw, and the order of handlers. */
class Exceptions {
    static final List<Object> log = new ArrayList<>();
    int field;

    record Resource(String name) implements AutoCloseable {
        public void close() {
            log.add(name);
            throw new IllegalStateException(name);
        }
    }

    private void hidden() {}

    @SuppressWarnings("finally")
    static int nested(int choice) {
        for (int turn = 0; ; turn++) {
            try {
                try {
                    if (choice == 0) return turn;
                    if (choice == 1 && turn < 2) continue;
                    if (choice == 2) throw new UnsupportedOperationException("inner");
                    if (choice == 3) break;
                    log.add(10 / (choice - 4));
                    return new int[2][choice].length;
                } catch (ArithmeticException | ArrayStoreException thrown) {
                    throw new RuntimeException("wrapped", thrown);
                } finally {
                    log.add("inner " + turn);
                    if (choice == 5) return -5;
                }
            } catch (UnsupportedOperationException thrown) {
                return -2;
            } finally {
                log.add("outer");
            }
        }
        return -3;
    }

    public static void main(String[] arguments) {
        for (int choice : new int[] {0, 1, 2, 3, 4, 5, 6}) Show.result(() -> nested(choice));
        try (Resource first = new Resource("first"); Resource second = new Resource("second")) {
            throw new Error(first + " " + second);
        } catch (Error thrown) {
            Show.show(thrown, thrown.getSuppressed(), log);
        }

        int[] ints = new int[3];
        Object[] texts = new String[1];
        for (int index : new int[] {-1, 3, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            Show.result(() -> ints[index]);
            Show.result(() -> ints[index] = 1);
            Show.result(() -> texts[index] = 1);
            Show.result(() -> "abc".charAt(index));
            Show.result(() -> new ArrayList<>(List.of(1)).get(index));
        }
        Show.result(() -> texts[0] = 1);
        Show.result(() -> new int[-1]);
        Show.result(() -> new long[0][-2]);
        Show.result(() -> new String[-3][1]);
        Show.result(() -> new long[100_000][100_000]);
        Show.result(() -> Integer.parseInt("1 "));
        Show.failure(() -> Show.show((Integer) (Object) "text"));
        Show.failure(() -> Show.show((long[]) (Object) ints));
        Show.failure(() -> Show.show((Integer) texts[0]));

        Exceptions none = null;
        int[][] rows = new int[1][];
        Integer absent = null;
        Show.Action[] onNull = {() -> none.field++, () -> none.field = 1, () -> none.hidden(), () -> none.toString(), () -> rows[0][0]++, () -> rows[0][-1] = 1,
            () -> Show.show(rows[0].length), () -> rows[0].clone(), () -> Show.show(absent + 1), () -> { throw null; }, () -> { synchronized (none) { log.clear(); } },
            () -> { Runnable unused = none::hidden; }, () -> { assert none != null; }};
        for (Show.Action action : onNull) Show.failure(action);
        try {
            none.hidden();
        } catch (NullPointerException thrown) {
            // Asking for the message must work, though only HotSpot has one.
            thrown.getMessage();
            thrown.printStackTrace();
        }

        int[][] copies = {{0, 1, 2}, {1, 0, 39}, {0, 1, 39}, {0, 0, 41}, {-1, 0, 1}, {0, 39, 2}, {0, 0, -1}, {40, 40, 0}};
        for (int[] copy : copies) {
            long[] numbers = java.util.stream.LongStream.range(0, 40).toArray();
            Object[] objects = java.util.Arrays.stream(numbers).boxed().toArray();
            Show.failure(() -> System.arraycopy(numbers, copy[0], numbers, copy[1], copy[2]));
            Show.failure(() -> System.arraycopy(objects, copy[0], objects, copy[1], copy[2]));
            Show.show(numbers, objects);
        }
        String[] partly = new String[3];
        Show.failure(() -> System.arraycopy(new Object[] {"a", 1, "c"}, 0, partly, 0, 3));
        Show.failure(() -> System.arraycopy(ints, 0, new long[3], 0, 0));
        Show.failure(() -> System.arraycopy("text", 0, ints, 0, 0));
        Show.failure(() -> System.arraycopy(null, 0, ints, 0, 0));
        Show.show((Object) partly);
        throw new IllegalStateException("The exit status is compared too.");
    }
}
