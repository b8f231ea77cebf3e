package dev.colonnade.gameplay.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.data.Finding;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialogueFileTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: {text: A, next: bb} ; b: {text: B, end: true}    | ERROR unknownNode 4      | no line 'bb'. Did you mean 'b'
            a: {text: A, choices: [{text: X, next: z}]}         | ERROR unknownNode 4      | no line 'z'
            a: {text: A, end: true} ; b: {text: B, next: b}     | ERROR unreachableLine 5  | nothing leads to the line 'b'
            a: {text: A, next: b} ; b: {next: c} ; c: {next: b} | ERROR endlessDialogue 5  | elder.b, elder.c
            a: {text: A, next: b} ; b: {text: B}                | WARNING deadEnd 5        | 'end: true'
            a: {text: A, voice: hum, end: true}                 | ERROR unknownName 4      | unknown sound 'hum'
            a: {text: A, if: brave, end: true}                  | ERROR unknownName 4      | unknown variable 'brave'
            """)
    void eachFindingHasItsLine(String nodes, String expected, String words) {
        List<Finding> findings = read(nodes).check().stream()
                .filter(finding -> finding.isError() || finding.kind().equals("deadEnd"))
                .toList();

        assertThat(findings)
                .extracting(finding -> finding.severity() + " " + finding.kind() + " "
                        + finding.where().line())
                .containsExactly(expected);
        assertThat(findings.getFirst().message()).contains(words);
    }

    @Test
    void aDeliberateEndAndARingThroughThePlayerAreNoFindings() {
        assertThat(read("a: {text: A, pos: {x: 1, y: 2}, next: b} ; b: {text: B, choices: [{text: X, next: a},"
                                + " {text: Y, next: c}, {text: Z}]} ; c: {text: C, end: true}")
                        .check())
                .isEmpty();
    }

    @Test
    void aVoicesLanguageAndALevelsTreeMustExist() {
        TestGame.write(folder, "level.yaml", "name: L\nobjects:\n  a: {entity: Npc, config: {talk: {tree: eldr}}}");
        GameData data = TestGame.read(
                folder, "levels: [level.yaml]\n" + Hamlet.tree("a: {text: A, voices: {FR: hum}, end: true}"));

        assertThat(data.check())
                .extracting(Finding::message)
                .anyMatch(message -> message.startsWith("unknown language 'fr'"))
                .anyMatch(message -> message.startsWith("unknown dialogue 'eldr'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: {text: A, next: a, end: true}     | cannot stand beside 'end: true'
            a: {text: A, else: a}                | needs an 'if'
            a: {choices: [{text: X}]}            | needs a 'text' to answer
            a: {text: A, choices: [{next: a}]}   | 'text' is required
            a: {voice: hum}                      | needs the 'text' that it speaks
            a: {text: A, portrait: face.png}     | does not exist
            a: {text: A, voices: {french: hum}}  | needs a language code
            a: Hello                             | must be a mapping
            []                                   | must be a mapping
            """)
    void aMistakeIsRefusedWithItsPlace(String nodes, String words) {
        assertThatThrownBy(() -> read(nodes))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("game.yaml:")
                .hasMessageContaining(words);
    }

    @Test
    void tooManyChoicesAndABoxInsideAPanelAreRefused() {
        assertThatThrownBy(() -> read("a: {text: A, choices: [" + "{text: X}, ".repeat(65) + "]}"))
                .hasMessageContaining("over the limit of 64");
        assertThatThrownBy(() -> TestGame.read(folder, "widgets: [{type: panel, children: [{type: dialogue}]}]"))
                .hasMessageContaining("inside another widget");
    }

    private GameData read(String nodes) {
        return TestGame.read(folder, Hamlet.tree(nodes.replace(" ; ", "\n")));
    }
}
