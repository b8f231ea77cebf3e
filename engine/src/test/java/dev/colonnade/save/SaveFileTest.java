package dev.colonnade.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.files.internal.SafeFiles;
import dev.colonnade.processor.internal.model.Member.Content;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFileTest {
    /** Fails at one of the steps of writing, counted through the save and the copy of the one before. */
    private static final class FailingDisk extends SafeFiles {
        private int left;

        FailingDisk(int stepsThatWork) {
            left = stepsThatWork;
        }

        @Override
        protected void write(Content content, OutputStream out) throws IOException {
            if (left == 0) {
                out.write(new byte[] {'C', 'L'});
            }
            count();
            super.write(content, out);
        }

        @Override
        protected void force(FileChannel channel) throws IOException {
            count();
            super.force(channel);
        }

        @Override
        protected void move(Path draft, Path file) throws IOException {
            count();
            super.move(draft, file);
        }

        private void count() throws IOException {
            if (left-- == 0) {
                throw new IOException("No space left on device");
            }
        }
    }

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void aFailureAtAnyStepLeavesTheOldSaveAndNoLitter(int stepsThatWork) throws IOException {
        Path file = folder.resolve("quick.sav");
        SaveFile.write(at(1), file);

        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(() -> SaveFile.write(at(2), file, new FailingDisk(stepsThatWork)))
                .withMessageContainingAll("quick.sav: the game cannot be saved", "No space left");

        assertThat(SaveFile.read(file).running().tick()).isEqualTo(1);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).isSubsetOf(file, SaveFile.previous(file));
        }
        SaveFile.write(at(3), file, new FailingDisk(6));
        assertThat(SaveFile.read(file).running().tick()).isEqualTo(3);
        assertThat(SaveFile.read(folder.resolve("quick.previous.sav")).running().tick())
                .isEqualTo(1);
    }

    @Test
    void aTruncatedSaveIsReportedAndKeptAndDoesNotDisplaceTheGoodOneBeforeIt() throws IOException {
        Path file = folder.resolve("quick.sav");
        SaveFile.write(at(1), file);
        SaveFile.write(at(2), file);
        byte[] cut = Arrays.copyOf(Files.readAllBytes(file), 300);
        Files.write(file, cut);

        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> SaveFile.read(file))
                .withMessageContainingAll("quick.sav: is cut short", "The save before it is", "quick.previous.sav");

        SaveFile.write(at(3), file);
        assertThat(folder.resolve("quick.sav.unreadable")).hasBinaryContent(cut);
        assertThat(SaveFile.read(SaveFile.previous(file)).running().tick()).isEqualTo(1);
    }

    @Test
    void aLinkedSaveIsReplacedWhereItLies() throws IOException {
        Path real = folder.resolve("cloud/quick.sav");
        SaveFile.write(at(1), real);
        Path link = Files.createSymbolicLink(folder.resolve("quick.sav"), real);

        SaveFile.write(at(2), link);

        assertThat(link).isSymbolicLink();
        assertThat(SaveFile.read(real).running().tick()).isEqualTo(2);
    }

    @Test
    void aSaveThatCouldNotBeReadAgainReplacesNothing() {
        Path file = folder.resolve("quick.sav");
        SaveFile.write(at(1), file);
        var header = new SaveGame.Header(
                1, Instant.EPOCH, List.of(), Optional.empty(), Json.of(Map.of("k".repeat(60_000), 1)));

        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> SaveFile.write(new SaveGame(header, at(2).simulations()), file))
                .withMessageContaining("quick.sav: the game cannot be saved: it would not load");
        assertThat(SaveFile.read(file).running().tick()).isEqualTo(1);
    }

    @Test
    void theLastSaveOfAnotherVersionOutlivesThePreviousOne() {
        Path file = folder.resolve("quick.sav");
        SaveFile.write(at(1), file);
        for (int tick = 2; tick < 5; tick++) {
            SaveFile.write(Migrations.NONE.to(2, _ -> {}).apply(at(tick)), file);
        }
        assertThat(SaveFile.read(folder.resolve("quick.version-1.sav"))
                        .running()
                        .tick())
                .isEqualTo(1);
        assertThat(folder.resolve("quick.version-2.sav")).doesNotExist();
    }

    @Test
    void onlyAPlainFileIsReplaced() {
        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(() -> SaveFile.write(at(1), folder))
                .withMessageContaining("it is a folder, a pipe or a device");
    }

    private static SaveGame at(int tick) {
        try (Simulation simulation = Simulation.builder("clock").build()) {
            IntStream.range(0, tick).forEach(_ -> simulation.step());
            return SaveGame.of(simulation.snapshot(), Migrations.NONE, Map.of());
        }
    }
}
