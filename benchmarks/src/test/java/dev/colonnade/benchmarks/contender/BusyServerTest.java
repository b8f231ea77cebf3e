package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BusyServerTest {
    @Test
    void aClientsBytesFollowItsAreaAndNotTheWorld() {
        double small = BusyServer.bytesPerClientPerSecond(BusyServer.SMALL, 8);
        double large = BusyServer.bytesPerClientPerSecond(3 * BusyServer.SMALL, 8);

        // About 60 walkers are in view, each with 12 or 13 bytes in each of 20 updates.
        assertThat(small).isBetween(13_000.0, 19_000.0);
        assertThat(large / small).isBetween(0.98, 1.02);
    }
}
