package dev.colonnade.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.internal.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real files, against the sizes that another decoder gave. */
@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class SoundCorpusTest {
    private static Path corpus() {
        return Path.of(System.getProperty("colonnade.corpus"));
    }

    static List<String> rows() throws IOException {
        return Files.readAllLines(corpus().resolve("sounds.tsv")).stream()
                .skip(1)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("rows")
    void playsForAsLongAsItShould(String row) throws IOException {
        String[] cells = row.split("\t", -1);
        Clip clip = Sounds.decode(cells[0], Files.readAllBytes(corpus().resolve(cells[0])));

        assertThat(clip.channels()).isEqualTo(Integer.parseInt(cells[1]));
        assertThat(clip.rate()).isEqualTo(Integer.parseInt(cells[2]));
        // The table counts an MP3's padding.
        assertThat(clip.seconds())
                .isCloseTo(Double.parseDouble(cells[3]), within(cells[0].endsWith(".mp3") ? 0.1 : 1e-6));
        try (Studio studio = new Studio()) {
            studio.play(clip, 0, false);
            assertThat(studio.record(clip.seconds() - 0.01).level(Take.LEFT)).isGreaterThan(0.003);
            assertThat(studio.mixer.hasEnded(0)).isFalse();
            studio.record(0.02);
            assertThat(studio.mixer.hasEnded(0)).isTrue();
        }
    }
}
