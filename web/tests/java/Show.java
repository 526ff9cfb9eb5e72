import java.util.Arrays;
import java.util.concurrent.Callable;

/** Prints values and exceptions, so that a program's output can be compared with the JDK's. */
final class Show {
    interface Action {
        void run() throws Throwable;
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    /** Its value, or its exception with the message. */
    static void result(Callable<?> work) {
        try {
            show(work.call());
        } catch (Throwable thrown) {
            show(thrown);
        }
    }

    /** Only the class of its exception, where the message is HotSpot's own. */
    static void failure(Action work) {
        try {
            work.run();
            show("nothing thrown");
        } catch (Throwable thrown) {
            show(thrown.getClass().getName());
        }
    }
}
