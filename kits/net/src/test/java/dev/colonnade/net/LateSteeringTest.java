package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.net.Meadow.Hero;
import dev.colonnade.net.Meadow.Paid;
import dev.colonnade.net.client.NetClient;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LateSteeringTest {
    private final List<Integer> heard = new ArrayList<>();

    @Test
    void whatIsPassedOverIsMergedIntoTheNext() {
        burst(Intent.steering(Paid.class, (early, late) -> new Paid(early.coins() + late.coins())));

        assertThat(heard).hasSizeLessThan(100);
        assertThat(heard.stream().mapToInt(coins -> coins).sum()).isEqualTo(100);
    }

    @Test
    void mergingDoesNotGetRoundARange() {
        burst(Intent.steering(Paid.class, (early, late) -> new Paid(early.coins() + late.coins()))
                .range("coins", 0, 1));

        assertThat(heard).hasSizeLessThan(100).containsOnly(1);
    }

    private void burst(Intent<Paid> rule) {
        Protocol protocol = Protocol.named("burst").entities(Hero.class).accept(rule);
        try (Party party = new Party(protocol, _ -> {})) {
            NetClient ada = party.connect(party.client("ada", protocol), party.server.address());
            party.until(() -> ada.state() == NetClient.State.PLAYING);
            party.meadow.bus().trace(PaidView.class, paid -> heard.add(paid.coins()));
            long before = party.server.statistics().bytesReceived();

            for (int step = 0; step < 100; step++) {
                ada.steer(new Paid(1));
                ada.step();
            }
            // A step's length, kind, welcome, intent and coins.
            Party.await(() -> party.server.statistics().bytesReceived() - before >= 100 * (4 + 1 + 1 + 1 + 4));
            for (int step = 0; step < 100; step++) {
                party.server.step();
            }
        }
    }
}
