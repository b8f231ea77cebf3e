package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.RenderOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts a new JVM for each case, because a process loads its native libraries only once. */
@EnabledOnOs(OS.LINUX)
class StartUpTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needsVulkan() {
        Requirements.vulkan();
    }

    @Test
    void offScreenIsSilentAndNeedsNoGlfw() throws Exception {
        assertThat(run(Map.of(), "-Dorg.lwjgl.glfw.libname=absent")).isEmpty();
    }

    @Test
    void aMissingLoaderNamesItsPackage() throws Exception {
        assertThat(run(Map.of(), "-Dorg.lwjgl.vulkan.libname=absent")).contains("Refused:", "loader", "libvulkan1");
    }

    @Test
    void aMissingDriverNamesItsPackage() throws Exception {
        String absent = folder.resolve("absent.json").toString();
        assertThat(run(Map.of("VK_DRIVER_FILES", absent, "VK_ICD_FILENAMES", absent)))
                .contains("Refused:", "no Vulkan driver", "mesa-vulkan-drivers");
    }

    @Test
    void aMissingLayerNamesItsPackage() throws Exception {
        assertThat(run(Map.of("VK_LAYER_PATH", folder.toString()))).contains("Refused:", "vulkan-validationlayers");
    }

    @Test
    void aMissingDisplayNamesTheWaysRound() throws Exception {
        assertThat(run(Map.of(), "-Dwindowed=true")).contains("Refused:", "no display", "off screen", "xvfb");
    }

    @Test
    void macOsWithoutItsFlagIsRefusedBeforeAnyLibraryIsLoaded() throws Exception {
        // On this platform, loading the libraries for macOS would fail with another message.
        assertThat(run(Map.of(), "-Dwindowed=true", "-Dos.name=Mac OS X"))
                .isEqualToIgnoringNewLines("Refused: On macOS a window needs the JVM flag -XstartOnFirstThread.");
    }

    /** Runs {@link OneFrame} with no display, and returns its standard error. Its standard output must be empty. */
    private String run(Map<String, String> environment, String... flags) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-Djoml.nounsafe=true",
                "--class-path=" + System.getProperty("java.class.path")));
        command.addAll(List.of(flags));
        command.add(OneFrame.class.getName());
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        builder.environment().put("XDG_RUNTIME_DIR", folder.toString());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).as(Files.readString(err)).isZero();
        } finally {
            process.destroyForcibly();
        }
        assertThat(out).isEmptyFile();
        return Files.readString(err);
    }

    static final class OneFrame {
        public static void main(String[] args) {
            RenderOptions options = new RenderOptions("Start-up", 16, 16, Boolean.getBoolean("windowed"), true);
            try (FrameRenderer renderer = new VulkanBackend().open(options)) {
                renderer.render(new TestFrame().add(Shapes.square(Shapes.RED), TestFrame.at(0, 0, 0)));
                renderer.screenshot();
            } catch (RenderException e) {
                System.err.println("Refused: " + e.getMessage());
            }
        }
    }
}
