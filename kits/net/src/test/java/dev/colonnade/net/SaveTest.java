package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.net.Meadow.Hour;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.Simulation;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    void itSavesByItselfWhenThatIsDue() {
        try (Party party = new Party(server -> server.saveTo(file(), 0.5, Migrations.NONE))) {
            IntStream.range(0, 29).forEach(_ -> party.server.step());
            assertThat(file()).doesNotExist();
            party.meadow.setResource(new Hour(9));
            party.server.step();
            Party.await(() -> Files.exists(file()));

            try (Party second = resume()) {
                assertThat(second.meadow.resource(Hour.class)).isEqualTo(new Hour(9));
            }
        }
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

    /** Returns the last hour that it said it had saved. */
    private int runAndKill() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Djoml.nounsafe=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        RestlessServer.class.getName(),
                        file().toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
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
                child.destroyForcibly();
                return saved;
            }
        } finally {
            assertThat(child.destroyForcibly().waitFor(Duration.ofSeconds(30))).isTrue();
        }
    }
}
