package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinesTest {
    @TempDir
    private Path folder;

    private Path game;

    @BeforeEach
    void write() throws IOException {
        game = Files.writeString(folder.resolve("game.yaml"), """
                languages: {list: [{code: fr, file: words/fr.yaml}]}
                dialogueTrees: {elder: {nodes: {greet: {text: Hello, end: true}}}}
                """);
    }

    @Test
    void aGameGoesToItsTranslatorAndBack() throws IOException {
        Path po = folder.resolve("french.po");
        assertThat(Outcome.of("lines", game, "ids").json().get("given").asInt()).isEqualTo(1);
        int lines = Outcome.of("lines", game, "export", "fr", po)
                .json()
                .get("lines")
                .asInt();
        Files.writeString(po, Files.readString(po).replace("\"Hello\"\nmsgstr \"\"", "\"Hello\"\nmsgstr \"Salut\""));

        assertThat(Outcome.of("lines", game, "export", "fr", po).err()).contains("--overwrite");
        assertThat(Outcome.of("lines", game, "import", "fr", po).json().get("missing"))
                .hasSize(lines - 1);
        assertThat(folder.resolve("words/fr.yaml")).hasContent("formatVersion: 1\ndialogue.elder.greet: Salut\n");
        assertThat(Outcome.of("inspect", game).json().get("problems")).isEmpty();
    }

    @Test
    void badInputExitsWithOneAndAWrongCommandWithTwo() throws IOException {
        Path csv = Files.writeString(folder.resolve("french.csv"), "id,text\na,b\n");
        Outcome refused = Outcome.of("lines", game, "import", "fr", csv);

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("french.csv:1:1", "noTranslationColumn");
        assertThat(Outcome.of("lines", game, "import", "de", csv).err()).contains("has no 'de'");
        assertThat(Outcome.of("lines", game, "import", "fr", "none.csv").status())
                .isEqualTo(1);
        assertThat(Outcome.of("lines", game, "export", "fr").status()).isEqualTo(2);
        assertThat(Outcome.of("lines", game, "export", "fr", "french.xlsx").status())
                .isEqualTo(2);
    }
}
