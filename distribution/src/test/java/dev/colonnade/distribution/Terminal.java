package dev.colonnade.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs commands in a folder, as a user with no display would. */
record Terminal(Path folder, List<String> prefix) {
    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
    static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    static final Path JAVA = JAVA_HOME.resolve("bin/java");
    static final Path MAVEN = Path.of(System.getProperty("colonnade.mavenHome"), "bin/mvn");

    record Result(int status, String out, String err) {
        Result succeeded() {
            assertThat(status).as("%s%n%s", out, err).isZero();
            return this;
        }

        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(succeeded().out());
        }
    }

    static Terminal in(Path folder) {
        return new Terminal(folder, List.of());
    }

    /** Its commands see an empty folder in place of the checkout, where the system gives users mount namespaces. */
    static Terminal awayFromTheCheckout(Path folder) throws IOException, InterruptedException {
        String cover = "mount -t tmpfs none \"$0\" && exec \"$@\"";
        List<String> prefix =
                List.of("env", "unshare", "--map-root-user", "--mount", "sh", "-c", cover, CHECKOUT.toString());
        Terminal hidden = new Terminal(folder, prefix);
        Result probe = hidden.run("test ! -e", CHECKOUT.resolve("pom.xml"));
        if (probe.status() == 0) {
            return hidden;
        }
        System.err.println("The checkout cannot be hidden from this test: " + probe.err());
        return in(folder);
    }

    /** A string is split at spaces, and a path is one word. */
    Result run(Object... words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(prefix);
        for (Object word : words) {
            command.addAll(word instanceof String text ? List.of(text.split(" ")) : List.of(word.toString()));
        }
        Path out = Files.createTempFile("colonnade", ".out");
        Path err = Files.createTempFile("colonnade", ".err");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        Map<String, String> environment = builder.environment();
        environment
                .keySet()
                .removeAll(List.of(
                        "DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "MAVEN_BASEDIR"));
        environment.put("JAVA_HOME", JAVA_HOME.toString());
        environment.put("PATH", MAVEN.getParent() + ":" + environment.get("PATH"));
        // Mesa complains when this is unset.
        environment.putIfAbsent("XDG_RUNTIME_DIR", folder.toString());
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
            return new Result(process.exitValue(), Files.readString(out, UTF_8), Files.readString(err, UTF_8));
        } finally {
            process.destroy();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
