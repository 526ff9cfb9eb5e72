import java.util.Arrays;

/** Hosts {@link GridpathsHarness} on the site's machine. {@code ../program.ts} calls it. */
final class GridpathsSite extends GridpathsHarness {
    GridpathsSite(String[] classNames, String[] preferred) {
        super(Arrays.asList(classNames), Arrays.asList(preferred));
    }

    /** Resets the solution's static fields. Its methods stay translated, which a new loader would undo. */
    @Override
    native Class<?> loadAfresh(String name);
}
