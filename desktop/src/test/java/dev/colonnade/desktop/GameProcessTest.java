package dev.colonnade.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GameProcessTest {
    @Test
    void onlyMacOsGetsTheFirstThread() throws IOException {
        assertThat(GameProcess.engineFlags("Mac OS X")).contains("-XstartOnFirstThread");
        assertThat(GameProcess.engineFlags("Linux"))
                .containsSequence("--add-modules", "jdk.incubator.vector")
                .doesNotContain("-XstartOnFirstThread", "#", "");
    }

    @Test
    void kernelsAreCompiledEarlyOnlyWithTheLoadsThatTheyCallAndTestsRunAlike() throws IOException {
        List<String> commands = GameProcess.engineFlags("Linux").stream()
                .filter(flag -> flag.startsWith("-XX:CompileCommand"))
                .collect(Collectors.toList());

        assertThat(commands)
                .filteredOn(flag -> flag.contains("CompileThresholdScaling"))
                .satisfiesExactly(
                        kernels -> assertThat(kernels).contains("VectorKernels").endsWith(",0.02"),
                        loads ->
                                assertThat(loads).contains("ScopedMemoryAccess").endsWith(",0.02"));
        assertThat(Files.readString(Path.of("../pom.xml"))).contains(commands);
    }

    @Test
    void theManualsTableHasEveryFlag() throws IOException {
        assertThat(Files.readString(Path.of("../docs/setup.md"))).contains(GameProcess.engineFlags("Mac OS X"));
    }

    @Test
    void onlyTheIncubatorWarningIsLeftOutOfStandardError() throws IOException {
        assertThat(relayed("WARNING: Using incubator modules: jdk.incubator.vector\r\nwarning: café\n> "))
                .isEqualTo("warning: café\n> ");
        assertThat(relayed("Invalid maximum heap size\nError")).isEqualTo("Invalid maximum heap size\nError");
        assertThat(relayed("")).isEmpty();
    }

    private static String relayed(String text) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GameProcess.relay(new ByteArrayInputStream(text.getBytes(UTF_8)), new PrintStream(out, true, UTF_8));
        return out.toString(UTF_8);
    }
}
