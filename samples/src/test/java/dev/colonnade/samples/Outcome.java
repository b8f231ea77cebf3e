package dev.colonnade.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.render.internal.RenderOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** What a user sees of one command. */
record Outcome(int status, String out, String err) {
    /** Runs a command line, split at spaces, with {@code more} arguments after it as they are. */
    static Outcome of(String commandLine, Object... more) {
        String[] args = Stream.concat(
                        Stream.of(commandLine.split(" ")), Stream.of(more).map(Object::toString))
                .toArray(String[]::new);
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int status = Samples.run(args);
            return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }

    /** Skips the test on a machine that cannot render with validation, unless rendering is required. */
    static void assumeRendering() {
        try {
            RenderBackend backend =
                    ServiceLoader.load(RenderBackend.class).findFirst().orElseThrow();
            backend.open(new RenderOptions("probe", 1, 1, false, true)).close();
        } catch (RenderException e) {
            if (Boolean.getBoolean("colonnade.requireRendering")) {
                throw e;
            }
            abort(e.getMessage());
        }
    }

    /** The JSON that a successful command printed. */
    JsonNode json() throws IOException {
        assertThat(status).as(err).isZero();
        return new ObjectMapper().readTree(out);
    }

    void assertRefused(int expectedStatus, String... messageParts) {
        assertThat(status).isEqualTo(expectedStatus);
        assertThat(err).contains(messageParts).doesNotContain("\tat ");
        assertThat(out).isEmpty();
    }
}
