package dev.colonnade.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.files.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlEditorTest {
    @TempDir
    private Path folder;

    /** In these tables a tilde is a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            m:~  a: 😀 # one~  # two~  b: [1]~   ! m:~  a: 😀 # one~  id: x~  # two~  b: [1]~
            m:~  a: 1                           ! m:~  a: 1~  id: x~
            m:~  a: |~    one~~    two~z: 1~    ! m:~  a: |~    one~~    two~  id: x~z: 1~
            m:~  a: one~    two~z: 1~           ! m:~  a: one~    two~  id: x~z: 1~
            m:~  b: [1]~                        ! m:~  id: x~  b: [1]~
            m: { a: "1" } # one~                ! m: { a: "1", id: x } # one~
            m: {b: [1]}~                        ! m: {id: x, b: [1]}~
            m: # none~z: 1~                     ! m: { id: x } # none~z: 1~
            m: {}~                              ! m: {id: x}~
            m:~  id:~  a: 1~                    ! m:~  id: x~  a: 1~
            m:~  id: >~    old~  a: 1~          ! m:~  id: x~  a: 1~
            z: &z 1~m:~  a: 1~  b: *z~          ! z: &z 1~m:~  a: 1~  id: x~  b: *z~
            z: &z {a: 1}~m: *z~                 ! z: &z {a: 1, id: x}~m: *z~
            m:~  - a: {b: 1}~                   ! m:~  - id: x~    a: {b: 1}~
            """)
    void onlyTheKeyChanges(String before, String after) throws IOException {
        for (String[] style : new String[][] {{"", "\n"}, {"\uFEFF", "\r\n"}}) {
            Path file = write(style[0] + before.replace("~", style[1]));
            YamlEditor editor = YamlEditor.of(file);
            editor.put(Yaml.read(UserFiles.asset(file), YamlEditorTest::target), "id", "x");

            assertThat(editor.text()).isEqualTo(style[0] + after.replace("~", style[1]));
        }
    }

    @Test
    void aFileWithNoKeysGetsItsFirst() throws IOException {
        YamlEditor editor = YamlEditor.of(write("# Words"));
        editor.put("a b", "say \"null\"\n");

        assertThat(editor.text()).isEqualTo("# Words\n\"a b\": \"say \\\"null\\\"\\n\"\n");
    }

    @Test
    void anEditThatWouldChangeAnotherValueIsRefused() throws IOException {
        YamlEditor editor = YamlEditor.of(write("a: &same one\nb: *same\n"));
        editor.put("b", "two");

        assertThatThrownBy(editor::text)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("file.yaml: cannot be edited");
        assertThatThrownBy(() -> editor.put(new SourcePosition("file.yaml", 2, 1), "id", "x"))
                .hasMessageContaining("2:1: there is no mapping");
        assertThatThrownBy(() -> YamlEditor.of(write("[1]")).put("a", "b")).hasMessageContaining("must be a mapping");
    }

    private static SourcePosition target(YamlValue root) {
        YamlValue value = root.entries().stream()
                .filter(entry -> entry.key().equals("m"))
                .findFirst()
                .orElseThrow()
                .value();
        return (value.isList() ? value.list().getFirst() : value).position();
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("file.yaml"), text);
    }
}
