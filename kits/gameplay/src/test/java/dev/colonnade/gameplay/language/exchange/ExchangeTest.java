package dev.colonnade.gameplay.language.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.text.TextLine;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExchangeTest {
    private static final String GAME = """
            languages: {list: [{code: fr, file: words/fr.yaml}, {code: de}]}
            dialogueTrees:
              t:
                speaker: Elder
                nodes:
                  a: {text: 'Hello, "you"', lineId: a, note: Warmly, next: b}
                  b: {text: Bye, lineId: b, end: true}
            """;
    private static final List<String> AWKWARD = List.of(
            "=1+1",
            "+1",
            "- Who?",
            "@home",
            "  =SUM(A1)",
            "\t=1",
            "＝1",
            "'=1",
            "''-",
            "'Tis",
            "007",
            "1/2",
            "TRUE",
            "a;b,c",
            " padded ",
            "two\nlines\n",
            "\"quoted\"",
            "back\\slash\\n",
            "# no: comment",
            "null",
            "~",
            "😀 é",
            "\u0085\u2028\u0007");

    @TempDir
    private Path folder;

    @Test
    void anExportHasEachLineOnceWithItsPlaceSpeakerAndNote() {
        assertThat(french().export(TranslationExchange.Format.CSV))
                .startsWith("\uFEFF\"id\",\"where\",\"speaker\",\"source\",\"translation\",\"note\"\r\n")
                .contains("\"a\",\"dialogue.t.a\",\"Elder\",\"Hello, \"\"you\"\"\",,\"Warmly\"\r\n")
                .containsOnlyOnce(Texts.idOf("Elder"));
        assertThat(french().export(TranslationExchange.Format.PO))
                .contains("\"Language: fr\\n\"")
                .contains("""
                #. dialogue.t.a
                #. Said by: Elder
                #. Warmly
                msgctxt "a"
                msgid "Hello, \\"you\\""
                msgstr ""
                """);
    }

    @ParameterizedTest
    @EnumSource(TranslationExchange.Format.class)
    void awkwardTextsComeBackUnchangedThroughTheLanguagesFile(TranslationExchange.Format format) throws IOException {
        Map<String, String> texts =
                AWKWARD.stream().collect(Collectors.toMap(text -> "=" + AWKWARD.indexOf(text), text -> text));
        List<TextLine> lines = texts.keySet().stream()
                .map(id -> TextLine.of(id, texts.get(id)))
                .toList();
        String exported =
                new TranslationExchange(lines, Translation.of(new Language("fr", "Français"), texts)).export(format);

        new TranslationExchange(lines, translation("fr"))
                .importFrom(save(exported.getBytes(StandardCharsets.UTF_8)), format);

        Translation kept = translation("fr");
        assertThat(texts).allSatisfy((id, text) -> assertThat(kept.text(id)).isEqualTo(text));
    }

    @Test
    void noExportedCellIsAFormulaOrANumber() {
        List<TextLine> lines = AWKWARD.stream()
                .map(text -> new TextLine(text, true, text, text, text, text, SourcePosition.CODE))
                .toList();
        String csv = new TranslationExchange(lines, translation("fr")).export(TranslationExchange.Format.CSV);

        assertThat(CsvReader.builder().ofCsvRecord(csv.substring(1)).stream().flatMap(row -> row.getFields().stream()))
                .contains("'=1+1", "'Tis")
                .noneMatch(cell -> cell.strip().matches("(?s)[-=+@＝\\d].*|TRUE"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,translation\na,\"Salut,\ntoi\"\nold,Vieux\nb,",
                "\uFEFFTranslation;Source;ID\r\n\"Salut,\r\ntoi\";Changed;a\r\n;;\r\nVieux;; old \r\n",
                "sep=;\nFrench lines;\n\n Line ID ;translation;\na;\"Salut,\ntoi\";;\nold;Vieux\n",
                "id\ttranslation\ra\t\"Salut,\rtoi\"\rold\tVieux\ra\t\r"
            })
    void aTableAsSpreadsheetsSaveItImportsTheSame(String csv) throws IOException {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
            TranslationExchange.Result result =
                    french().preview(save(csv.getBytes(charset)), TranslationExchange.Format.CSV);

            assertThat(result.changed()).isEqualTo(Map.of("a", "Salut,\ntoi"));
            assertThat(result.unknown()).containsExactly("old");
            assertThat(result.missing()).contains("b").doesNotContain("a");
        }
    }

    @Test
    void aPoFileIsReadAsEditorsSaveIt() throws IOException {
        String po = """
                #, fuzzy
                msgid ""
                msgstr "Language: fr_FR\\n"

                #, fuzzy
                #~ msgctxt "gone"
                #~ msgid "Gone"
                #~ msgstr "Parti"

                # checked
                msgctxt "a"
                msgid "Changed"
                msgstr ""
                  "Sa\\154ut, "
                "\\"toi\\""
                #, c-format, fuzzy
                #| msgid "By"
                msgctxt "b"
                msgid "Bye"
                msgstr "Par"
                """;
        TranslationExchange.Result result = french().preview(
                        save(po.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8)), TranslationExchange.Format.PO);

        assertThat(result.changed()).isEqualTo(Map.of("a", "Salut, \"toi\""));
        assertThat(result.unknown()).isEmpty();
    }

    @Test
    void anImportKeepsTheRestOfTheFileAndNeverTouchesTheSource() throws IOException {
        Path own = Files.createDirectory(folder.resolve("words")).resolve("fr.yaml");
        Files.writeString(own, "# Ours\nb: Adieu # formal\ngone: Parti\n");

        french().importFrom(
                        save("id,source,translation\na,X,Salut\nb,Y,Au revoir\ngone,,\n"),
                        TranslationExchange.Format.CSV);
        TranslationExchange.Result again =
                french().importFrom(save("id,translation\na,Salut\nb,\n"), TranslationExchange.Format.CSV);

        assertThat(own).hasContent("# Ours\nb: \"Au revoir\" # formal\ngone: Parti\na: Salut\n");
        assertThat(folder.resolve("game.yaml")).hasContent(GAME);
        assertThat(again.changed()).isEmpty();
        assertThat(again.missing()).doesNotContain("a", "b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CSV | ''                                                | NO_ROWS               | 1
            CSV | id,translation~,~                                 | NO_ROWS               | 1
            CSV | key,translation~a,Salut                           | NO_ID_COLUMN          | 1
            CSV | Title~id,source~a,Salut                           | NO_TRANSLATION_COLUMN | 2
            CSV | id,translation,translation~a,Un,Deux              | MALFORMED             | 1
            CSV | id,translation~a,Salut~b,"Adieu~c,Encore          | MALFORMED             | 3
            CSV | id,translation~a,Salut~b,"Un "mot" ici"~          | MALFORMED             | 3
            CSV | id,translation~a,Salut, toi                       | MALFORMED             | 2
            CSV | id,translation,note~a,Salut, toi,                 | MALFORMED             | 2
            CSV | id,translation~a,Salut~,Adieu                     | MALFORMED             | 3
            CSV | id,translation~a,Salut~a,Bonjour                  | MALFORMED             | 3
            CSV | id,translation~a,Salut~b,Désolé                   | MALFORMED             | 3
            PO  | msgid ""~msgstr ""                                | NO_ROWS               | 1
            PO  | ~msgid "Bye"~msgstr "Adieu"                       | NO_ID_COLUMN          | 2
            PO  | msgctxt "a"~msgid "A"~msgctxt "b"                 | NO_TRANSLATION_COLUMN | 1
            PO  | msgid ""~msgstr "Language: de"                    | WRONG_LANGUAGE        | 1
            PO  | msgctxt "a"~msgid "A"~msgstr "Sal                 | MALFORMED             | 3
            PO  | msgctxt "a"~msgid "A"~msgstr "Un "mot""           | MALFORMED             | 3
            PO  | msgctxt "a"~msgid "A"~msgstr "\\q"                | MALFORMED             | 3
            PO  | msgctxt "a"~msgstr "Salut"                        | MALFORMED             | 2
            PO  | id,translation                                    | MALFORMED             | 1
            """)
    void aRefusedImportSaysWhereAndChangesNothing(
            TranslationExchange.Format format, String text, ImportRefusedException.Reason reason, int line)
            throws IOException {
        Path file = save(text.replace('~', '\n').getBytes(StandardCharsets.ISO_8859_1));

        assertThatThrownBy(() -> french().importFrom(file, format))
                .isInstanceOfSatisfying(
                        ImportRefusedException.class,
                        refusal -> assertThat(refusal.reason()).isEqualTo(reason))
                .hasMessageStartingWith(file + ":" + line + ":");
        assertThat(folder.resolve("words")).doesNotExist();
    }

    @Test
    void aLanguageWithNoFileSaysHowToGiveItOne() {
        TranslationExchange german = new TranslationExchange(List.of(), translation("de"));

        assertThatThrownBy(() -> german.importFrom(save("id,translation\na,Hallo"), TranslationExchange.Format.CSV))
                .hasMessageContaining("'file: de.yaml'");
    }

    @Test
    void missingIdsAreWrittenOnceAndThoseThatAreTakenStay() throws IOException {
        String before = """
                dialogueTrees:
                  t:
                    nodes:
                      a: # the first
                        text: Hello # warmly
                        choices:
                          - {text: New}
                          - {text: Old, lineId: dialogue.t.a.choice1}
                """;

        assertThat(LineIds.give(TestGame.read(folder, before).lines())).isEqualTo(2);

        GameData after = GameData.read(AssetRoots.folder(folder).asset("game.yaml"));
        assertThat(folder.resolve("game.yaml"))
                .hasContent(before.replace("warmly\n", "warmly\n        lineId: dialogue.t.a\n")
                        .replace("New}", "New, lineId: dialogue.t.a.choice1-2}"));
        assertThat(LineIds.give(after.lines())).isZero();
    }

    @Test
    void oneIdServesAnItemsNameAndItsDescription() throws IOException {
        String game = "items: { key: { name: Key, description: It is rusty. } }";

        assertThat(LineIds.give(TestGame.read(folder, game).lines())).isEqualTo(1);

        assertThat(GameData.read(AssetRoots.folder(folder).asset("game.yaml")).lines())
                .allMatch(line -> line.isIdGiven());
    }

    private TranslationExchange french() {
        return new TranslationExchange(TestGame.read(folder, GAME).lines(), translation("fr"));
    }

    private Translation translation(String code) {
        return TestGame.read(folder, GAME).translation(code).orElseThrow();
    }

    private Path save(String text) throws IOException {
        return save(text.getBytes(StandardCharsets.UTF_8));
    }

    private Path save(byte[] content) throws IOException {
        return Files.write(folder.resolve("returned"), content);
    }
}
