package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.language.Translation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class VillageTest {
    private static final Path ASSETS = Path.of("src/main/resources/assets");

    @Test
    void theCheckerFindsNothing() throws IOException {
        JsonNode facts = Outcome.of("inspect", ASSETS.resolve("village.yaml")).json();

        assertThat(facts.get("slots")).hasSize(3);
        assertThat(facts.get("problems")).isEmpty();
    }

    @Test
    void everyLineHasItsFrench() {
        GameData data = GameData.read(AssetRoots.folder(ASSETS).asset("village.yaml"));
        Translation french = data.translation("fr").orElseThrow();

        assertThat(data.lines()).isNotEmpty();
        assertThat(data.lines().stream()
                        .filter(line -> french.text(line.id()).isBlank())
                        .map(line -> line.id() + ": " + line.source()))
                .isEmpty();
    }

    @Test
    void anUnknownLanguageIsAWrongOption() {
        Outcome.of("village --autoplay --no-render --language de")
                .assertRefused(2, "--language must be one of [en, fr], not 'de'");
    }
}
