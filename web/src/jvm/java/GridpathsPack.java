import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassVisitor;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.FieldVisitor;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/**
 * Packs the classes of the JDK that runs it, for {@code web/build}: {@code GridpathsPack OWN_CLASSES FOLDER}.
 * Beside the pack it writes the JDK's licence, and its home for the tests.
 */
final class GridpathsPack {
    /** The classes that can run. Of the rest of the JDK's API only the signatures are kept, so that any import compiles. */
    private static final Pattern WHOLE = Pattern.compile(String.join("|",
            "java/(io|math|text|text/spi|nio|nio/charset|nio/charset/spi|lang|lang/(annotation|ref|reflect))/[^/]+",
            "java/util/((concurrent|function|random|regex|spi|stream)/.+|[^/]+)",
            "java/(net/URI|security/Access[^/]*|awt/(Point|Dimension|geom/(Point|Dimension)2D[^/]*))(\\$.*)?",
            "jdk/internal/(access|math|misc|ref|reflect|util|vm)/.+",
            "sun/(nio/cs|security/action|util/(cldr|locale|resources|spi)|text/resources)/.+",
            "com/sun/(source|tools/doclint|tools/javac)/.+",
            "javax/(annotation/processing|lang/model|tools)/.+"));

    /** Translations, and the data of other locales than English. */
    private static final Pattern FOREIGN = Pattern.compile(".*/resources/.*_(?!en(_US)?$)[a-z]{2,3}(_\\w+)?");

    private static final Pattern LOCAL_CLASS = Pattern.compile(".*\\$\\d.*");

    private GridpathsPack() {}

    public static void main(String[] arguments) throws IOException {
        Path own = Path.of(arguments[0]);
        Path folder = Path.of(arguments[1]);
        Map<String, byte[]> files = new TreeMap<>();
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            addModule(module, files);
        }
        for (Path file : filesIn(own)) {
            files.put(withoutExtension(own.relativize(file).toString()), Files.readAllBytes(file));
        }
        files.remove(GridpathsPack.class.getName());
        Files.write(folder.resolve("classes.pack"), GridpathsCompiler.pack(files));
        Files.writeString(folder.resolve("licence.txt"), licence());
        Files.writeString(folder.resolve("home.txt"), System.getProperty("java.home"));
    }

    private static void addModule(ModuleReference module, Map<String, byte[]> files) throws IOException {
        ModuleDescriptor descriptor = module.descriptor();
        Set<String> exported = descriptor.exports().stream()
                .filter(it -> !it.isQualified())
                .map(it -> it.source().replace('.', '/'))
                .collect(Collectors.toSet());
        boolean isForeign = descriptor.name().equals("jdk.localedata") || descriptor.name().equals("jdk.charsets");
        try (ModuleReader reader = module.open()) {
            for (String file : reader.list().filter(it -> it.endsWith(".class")).toList()) {
                String name = withoutExtension(file);
                String folder = name.substring(0, Math.max(name.lastIndexOf('/'), 0));
                try (InputStream bytes = reader.open(file).orElseThrow()) {
                    if (name.equals("module-info")) {
                        files.put(GridpathsCompiler.MODULES + descriptor.name(), bytes.readAllBytes());
                    } else if (WHOLE.matcher(name).matches() && !FOREIGN.matcher(name).matches() && !isForeign) {
                        files.put(name, stripped(bytes));
                    } else if (exported.contains(folder) && !LOCAL_CLASS.matcher(name).matches()) {
                        files.put(name, signatures(bytes));
                    }
                }
            }
        }
    }

    /** Without what only a debugger or a verifier reads. */
    private static byte[] stripped(InputStream bytes) throws IOException {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(bytes).accept(writer, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return writer.toByteArray();
    }

    /** The initialiser stays too, without its code, so that the machine never takes a static field for 0. */
    private static byte[] signatures(InputStream bytes) throws IOException {
        int visible = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor filter = new ClassVisitor(Opcodes.ASM8, writer) {
            /** This release of ASM would refuse a sealed class. */
            @Override
            @SuppressWarnings("deprecation")
            public void visitPermittedSubclassExperimental(String name) {}

            @Override
            public FieldVisitor visitField(int flags, String name, String type, String generic, Object value) {
                return (flags & visible) == 0 ? null : super.visitField(flags, name, type, generic, value);
            }

            @Override
            public MethodVisitor visitMethod(int flags, String name, String type, String generic, String[] thrown) {
                return (flags & visible) == 0 && !name.equals("<clinit>") ? null : super.visitMethod(flags, name, type, generic, thrown);
            }
        };
        new ClassReader(bytes).accept(filter, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return writer.toByteArray();
    }

    private static String licence() throws IOException {
        String version = Runtime.version().version().stream().map(String::valueOf).collect(Collectors.joining("."));
        StringBuilder text = new StringBuilder("""
                These are class files of OpenJDK %s, without their debugging information, and some without their code.
                Their source is at https://github.com/openjdk/jdk17u/tree/jdk-%s-ga
                web/src/jvm/java/GridpathsPack.java in the source of gridpaths makes those changes.
                """.formatted(version, version));
        for (Path file : filesIn(Path.of(System.getProperty("java.home"), "legal", "java.base"))) {
            text.append('\n').append(Files.readString(file));
        }
        return text.toString();
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static String withoutExtension(String file) {
        return file.substring(0, file.lastIndexOf('.'));
    }
}
