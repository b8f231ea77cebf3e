package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerCommandTest {
    @Test
    void botsPlayWithNoDesyncAndAreThereAgainAfterARestart(@TempDir Path folder) throws IOException {
        Path state = folder.resolve("realm.save");
        Outcome first =
                Outcome.of("server --bots 4 --frames 540 --headless --seed 3 --threads 1 --report - --state", state);
        JsonNode report = first.json();
        JsonNode sample = report.get("sample");

        assertThat(first.err()).contains("Listening on ");
        assertThat(report.get("ticks").asInt()).isEqualTo(540);
        assertThat(report.get("warnings")).isEmpty();
        assertThat(sample.get("clients").asInt()).isEqualTo(4);
        assertThat(sample.get("desyncs").asInt(-1)).isZero();
        for (String figure : List.of(
                "fieldsCompared",
                "bytesPerClientPerSecond",
                "kills",
                "pickups",
                "equips",
                "dialogues",
                "questsStarted",
                "transfers")) {
            assertThat(sample.get(figure).asLong()).as(figure).isPositive();
        }

        Outcome.of("server --seed 4 --frames 1 --state", state).assertRefused(2, "brings its own seed");
        JsonNode resumed = Outcome.of("server --bots 1 --frames 6 --no-render --dump --state", state)
                .json();
        assertThat(resumed.get("ticks").asInt()).isEqualTo(546);
        assertThat(resumed.at("/sample/desyncs").asInt(-1)).isZero();
        assertThat(resumed.get("entities")).anySatisfy(entity -> {
            assertThat(entity.at("/state/netAvatar/account").asText()).isEqualTo("bot 1");
            assertThat(entity.at("/state/inventory/gear/neck/item").asText()).isEqualTo("amulet");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "--screenshot a.png, --screenshot",
        "--save a.save, --save",
        "--rollback 2, --rollback",
        "--press KeyW@0-1, --press",
        "--bots 256, from 0 to 255",
        "--port 65536, from 0 to 65535",
        "--state a.json --report a.json, the same file"
    })
    void whatAServerCannotDoIsRefused(String options, String message) {
        Outcome.of("server --frames 1 " + options).assertRefused(2, message);
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Outcome.of("server --frames 1 --port", taken.getLocalPort()).assertRefused(1, ":" + taken.getLocalPort());
        }
    }
}
