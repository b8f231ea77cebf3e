package dev.colonnade.level.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.colonnade.asset.Asset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples in the format's reference, which lies beside the corpus. */
@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class PublishedExamplesTest {
    /** After the word "yaml", the lines that are empty, indented, a comment or a key. */
    private static final Pattern BLOCK = Pattern.compile("(?m)^yaml\\n((?:(?:[ #].*|\\w+:(?: .*)?|)\\n)++)");

    private static final Pattern TOP_KEY = Pattern.compile("(?m)^\\w+:");

    @TempDir
    Path folder;

    static Stream<String> examples() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("colonnade.corpus"), "../spec/levels.txt"));
        List<String> blocks =
                BLOCK.matcher(text).results().map(block -> block.group(1)).toList();
        assertThat(blocks)
                .hasSize((int) text.lines().filter("yaml"::equals).count())
                .isNotEmpty();
        return blocks.stream().flatMap(PublishedExamplesTest::alternatives).map(PublishedExamplesTest::asLevel);
    }

    @ParameterizedTest(name = "example {index}")
    @MethodSource("examples")
    void theReaderAndTheSchemaAcceptIt(String yaml) {
        Asset file = LevelFiles.write(folder, yaml);
        assertThatCode(() -> LevelConfig.read(file)).doesNotThrowAnyException();
        assertThat(LevelSchemaTest.SCHEMA.validate(LevelSchemaTest.asJson(file)))
                .isEmpty();
    }

    /** A block that gives its first key again shows several ways to write it. */
    private static Stream<String> alternatives(String block) {
        String first =
                TOP_KEY.matcher(block).results().findFirst().orElseThrow().group();
        return Stream.of(block.split("(?m)^(?=" + first + ")")).filter(part -> part.startsWith(first));
    }

    /** Most examples show one section, and some show one key of a light. */
    private static String asLevel(String example) {
        if (example.startsWith("direction:")) {
            return "name: A\nlights:\n a:\n" + example.indent(2);
        }
        return example.startsWith("name:") ? example : "name: A\n" + example;
    }
}
