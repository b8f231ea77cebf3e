package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BehaviorsAndEventsTest {
    @Test
    void updateHooksMoveEachKindAtItsOwnSpeedOnBothSides() {
        try (Updaters ours = Updaters.named("colonnade", 5000);
                Updaters ashley = Updaters.named("ashley", 5000)) {
            ours.update();
            ashley.update();

            float[] positions = ours.positions();
            assertThat(positions).containsExactly(ashley.positions());
            assertThat(new float[] {positions[0], positions[3], positions[6], positions[9]})
                    .containsExactly(Workload.DT, 1 + 2 * Workload.DT, 2 + Workload.DT / 2, 3 - Workload.DT);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"colonnade", "jctools"})
    void aLocalBurstReachesTheHandlerWhole(String side) {
        try (Channel channel = Channel.local(side, 10_000)) {
            channel.emit(10_000);
            channel.drain();

            assertThat(channel.count()).isEqualTo(10_000);
            assertThat(channel.sum()).isEqualTo(LongStream.range(0, 10_000).sum());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"colonnade", "disruptor"})
    void aRemoteBurstLargerThanTheRingReachesTheHandlerWhole(String side) {
        try (Channel channel = Channel.remote(side);
                RemoteProducer producer = RemoteProducer.start(channel)) {
            producer.transfer(200_000);

            assertThat(channel.sum()).isEqualTo(LongStream.range(0, 200_000).sum());
        }
    }

    @Test
    void eachTargetedEventReachesOnlyItsAddressee() {
        try (Addressees world = new Addressees(5)) {
            world.send(7);

            assertThat(world.heard()).containsExactly(2, 2, 1, 1, 1);
        }
    }
}
