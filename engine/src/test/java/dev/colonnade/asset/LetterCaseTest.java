package dev.colonnade.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.gltf.Model;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LetterCaseTest {
    private static final String STORED = "Models/Crate.glb";

    @TempDir
    Path temp;

    static Stream<Configuration> platforms() {
        return Stream.of(Configuration.unix(), Configuration.osX(), Configuration.windows());
    }

    @ParameterizedTest
    @MethodSource("platforms")
    void aFolderRefusesAnotherCaseOnEveryPlatform(Configuration platform) throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(platform)) {
            write(disk.getPath("assets", STORED), "");
            assertOnlyTheStoredCaseLoads(AssetRoots.folder(disk.getPath("assets")));
        }
    }

    @ParameterizedTest
    @MethodSource("platforms")
    void aFileInAnotherCaseDoesNotHideThatOfALaterRoot(Configuration platform) throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(platform)) {
            write(disk.getPath("mod", "A.txt"), "mod");
            write(disk.getPath("base", "a.txt"), "base");
            AssetRoots roots = AssetRoots.folder(disk.getPath("mod")).and(AssetRoots.folder(disk.getPath("base")));
            assertThat(roots.asset("a.txt").read(10)).asString(UTF_8).isEqualTo("base");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "assets"})
    void aFolderOnTheClassPathRefusesAnotherCase(String prefix) throws IOException {
        write(temp.resolve(prefix).resolve(STORED), "");
        try (URLClassLoader loader = loader(temp)) {
            assertOnlyTheStoredCaseLoads(AssetRoots.classpath(loader, prefix));
        }
    }

    @ParameterizedTest
    @CsvSource({"assets/,assets/", "assets/,META-INF/MANIFEST.MF", "'',META-INF/MANIFEST.MF"})
    void aJarRefusesAnotherCase(String prefix, String otherEntry) throws IOException {
        Path jar = temp.resolve("my game.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(otherEntry));
            out.putNextEntry(new JarEntry(prefix + STORED));
        }
        try (URLClassLoader loader = loader(jar)) {
            assertOnlyTheStoredCaseLoads(AssetRoots.classpath(loader, prefix));
        }
    }

    @Test
    void aTextureInAnotherCaseFailsItsModel() throws IOException {
        write(temp.resolve("Wood.png"), "");
        Asset model = new GltfFixture().textured("wood.png").write(temp);
        assertThatThrownBy(() -> Model.load(model)).hasMessageContainingAll("images[0]", "there is 'Wood.png'");
    }

    private static void assertOnlyTheStoredCaseLoads(AssetRoots roots) {
        assertThat(roots.asset(STORED).read(1)).isEmpty();
        for (String typed : List.of("models/Crate.glb", "Models/crate.GLB")) {
            assertThatThrownBy(() -> roots.asset(typed).read(1))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContaining("no such file, but there is '" + STORED + "'");
        }
        assertThatThrownBy(() -> roots.asset("models/Box.glb").read(1)).hasMessageEndingWith("no such file");
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static URLClassLoader loader(Path entry) throws IOException {
        return new URLClassLoader(new URL[] {entry.toUri().toURL()}, null);
    }
}
