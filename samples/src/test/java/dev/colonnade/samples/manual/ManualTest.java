package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.level.config.LevelConfig;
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
    private static final Pattern LEVEL_BLOCK = Pattern.compile("```yaml\\n(# level\\.yaml\\n.*?)```", Pattern.DOTALL);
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
        for (String game : blocks(GAME_BLOCK)) {
            Files.writeString(folder.resolve("game.yaml"), game);
            assertThat(GameData.read(AssetRoots.folder(folder).asset("game.yaml"))
                            .check())
                    .as(game)
                    .filteredOn(finding -> !finding.kind().startsWith("never"))
                    .isEmpty();
        }
    }

    @Test
    void everyLevelFileReads(@TempDir Path folder) throws IOException {
        for (String level : blocks(LEVEL_BLOCK)) {
            Files.writeString(folder.resolve("level.yaml"), level);
            assertThat(LevelConfig.read(AssetRoots.folder(folder).asset("level.yaml"))
                            .parts())
                    .as(level)
                    .isNotEmpty();
        }
    }

    private static List<String> blocks(Pattern kind) throws IOException {
        List<String> blocks = new ArrayList<>();
        for (Path page : pages()) {
            kind.matcher(Files.readString(page)).results().forEach(block -> blocks.add(block.group(1)));
        }
        assertThat(blocks).isNotEmpty();
        return blocks;
    }

    private static boolean isSource(Path file) {
        return file.toString().endsWith(".java") && !file.toString().contains("generated-");
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s", "");
    }
}
