import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import java.util.TreeMap;

/**
 * Hosts {@link GridpathsHarness} in a process: {@code GridpathsHost METHOD TYPES}, as in
 * ../README.md. With no arguments, or only a draft's number, it runs the solution's {@code main}.
 */
public final class GridpathsHost extends GridpathsHarness {
    /** The solution's class files by class name. */
    private final Map<String, byte[]> classFiles;

    private GridpathsHost(Map<String, byte[]> classFiles) throws IOException {
        super(classFiles.keySet(), Files.readAllLines(Paths.get("preferred.txt")));
        this.classFiles = classFiles;
    }

    @Override
    Class<?> loadAfresh(String name) throws ClassNotFoundException {
        return new FreshLoader().loadClass(name);
    }

    /** Defines the solution's classes anew, and so with fresh static fields. */
    private final class FreshLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classFiles.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] arguments) throws Throwable {
        boolean hasDrafts = Boolean.getBoolean("gridpaths.drafts");
        if (arguments.length < 2) {
            harnessOf(hasDrafts ? arguments[0] : null).runProgram();
            return;
        }
        try (OutputStream results = new FileOutputStream("results.txt", true);
                BufferedReader trials = Files.newBufferedReader(Paths.get("trials.txt"))) {
            String draft = hasDrafts ? "0" : null;
            GridpathsHarness harness = harnessOf(draft);
            boolean isProgram = arguments[1].equals("text");
            String greeting = isProgram ? "ready " : harness.load(arguments[0], arguments[1].split(","));
            report(results, greeting);
            for (String trial; greeting.startsWith("ready") && (trial = trials.readLine()) != null; ) {
                String[] parts = hasDrafts ? trial.split(" ", 2) : new String[] {null, trial};
                if (hasDrafts && !parts[0].equals(draft)) {
                    draft = parts[0];
                    harness = harnessOf(draft);
                    if (!isProgram) {
                        harness.load(arguments[0], arguments[1].split(","));
                    }
                }
                report(results, isProgram ? runOnText(harness, parts[1]) : harness.runTrial(parts[1]));
            }
        }
    }

    /** Runs a whole program with streams of its own, and returns all that it printed as its value. */
    private static String runOnText(GridpathsHarness harness, String text) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(text.replace('\u001f', '\n').getBytes(StandardCharsets.UTF_8)));
        System.setOut(new PrintStream(printed));
        try {
            harness.runProgram();
            return "value " + printed.toString().trim().replace("\r", "").replace('\n', '\u001f');
        } catch (Throwable error) {
            return "crash " + error.getClass().getName();
        }
    }

    /** For the draft with this number, which is a package of its own, or else for the solution. */
    private static GridpathsHarness harnessOf(String draft) throws IOException {
        Map<String, byte[]> classFiles = new TreeMap<>();
        String name = draft == null ? "" : "draft".concat(draft);
        readClassFiles(new File("classes", name), draft == null ? "" : name.concat("."), classFiles);
        return new GridpathsHost(classFiles);
    }

    private static void readClassFiles(File folder, String prefix, Map<String, byte[]> found) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                readClassFiles(file, name + ".", found);
            } else if (!name.startsWith("GridpathsHarness") && !name.startsWith("GridpathsHost")) {
                String className = name.substring(0, name.length() - ".class".length());
                found.put(className, Files.readAllBytes(file.toPath()));
            }
        }
    }

    private static void report(OutputStream results, String line) throws IOException {
        System.out.flush();
        results.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
