import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Calls a Java solution, as in ../README.md. It is written in Java 8, which learners still use. */
abstract class GridpathsHarness {
    /** Of a longer value only the beginning is reported. */
    private static final int LONGEST_VALUE = 100_000;

    /** The full names of the solution's classes. */
    private final Collection<String> classNames;

    /** The simple names of its classes, the likeliest to hold the method first. */
    private final List<String> preferred;

    /** The method that {@link #load} chose, and the judge's type for each of its parameters. */
    private Method chosen;

    private String[] types;

    GridpathsHarness(Collection<String> classNames, List<String> preferred) {
        this.classNames = classNames;
        this.preferred = preferred;
    }

    /** One of the solution's classes. Neither it nor the others that it uses are initialised yet. */
    abstract Class<?> loadAfresh(String name) throws ClassNotFoundException;

    /** Runs a whole program's {@code main}. */
    void runProgram() throws Throwable {
        List<Method> mains = candidates("main");
        if (mains.isEmpty()) {
            throw new NoSuchMethodError("the file has no main method");
        }
        Method main = mains.get(0);
        call(main, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** Finds the method, and returns the first line of the results. */
    String load(String name, String[] parameterTypes) throws ClassNotFoundException {
        types = parameterTypes;
        List<Method> methods = candidates(name);
        if (methods.isEmpty()) {
            return resultLine("unfit", "no class has a method " + name + " with the judge's parameters");
        }
        chosen = methods.get(0);
        return resultLine("ready", methods.size() > 1 ? chosen.getDeclaringClass().getSimpleName() : "");
    }

    /** Makes a trial's calls with fresh state, and returns its line of the results. */
    String runTrial(String trial) {
        try {
            Class<?> fresh = loadAfresh(chosen.getDeclaringClass().getName());
            Method method = fresh.getDeclaredMethod(chosen.getName(), chosen.getParameterTypes());
            Object value = null;
            for (StringTokenizer numbers = new StringTokenizer(trial); numbers.hasMoreTokens(); ) {
                Object[] arguments = new Object[types.length];
                for (int index = 0; index < types.length; index++) {
                    Object argument = read(types[index], numbers);
                    boolean takesList = method.getParameterTypes()[index] == List.class;
                    arguments[index] = takesList ? asList(argument) : argument;
                }
                value = call(method, arguments);
            }
            return resultLine("value", describe(value));
        } catch (Throwable error) {
            return resultLine("crash", trace(error));
        }
    }

    /** The methods that could be meant, the likeliest first. */
    private List<Method> candidates(String name) throws ClassNotFoundException {
        Map<Integer, Method> found = new TreeMap<>();
        for (String className : classNames) {
            Class<?> type = loadAfresh(className);
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && isCallable(method)) {
                    int rank = preferred.indexOf(type.getSimpleName());
                    int nested = type.getEnclosingClass() == null ? 0 : 1;
                    found.putIfAbsent(2 * (rank < 0 ? preferred.size() : rank) + nested, method);
                }
            }
        }
        return new ArrayList<>(found.values());
    }

    /** Whether it takes the judge's arguments or, if there are none, those of a {@code main}. */
    private boolean isCallable(Method method) {
        Class<?>[] declared = method.getParameterTypes();
        if (types == null) {
            return declared.length == 0 || declared[0] == String[].class;
        }
        boolean fits = declared.length == types.length && !Modifier.isAbstract(method.getModifiers());
        for (int index = 0; fits && index < types.length; index++) {
            fits = holds(declared[index], types[index]);
        }
        return fits;
    }

    /** Whether Java would pass a value of the judge's type to a parameter so declared. */
    private static boolean holds(Class<?> declared, String type) {
        if (type.equals("table")) {
            return declared == int[][].class || declared == List.class;
        }
        if (type.equals("strings")) {
            return declared == String[].class || declared == List.class;
        }
        if (declared == long.class || declared == float.class || declared == double.class) {
            return true;
        }
        if (type.equals("long")) {
            return declared.isAssignableFrom(Long.class);
        }
        return declared == int.class || declared.isAssignableFrom(Integer.class);
    }

    private static Object read(String type, StringTokenizer numbers) {
        if (type.equals("int")) {
            return nextInt(numbers);
        }
        if (type.equals("long")) {
            return Long.parseLong(numbers.nextToken());
        }
        if (type.equals("strings")) {
            String[] strings = new String[nextInt(numbers)];
            for (int row = 0; row < strings.length; row++) {
                strings[row] = numbers.nextToken();
            }
            return strings;
        }
        int[][] table = new int[nextInt(numbers)][];
        int cols = nextInt(numbers);
        for (int row = 0; row < table.length; row++) {
            table[row] = new int[cols > 0 ? cols : row + 1];
            for (int col = 0; col < table[row].length; col++) {
                table[row][col] = nextInt(numbers);
            }
        }
        return table;
    }

    /** An array as a list, and so each array in it. Anything else stays as it is. */
    private static Object asList(Object value) {
        if (!value.getClass().isArray()) {
            return value;
        }
        List<Object> list = new ArrayList<>();
        for (int index = 0; index < Array.getLength(value); index++) {
            list.add(asList(Array.get(value, index)));
        }
        return list;
    }

    private static int nextInt(StringTokenizer numbers) {
        return Integer.parseInt(numbers.nextToken());
    }

    /** Calls a method on a new instance, as the judges do, and throws what the method threw. */
    private static Object call(Method method, Object[] arguments) throws Throwable {
        try {
            method.setAccessible(true);
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            throw error.getCause();
        }
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    /** A whole number in decimal, whatever its type; anything else so that it looks like none. */
    private static String describe(Object value) {
        if (value instanceof Double && (Double) value % 1 == 0) {
            return new BigDecimal((Double) value).toBigInteger().toString();
        }
        String text = value instanceof int[] ? Arrays.toString((int[]) value) : String.valueOf(value);
        text = text.substring(0, Math.min(text.length(), LONGEST_VALUE));
        return value instanceof String ? "\"" + text + "\"" : text;
    }

    /** The message, and the innermost frame in the solution. */
    private String trace(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (classNames.contains(frame.getClassName())) {
                return error + "\n\tat " + frame;
            }
        }
        return error.toString();
    }

    private static String resultLine(String kind, String text) {
        return kind + " " + text.replace('\n', '\u001f');
    }
}
