package dev.colonnade.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatObject;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
    private enum Kind {
        FREE,
        ARC_ROTATE
    }

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"no", "on", "Y", "010", "1.10", "1e3", "2024-01-02", "12:30"})
    void textStaysAsTyped(String typed) {
        assertThatObject(value(typed, YamlValue::text)).isEqualTo(typed);
        assertThat(value("{ " + typed + ": x }", YamlValue::entries).getFirst().key())
                .isEqualTo(typed);
    }

    @ParameterizedTest
    @CsvSource({"1e3,1000", "\"2.5\",2.5", ".5,0.5", "+3,3", "010,10", "-1.E-1,-0.1"})
    void numbersAreDecimalAndMayBeQuoted(String typed, float expected) {
        assertThatObject(value(typed, YamlValue::number)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,5", "NaN", ".inf", "1e99", "1e999999999", "1f", "[1]", "true"})
    void otherValuesAreNotNumbers(String typed) {
        assertThatThrownBy(() -> value(typed, YamlValue::number))
                .hasMessageContaining("a.yaml:1:1: 'key' must be a number");
        assertThatThrownBy(() -> value(typed, YamlValue::integer)).hasMessageContaining("must be a whole number");
    }

    @Test
    void integersAreWhole() {
        assertThatObject(value("1e3", YamlValue::integer)).isEqualTo(1000);
        assertThatThrownBy(() -> value("1.5", YamlValue::integer)).hasMessageEndingWith("not '1.5'");
    }

    @ParameterizedTest
    @CsvSource({"true,true", "False,false", "1,true", "0,false", "yes,true", "\"off\",false"})
    void booleansTakeTheirUsualSpellings(String typed, boolean expected) {
        assertThatObject(value(typed, YamlValue::flag)).isEqualTo(expected);
    }

    @Test
    void aChoiceIsCamelCaseAndSuggestsTheNearest() {
        assertThatObject(value("arcRotate", value -> value.choice(Kind.class))).isEqualTo(Kind.ARC_ROTATE);
        assertThatThrownBy(() -> value("arcRotat", value -> value.choice(Kind.class)))
                .hasMessageEndingWith("Did you mean 'arcRotate'?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# nothing", "key:", "key: ~", "---\n"})
    void emptyValuesAreAbsent(String yaml) {
        assertThat(read(yaml, root -> root.map().get("key")).entries()).isEmpty();
        assertThat(read(yaml, root -> root.map().get("key")).list()).isEmpty();
        assertThat(read(yaml, root -> root.map().get("key")).number(7)).isEqualTo(7);
        assertThatThrownBy(() -> read(yaml, root -> root.map().get("key").text()))
                .hasMessageContaining("'key' is required");
    }

    @Test
    void ownKeysWinOverMergedOnesAndEarlierSourcesOverLater() {
        List<YamlValue> items = value("[&a {x: 1, y: 1}, &b {y: 2, z: 2}, {x: 3, <<: [*a, *b]}]", YamlValue::list);
        assertThat(items.getLast().entries())
                .extracting(entry -> entry.key() + entry.value().text())
                .containsExactly("x3", "y1", "z2");
    }

    @Test
    void allErrorsAreReportedAtOnceInFileOrder() {
        String yaml = """
                speeed: 3
                size: big
                tags: red
                tags: blue
                zzz: 1
                """;
        Function<YamlValue, Object> reader = root -> List.of(
                root.map().get("tags").list(),
                root.map().get("size").number(),
                root.map().get("speed").number(1));
        assertThatThrownBy(() -> read(yaml, reader))
                .isInstanceOf(AssetException.class)
                .hasMessage("""
                @:1:1: unknown key 'speeed'. Did you mean 'speed'?
                @:2:1: 'size' must be a number, such as 1.5, not 'big'
                @:4:1: 'tags' must be a list, not 'blue'
                @:4:1: duplicate key 'tags', first given on line 3
                @:5:1: unknown key 'zzz'. Expected one of: tags, size, speed.""".replace("@", folder.resolve("a.yaml").toString()));
    }

    @Test
    void anUnsupportedKeyWarnsOnce() {
        read("\nold: {a: 1}", root -> {
            root.map().unsupported("old", "older");
            return root;
        });
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .endsWith("a.yaml:2:1: 'old' is not supported and is ignored");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndCrlfChangeNothing(String charset) {
        byte[] content = "\uFEFFkey: Größe\r\n".getBytes(Charset.forName(charset));
        String text = read(content, root -> root.map().get("key").text());
        assertThat(text).isEqualTo("Größe");
    }

    @Test
    void anotherEncodingIsRefusedWithTheRemedy() {
        byte[] content = "key: Größe".getBytes(Charset.forName("windows-1252"));
        assertThatThrownBy(() -> read(content, YamlValue::entries)).hasMessageEndingWith("save it as UTF-8");
    }

    @Test
    void thousandsOfAliasesAreFine() {
        assertThat(value("[&a {x: 1}" + ", *a".repeat(5000) + "]", YamlValue::list))
                .hasSize(5001);
    }

    static Stream<Arguments> refusedFiles() {
        String bomb = IntStream.range(1, 30)
                .mapToObj(i -> "k%d: &k%d [%s]\n".formatted(i, i, ("*k" + (i - 1) + ",").repeat(9)))
                .collect(Collectors.joining("", "k0: &k0 []\n", ""));
        String chain = IntStream.range(1, 200)
                .mapToObj(i -> "k%d: &k%d {<<: *k%d}\n".formatted(i, i, i - 1))
                .collect(Collectors.joining("", "k0: &k0 {}\n", ""));
        return Stream.of(
                arguments("over the limit of 1000000 keys and values", bomb),
                arguments("nesting is over the limit of 64", chain),
                arguments("nesting is over the limit of 64", "[".repeat(100_000)),
                arguments("over the limit of 65536 characters", "a".repeat(1 << 20)),
                arguments("over the limit of 16777216", "\n".repeat((16 << 20) + 1)),
                arguments(":1:4: the anchor 'a' contains itself", "a: &a [[*a]]"),
                arguments(":2:1: not valid YAML", "a:\n\tb: 1"),
                arguments("Line 2 has a no-break space", "# a:\u00A0b\na:\u00A01\nb: 2"),
                arguments("another document", "a: 1\n---\nb: 2"),
                arguments("undefined alias", "a: *b"),
                arguments(":2:4: YAML does not allow the character U+0001", "a: 1\nb: \u0001"),
                arguments("Global tag is not allowed", "a: !!java.io.File b"),
                arguments("the tag '!include' is not supported", "a: !include b"),
                arguments("a key must be text", "[a]: b"),
                arguments("'<<' merges a mapping", "<<: 3"),
                arguments("and 50 more errors", "a: 1\n".repeat(151)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusedFiles")
    void malformedAndOversizedFilesAreRefused(String cause, String yaml) {
        assertThatThrownBy(() -> read(yaml, YamlValue::entries))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("a.yaml", cause);
    }

    private <T> T value(String yaml, Function<YamlValue, T> reader) {
        return read("key: " + yaml, root -> reader.apply(root.map().get("key")));
    }

    private <T> T read(String yaml, Function<YamlValue, T> reader) {
        return read(yaml.getBytes(UTF_8), reader);
    }

    private <T> T read(byte[] content, Function<YamlValue, T> reader) {
        try {
            return Yaml.read(AssetRoots.folder(folder).file(Files.write(folder.resolve("a.yaml"), content)), reader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
