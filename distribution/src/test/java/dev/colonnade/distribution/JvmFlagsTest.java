package dev.colonnade.distribution;

import static dev.colonnade.distribution.Terminal.CHECKOUT;
import static dev.colonnade.distribution.Terminal.JAVA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.distribution.Terminal.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A flag that is left out of {@code scripts/jvm.args} is named in a message. */
class JvmFlagsTest {
    private static final String ALLOW_UNSAFE = "--sun-misc-unsafe-memory-access=allow";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "--add-modules jdk.incubator.vector, 0",
        "--enable-native-access=ALL-UNNAMED, 0",
        "--add-opens java.base/java.lang.reflect=ALL-UNNAMED, 1",
        "--add-exports java.base/sun.nio.ch=ALL-UNNAMED, 1",
        "--add-exports java.base/jdk.internal.ref=ALL-UNNAMED, 1",
        ALLOW_UNSAFE + ", 0"
    })
    void aRecordedRunNamesTheFlagThatItLacks(String flag, int status) throws Exception {
        Result run = runWithout(Set.of(flag), "--record run.replay");

        assertThat(run.status()).as(run.err()).isEqualTo(status);
        assertThat(run.err()).containsOnlyOnce(flag).doesNotContain("\tat ");
    }

    @Test
    void theFlagsThatKeepLibrariesFromUnsafeAreNamedWhereUnsafeIsNotAllowed() throws Exception {
        String export = "--add-exports java.base/jdk.internal.misc=ALL-UNNAMED";
        String joml = "-Djoml.nounsafe=true";

        assertThat(runWithout(Set.of(ALLOW_UNSAFE, export, joml), "--dump")
                        .succeeded()
                        .err())
                .contains(export, joml);
        assertThat(runWithout(Set.of(ALLOW_UNSAFE), "--dump").succeeded().err()).doesNotContain("Unsafe");
    }

    private Result runWithout(Set<String> flags, String options) throws Exception {
        List<String> lines = new ArrayList<>(Files.readAllLines(CHECKOUT.resolve("scripts/jvm.args")));
        assertThat(lines).containsAll(flags);
        lines.removeAll(flags);
        Files.write(folder.resolve("jvm.args"), lines);
        Path classPath = Path.of(System.getProperty("java.class.path"));
        return Terminal.in(folder)
                .run(
                        JAVA,
                        "@jvm.args -XX:TieredStopAtLevel=1 -cp",
                        classPath,
                        "dev.colonnade.samples.Samples hello-cube --no-render --frames 1",
                        options);
    }
}
