package dev.colonnade.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.language.exchange.TranslationExchange;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The names and versions that the kit shares with a game's own classes and files. */
class StoredNamesTest {
    private static final String FRENCH = "languages: {list: [{code: fr, file: fr.yaml}]}";

    @EntityClass(name = "Pickup")
    interface Coin {}

    @TempDir
    Path folder;

    @Test
    void aGamesClassWithTheNameOfOneOfTheKitsIsRefusedWithBothNames() {
        assertThatThrownBy(() -> TestGame.open(folder, "{}", Coin.class))
                .hasMessageContainingAll(
                        "StoredNamesTest$Coin", "gameplay.entity.Pickup", "both named 'Pickup'", "@EntityClass(name");
    }

    @Test
    void aNewFileOfTranslationsHasItsVersionAndANewerOneIsNeitherReadNorWritten() throws IOException {
        GameData data = TestGame.read(folder, FRENCH);
        TranslationExchange french =
                new TranslationExchange(data.lines(), data.translation("fr").orElseThrow());
        Path returned = Files.writeString(folder.resolve("fr.csv"), "id,translation\nplay.talkWord,Parler\n");
        Path own = folder.resolve("fr.yaml");

        french.importFrom(returned, TranslationExchange.Format.CSV);
        assertThat(own).content().startsWith("formatVersion: 1\n");
        assertThat(TestGame.read(folder, FRENCH)
                        .get(LanguageConfig.class)
                        .translation("fr")
                        .orElseThrow()
                        .strings())
                .containsOnlyKeys("play.talkWord");

        Files.writeString(own, "formatVersion: 2\n");
        assertThatThrownBy(() -> TestGame.read(folder, FRENCH)).hasMessageContainingAll("fr.yaml", "newer format");
        assertThatThrownBy(() -> french.importFrom(returned, TranslationExchange.Format.CSV))
                .hasMessageContaining("newer format");
        assertThat(own).hasContent("formatVersion: 2\n");
    }
}
