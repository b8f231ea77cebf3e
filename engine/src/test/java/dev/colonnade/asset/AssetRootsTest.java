package dev.colonnade.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssetRootsTest {
    @TempDir
    Path temp;

    private Path folder;
    private AssetRoots roots;

    @BeforeEach
    void makeRoot() throws IOException {
        folder = Files.createDirectory(temp.resolve("assets"));
        roots = AssetRoots.folder(folder);
        Files.writeString(temp.resolve("outside.txt"), "outside");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b.txt", "a%20b.txt", "a+b.txt", "100%.txt", "Größe❤.txt", "a#1.txt", "𝄞.txt"})
    void awkwardNamesLoadFromFoldersAndJars(String name) throws IOException {
        String path = "my dir+/" + name;
        write(path, name);
        try (URLClassLoader jar = loader(jar("assets/" + path, name));
                URLClassLoader classes = loader(temp)) {
            for (AssetRoots source :
                    List.of(roots, AssetRoots.classpath(jar, "/assets/"), AssetRoots.classpath(classes, "assets"))) {
                assertThat(text(source.asset(path))).isEqualTo(name);
            }
        }
    }

    @Test
    void urisAreUnescapedButKeepTheirPlusSigns() throws IOException {
        write("a b+ä $1 100%.bin", "found");
        assertThat(text(roots.asset("model.gltf").resolveUri("a%20b+%C3%A4 %241 100%.bin")))
                .isEqualTo("found");
    }

    @ParameterizedTest
    @CsvSource({"a.txt,beside", "./a.txt,beside", "/a.txt,root", "../a.txt,root", "..\\levels\\a.txt,beside"})
    void pathsResolveBesideTheirFileOrFromTheRoot(String reference, String expected) throws IOException {
        write("a.txt", "root");
        write("levels/a.txt", "beside");
        assertThat(text(roots.asset("levels/one.yaml").resolve(reference))).isEqualTo(expected);
    }

    @Test
    void theFirstRootThatHoldsAPathProvidesIt() throws IOException {
        write("outside.txt", "first");
        write("only.txt", "second");
        assertThat(text(roots.and(AssetRoots.folder(temp)).asset("outside.txt")))
                .isEqualTo("first");
        assertThat(text(AssetRoots.folder(temp).and(roots).asset("only.txt"))).isEqualTo("second");
    }

    @ParameterizedTest
    @CsvSource({
        "../outside.txt,leaves the asset roots",
        "/a/../../outside.txt,leaves the asset roots",
        "%2e%2e%2Foutside.txt,leaves the asset roots",
        "..\\outside.txt,leaves the asset roots",
        "file:outside.txt,is a URL",
        "jar:file:a.jar!/b,is a URL",
        "C:\\a.txt,names a drive",
        "a%00b,control character"
    })
    void referencesOutOfTheRootsAreRefused(String uri, String cause) {
        assertThatThrownBy(() -> roots.asset("model.gltf").resolveUri(uri))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(cause);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreFollowedOnlyInsideTheRoot() throws IOException {
        write("real.txt", "inside");
        Files.createSymbolicLink(folder.resolve("in.txt"), folder.resolve("real.txt"));
        Files.createSymbolicLink(folder.resolve("out"), temp);
        try (URLClassLoader classes = loader(temp)) {
            for (AssetRoots source : List.of(roots, AssetRoots.classpath(classes, "assets"))) {
                assertThat(text(source.asset("in.txt"))).isEqualTo("inside");
                assertThatThrownBy(() -> text(source.asset("out/outside.txt")))
                        .hasMessageContaining("leaves the asset root");
            }
        }
    }

    @Test
    void theSizeLimitHoldsForFilesJarEntriesAndDataUris() throws IOException {
        write("a.txt", "hello");
        try (URLClassLoader jar = loader(jar("a.txt", "hello"))) {
            for (Asset asset : List.of(
                    roots.asset("a.txt"),
                    AssetRoots.classpath(jar, "").asset("a.txt"),
                    roots.asset("data:text/plain;base64,aGVsbG8="))) {
                assertThat(asset.read(5)).asString(UTF_8).isEqualTo("hello");
                assertThatThrownBy(() -> asset.read(4))
                        .hasMessage(asset.name() + ": its 5 bytes are over the limit of 4");
            }
        }
    }

    @Test
    void whatCannotBeReadIsNamedWithItsCause() throws IOException {
        write("dir/a.txt", "");
        assertThat(roots.asset("gone.txt").exists()).isFalse();
        assertThatThrownBy(() -> text(roots.asset("gone.txt")))
                .hasMessage(folder.resolve("gone.txt") + ": no such file");
        assertThatThrownBy(() -> text(roots.asset("dir"))).hasMessageEndingWith("dir: is not a file");
        assertThatThrownBy(() -> text(roots.asset("data:;base64,@@@@"))).hasMessageContaining("not valid base64");
        assertThatThrownBy(() -> AssetRoots.folder(temp.resolve("gone"))).hasMessageContaining("no such folder");
    }

    @Test
    void aFileSystemPathMustLieInARoot() throws IOException {
        write("levels/a.txt", "inside");
        assertThat(text(roots.file(folder.resolve("levels/../levels/a.txt")))).isEqualTo("inside");
        assertThatThrownBy(() -> roots.file(temp.resolve("outside.txt")))
                .hasMessageContaining("outside the asset roots");
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    private Path jar(String entry, String text) throws IOException {
        Path jar = temp.resolve("my game+ü.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(entry));
            out.write(text.getBytes(UTF_8));
        }
        return jar;
    }

    private static URLClassLoader loader(Path entry) throws IOException {
        return new URLClassLoader(new URL[] {entry.toUri().toURL()}, null);
    }

    private static String text(Asset asset) {
        return new String(asset.read(100), UTF_8);
    }
}
