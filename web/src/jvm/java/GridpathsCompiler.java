import com.sun.tools.javac.api.JavacTool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** One run of javac, whose files are in memory and whose library is the pack. {@code ../compiler.ts} calls it. */
final class GridpathsCompiler implements JavaFileManager {
    /** The folder of the pack that has each module's descriptor. */
    static final String MODULES = "module-info/";

    /** LeetCode's {@code Pair} is all that the class path has. */
    private static final String PAIR_PACKAGE = "javafx.util";

    private static final List<Location> LOCATIONS =
            List.of(StandardLocation.SYSTEM_MODULES, StandardLocation.CLASS_PATH, StandardLocation.CLASS_OUTPUT);

    private static final URI NOWHERE = URI.create("file");

    private final StringWriter message = new StringWriter();
    private final Map<String, byte[]> written = new LinkedHashMap<>();

    private static native String[] namesIn(String folder);

    private static native byte[] read(String name);

    /** The format of a pack: for each file its name, its length and its bytes. */
    static byte[] pack(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            out.writeUTF(file.getKey());
            out.writeInt(file.getValue().length);
            out.write(file.getValue());
        }
        return bytes.toByteArray();
    }

    /** A pack of the class files, or null if javac rejects the sources. */
    byte[] compile(String[] options, String[] names, String[] texts) throws IOException {
        List<File> sources = new ArrayList<>();
        for (int index = 0; index < names.length; index++) {
            sources.add(new File(names[index], texts[index]));
        }
        return JavacTool.create().getTask(message, this, null, List.of(options), null, sources).call() ? pack(written) : null;
    }

    String message() {
        return message.toString();
    }

    /** A source with its text, or else a class file. */
    private final class File extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        File(String name, String text) {
            super(NOWHERE, text == null ? Kind.CLASS : Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return wanted == kind && ("/" + name).endsWith("/" + simpleName + kind.extension);
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(read(name));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    written.put(name, toByteArray());
                }
            };
        }
    }

    /** Its name is that of its descriptor in the pack. */
    private static final class Module implements Location {
        private final String name;

        Module(String name) {
            this.name = name;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isOutputLocation() {
            return false;
        }
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        Set<Location> modules = new LinkedHashSet<>();
        for (String name : location == StandardLocation.SYSTEM_MODULES ? namesIn(MODULES) : new String[0]) {
            modules.add(new Module(name));
        }
        return List.of(modules);
    }

    @Override
    public String inferModuleName(Location module) {
        return module.getName().substring(MODULES.length());
    }

    /** Any module would list any package, but javac asks only the one that exports it. */
    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<Kind> kinds, boolean recurses) {
        boolean isListed = packageName.equals(PAIR_PACKAGE) ? location == StandardLocation.CLASS_PATH : location instanceof Module;
        List<JavaFileObject> files = new ArrayList<>();
        for (String name : isListed && kinds.contains(Kind.CLASS) ? namesIn(packageName.replace('.', '/') + "/") : new String[0]) {
            files.add(new File(name, null));
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file.getName().replace('/', '.');
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String className, Kind kind) {
        boolean isDescriptor = location instanceof Module && className.equals("module-info") && kind == Kind.CLASS;
        return isDescriptor ? new File(location.getName(), null) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String className, Kind kind, FileObject sibling) {
        return new File(className.replace('.', '/'), null);
    }

    @Override
    public boolean hasLocation(Location location) {
        return location instanceof Module || LOCATIONS.contains(location);
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return false;
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one.getName().equals(other.getName());
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public boolean handleOption(String option, Iterator<String> others) {
        return false;
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override
    public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        return null;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
