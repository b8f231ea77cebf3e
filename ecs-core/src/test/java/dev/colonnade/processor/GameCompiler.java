package dev.colonnade.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.simulation.Simulation;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles a game's sources against the engine, with the processor and every warning that concerns code. */
final class GameCompiler {
    private static final String IMPORTS =
            "import dev.colonnade.ecs.*; import dev.colonnade.ecs.behavior.*; import dev.colonnade.ecs.event.*; "
                    + "import dev.colonnade.fixture.*; import dev.colonnade.simulation.*; import java.util.*; "
                    + "import org.jspecify.annotations.Nullable; ";

    /** An error or warning, and the text of the line that it points at. */
    record Finding(Diagnostic.Kind kind, String message, String line) {}

    private final Path folder;
    private final List<Path> sources = new ArrayList<>();
    private final List<Path> libraries = new ArrayList<>();

    GameCompiler(Path folder) {
        this.folder = folder;
    }

    /** Adds a file such as {@code game/Unit}, with its package and the engine's imports put in front. */
    GameCompiler source(String name, String code) throws IOException {
        int slash = name.lastIndexOf('/');
        String packageLine =
                slash < 0 ? "" : "package " + name.substring(0, slash).replace('/', '.') + "; ";
        Path file = folder.resolve(name + ".java");
        Files.createDirectories(file.getParent());
        sources.add(Files.writeString(file, packageLine + IMPORTS + code));
        return this;
    }

    /** Adds a file that an earlier compiler was given, as it is. */
    GameCompiler again(String name) {
        sources.add(folder.resolve(name + ".java"));
        return this;
    }

    /** Lets the sources use the classes that another compiler has written. */
    GameCompiler dependingOn(GameCompiler library) {
        libraries.add(library.classes());
        return this;
    }

    Path classes() {
        return folder.resolve("classes");
    }

    /** A compiler for some of this one's sources, which finds the classes of the rest and writes over the old ones. */
    GameCompiler incrementally() {
        GameCompiler next = new GameCompiler(folder).dependingOn(this);
        next.libraries.addAll(libraries);
        return next;
    }

    /** Compiles, and fails on any error or warning. */
    GameCompiler compileCleanly() throws IOException {
        assertThat(compile()).isEmpty();
        return this;
    }

    /** Loads the classes afresh, and returns what {@code play(Simulation)} gives for a simulation of {@code Orc}s. */
    Object play(String gameClass) throws IOException, ReflectiveOperationException {
        List<URL> urls = new ArrayList<>(List.of(classes().toUri().toURL()));
        for (Path library : libraries) {
            urls.add(library.toUri().toURL());
        }
        try (var loader =
                        new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader());
                Simulation simulation = Simulation.builder("test")
                        .threads(1)
                        .entityClasses(loader.loadClass(gameClass + "$Orc"))
                        .service(StringBuilder.class, new StringBuilder())
                        .build()) {
            Method play = loader.loadClass(gameClass).getDeclaredMethod("play", Simulation.class);
            play.setAccessible(true);
            return play.invoke(null, simulation);
        }
    }

    List<Finding> compile() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        // The "processing" warning is about annotations that no processor claims, whoever's they are.
        List<String> options = List.of(
                "-Xlint:all,-processing",
                "-cp",
                System.getProperty("java.class.path")
                        + libraries.stream()
                                .map(library -> File.pathSeparator + library)
                                .collect(joining()),
                "-d",
                Files.createDirectories(classes()).toString());
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            var task = compiler.getTask(
                    null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(List.of(new ColonnadeProcessor()));
            task.call();
            List<Finding> findings = new ArrayList<>();
            for (var diagnostic : diagnostics.getDiagnostics()) {
                findings.add(new Finding(diagnostic.getKind(), diagnostic.getMessage(Locale.ROOT), lineOf(diagnostic)));
            }
            return findings;
        }
    }

    private static String lineOf(Diagnostic<? extends JavaFileObject> diagnostic) throws IOException {
        if (diagnostic.getSource() == null || diagnostic.getLineNumber() == Diagnostic.NOPOS) {
            return "";
        }
        return diagnostic
                .getSource()
                .getCharContent(true)
                .toString()
                .lines()
                .toList()
                .get((int) diagnostic.getLineNumber() - 1);
    }
}
