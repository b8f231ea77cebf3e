package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.GameData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual from drifting: its Java is code that the build compiles and runs, and its links lead somewhere. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\\n(.*?)```", Pattern.DOTALL);
    private static final Pattern GAME_BLOCK = Pattern.compile("```yaml\\n(# game\\.yaml\\n.*?)```", Pattern.DOTALL);
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!http|#)([^)#]+)");

    private final StringBuilder sources = new StringBuilder();

    @BeforeAll
    void readSources() throws IOException {
        for (String folder : List.of("samples/src", "examples", "starter/src")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                for (Path file : files.filter(ManualTest::isSource).toList()) {
                    sources.append(withoutSpace(Files.readString(file)));
                }
            }
        }
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyJavaExampleIsTakenFromTheSamplesTheExamplesOrTheStarter(Path page) throws IOException {
        // A block may leave out its last closing braces, and whatever lies at a blank line.
        assertThat(JAVA_BLOCK.matcher(Files.readString(page)).results())
                .flatMap(block -> List.of(block.group(1).split("\\n\\n")))
                .filteredOn(part -> sources.indexOf(withoutSpace(part).replaceAll("}+$", "")) < 0)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        assertThat(LOCAL_LINK.matcher(Files.readString(page)).results())
                .allSatisfy(
                        link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }

    @Test
    void everyGameFileReadsAndChecks(@TempDir Path folder) throws IOException {
        List<String> games = new ArrayList<>();
        for (Path page : pages()) {
            GAME_BLOCK.matcher(Files.readString(page)).results().forEach(block -> games.add(block.group(1)));
        }
        assertThat(games).isNotEmpty();
        for (String game : games) {
            Files.writeString(folder.resolve("game.yaml"), game);
            assertThat(GameData.read(AssetRoots.folder(folder).asset("game.yaml"))
                            .check())
                    .as(game)
                    .filteredOn(finding -> !finding.kind().startsWith("never"))
                    .isEmpty();
        }
    }

    private static boolean isSource(Path file) {
        return file.toString().endsWith(".java") && !file.toString().contains("generated-");
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s", "");
    }
}
