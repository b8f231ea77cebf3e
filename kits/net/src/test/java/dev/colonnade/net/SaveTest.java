package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.files.UserFiles;
import dev.colonnade.net.Meadow.Hour;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest {
    @TempDir
    Path folder;

    @Test
    void aServerThatIsKilledLosesNothingThatItHadSavedAndHasEachPlayerOnce() throws IOException, InterruptedException {
        int saved = runAndKill();

        try (Party party = resume()) {
            int hour = party.meadow.resource(Hour.class).value();
            assertThat(hour).isGreaterThanOrEqualTo(saved);
            assertThat(party.meadow.entityCount() + party.cave.entityCount() + party.absent.entityCount())
                    .isEqualTo(2);
            for (String name : List.of("ada", "bob")) {
                assertThat(party.member(name).avatar().isOnline()).isFalse();
                NetClient client = party.join(name);
                Simulation seen = client.replicas().orElseThrow();
                assertThat(seen.name()).isEqualTo(hour % 2 == 0 ? "meadow" : "cave");
                assertThat(seen.get(client.avatar(), Purse.class).coins()).isEqualTo(hour);
            }
            party.join("cid");
            assertThat(party.server.members())
                    .extracting(member -> member.avatar().networkId())
                    .containsExactly(1L, 3L, 5L);
        }
    }

    @Test
    void itSavesByItselfWhenThatIsDue() throws IOException {
        try (Party party = new Party(server -> server.saveTo(file(), 0.5, Migrations.NONE))) {
            IntStream.range(0, 29).forEach(_ -> party.server.step());
            assertThat(file()).doesNotExist();
            party.meadow.setResource(new Hour(9));
            party.server.step();
            Party.await(() -> Files.exists(file()));

            Path copy = Files.copy(file(), folder.resolve("copy.save"));
            try (Party second = new Party(server -> server.saveTo(copy, 600, Migrations.NONE))) {
                assertThat(second.meadow.resource(Hour.class)).isEqualTo(new Hour(9));
            }
        }
    }

    @Test
    void aFileBelongsToOneServerUntilThatCloses() throws IOException, InterruptedException {
        try (Party first = resume()) {
            first.meadow.setResource(new Hour(9));
            assertIsLocked();

            Process other = restlessServer().redirectErrorStream(true).start();
            try (BufferedReader lines = other.inputReader()) {
                assertThat(lines.lines().limit(10)).anyMatch(line -> line.contains("another server is using it"));
            } finally {
                other.destroyForcibly().waitFor();
            }
        }
        try (Party next = resume()) {
            assertThat(next.meadow.resource(Hour.class)).isEqualTo(new Hour(9));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"serverFormat": 2} | has version 2 of the server's format, and this server reads up to 1. Use a newer server.
            {}                  | is a game's save, and not a server's
            """)
    void aNewerOrForeignSaveIsRefusedAndKept(String custom, String message) throws IOException {
        resume().close();
        SaveGame save = SaveGame.read(new ByteArrayInputStream(Files.readAllBytes(file())));
        var header = new SaveGame.Header(
                1, Instant.EPOCH, save.header().levels(), Optional.of("meadow"), Json.parse(custom));
        UserFiles.write(file(), new SaveGame(header, save.simulations())::write);
        byte[] written = Files.readAllBytes(file());

        assertThatExceptionOfType(SaveException.class).isThrownBy(this::resume).withMessage(file() + ": " + message);
        assertThat(file()).hasBinaryContent(written);
    }

    @Test
    void aDamagedSaveIsRefusedAndKept() throws IOException {
        try (Party party = resume()) {
            party.join("ada");
        }
        byte[] whole = Files.readAllBytes(file());
        Random random = new Random(14);
        for (int i = 0; i < 24; i++) {
            int at = i == 0 ? 0 : random.nextInt(whole.length);
            byte[] damaged = Arrays.copyOf(whole, i % 2 == 0 ? at : whole.length);
            if (i % 2 != 0) {
                damaged[at] ^= 4;
            }
            Files.write(file(), damaged);

            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(this::resume)
                    .withMessageStartingWith(file() + ": ");
            assertThat(file()).hasBinaryContent(damaged);
        }
    }

    @Test
    void aSaveWithAZoneThatTheServerLacksIsRefusedAndKept() throws IOException {
        try (Simulation moor = Meadow.open("moor")) {
            new Party(server -> server.zone(moor).saveTo(file(), 600, Migrations.NONE)).close();
        }
        byte[] saved = Files.readAllBytes(file());

        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(this::resume)
                .withMessageEndingWith("it has the zone 'moor', which the server lacks and would lose");
        assertThat(file()).hasBinaryContent(saved);
    }

    @Test
    void afterAStepHasFailedItNeitherStepsNorSaves() {
        try (Simulation moor = Meadow.open("moor");
                Party party = new Party(server -> server.saveTo(file(), 0.01, Migrations.NONE)
                        .zone(moor, () -> {
                            moor.step();
                            if (moor.tick() == 1) {
                                throw new ArithmeticException();
                            }
                        }))) {
            assertThatExceptionOfType(ArithmeticException.class).isThrownBy(party.server::step);

            assertThatIllegalStateException()
                    .isThrownBy(party.server::step)
                    .withMessageStartingWith("A step has failed.");
            assertThatIllegalStateException()
                    .isThrownBy(party.server::save)
                    .withMessageStartingWith("A step has failed.");
        }
        assertThat(file()).doesNotExist();
    }

    private Path file() {
        return folder.resolve("world.save");
    }

    private Party resume() {
        return new Party(server -> server.saveTo(file(), 600, Migrations.NONE));
    }

    private void assertIsLocked() {
        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(this::resume)
                .withMessageStartingWith(file() + ": the server's save cannot be locked: another server is using it.");
    }

    private ProcessBuilder restlessServer() {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djoml.nounsafe=true",
                "-cp",
                System.getProperty("java.class.path"),
                RestlessServer.class.getName(),
                file().toString());
    }

    /** Returns the last hour that it said it had saved. */
    private int runAndKill() throws IOException, InterruptedException {
        Process child =
                restlessServer().redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader lines = child.inputReader()) {
            var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(lines.readLine()));
            try (Peer ada = Peer.to(address);
                    Peer bob = Peer.to(address)) {
                ada.send(Forger.hello("ada", Wire.VERSION));
                bob.send(Forger.hello("bob", Wire.VERSION));
                int saved = 0;
                for (int i = 0; i < 10; i++) {
                    saved = Integer.parseInt(lines.readLine());
                }
                assertIsLocked();
                child.destroyForcibly();
                return saved;
            }
        } finally {
            assertThat(child.destroyForcibly().waitFor(Duration.ofSeconds(30))).isTrue();
        }
    }
}
