package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.input.Runners.Body;
import dev.colonnade.input.Runners.Diary;
import dev.colonnade.input.Runners.Runner;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LockstepTest {
    /** One player's machine. */
    private static final class Host implements AutoCloseable {
        final Simulation simulation = Runners.builder().build();
        final InputRouter input = Runners.router(simulation.bus());
        final long[] runners = {
            simulation.spawn(Runner.class, new Body(0, 0, 0)), simulation.spawn(Runner.class, new Body(1, 0, 0))
        };
        final List<Long> hashes = new ArrayList<>();
        final List<byte[]> onTheWay = new ArrayList<>();
        final int me;
        final Lockstep lockstep;

        Host(int me, int delaySteps) {
            this.me = me;
            input.assignAll(me);
            input.connect(simulation);
            lockstep = input.lockstep(simulation, 2, delaySteps);
        }

        /** A frame of random length and input, in which some of the other's packets arrive, in any order, or twice. */
        void frame(Random random, Host other) {
            input.devices().key(random.nextBoolean() ? Key.SPACE : Key.W, random.nextBoolean());
            input.devices().mouseMovement(random.nextFloat(), 0);
            input.route();
            while (lockstep.isDue(me)) {
                other.onTheWay.add(lockstep.take(me).toBytes());
            }
            while (!onTheWay.isEmpty() && random.nextInt(3) > 0) {
                int index = random.nextInt(onTheWay.size());
                lockstep.submit(
                        PlayerInput.fromBytes(random.nextInt(5) == 0 ? onTheWay.get(index) : onTheWay.remove(index)));
            }
            simulation.advance(random.nextDouble(0.04), () -> hashes.add(simulation.stateHash()));
        }

        PlayerInput leap() {
            input.devices().key(Key.SPACE, true);
            input.route();
            return lockstep.take(me);
        }

        @Override
        public void close() {
            simulation.close();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6})
    void twoSimulationsThatExchangeOnlyTheirInputStayEqual(int delaySteps) {
        Random random = new Random(delaySteps);
        try (Host one = new Host(0, delaySteps);
                Host other = new Host(1, delaySteps)) {
            for (int frame = 0; frame < 3000; frame++) {
                one.frame(random, other);
                other.frame(random, one);
            }

            assertThat(one.hashes.subList(0, 500)).isEqualTo(other.hashes.subList(0, 500));
            for (long runner : one.runners) {
                assertThat(one.simulation.get(runner, Body.class).x()).isGreaterThan(1000);
                assertThat(one.simulation.get(runner, Body.class).heading()).isGreaterThan(100);
            }
        }
    }

    @Test
    void aStepWaitsForEveryPlayerAndTakesThemInOrder() {
        try (Host first = new Host(0, 0);
                Host second = new Host(1, 0)) {
            second.leap();
            assertThat(second.simulation.advance(second.simulation.stepSeconds()))
                    .isZero();
            assertThat(second.lockstep.waitingFor()).containsExactly(0);

            PlayerInput late = first.leap();
            assertThat(second.lockstep.submit(late)).isTrue();
            assertThat(second.lockstep.submit(late)).isFalse();

            assertThat(second.simulation.advance(0)).isOne();
            assertThat(second.simulation.get(second.runners[0], Diary.class).order())
                    .isEqualTo(31 + 2);
            assertThat(second.lockstep.submit(late)).isFalse();
        }
    }

    @Test
    void inputTakesEffectAfterTheDelay() {
        try (Host host = new Host(0, 2)) {
            assertThat(host.leap().tick()).isEqualTo(2);
            host.lockstep.submit(PlayerInput.none(1, 2));
            List<Float> positions = new ArrayList<>();

            host.simulation.advance(
                    1,
                    () -> positions.add(
                            host.simulation.get(host.runners[0], Body.class).x()));

            assertThat(positions).containsExactly(0f, 0f, 100f);
        }
    }

    @Test
    void closingItGoesBackToTheEarlierConnectionWithNothingLeftOver() {
        try (Host host = new Host(0, 0)) {
            host.input.devices().key(Key.W, true);
            host.leap();

            host.lockstep.close();
            host.simulation.step();

            assertThat(host.simulation.get(host.runners[0], Body.class).x()).isEqualTo(1);
            assertThatThrownBy(() -> host.lockstep.isDue(0)).hasMessageContaining("closed");
        }
    }

    @Test
    void inputThatDoesNotFitIsRefused() {
        try (Host host = new Host(0, 0)) {
            Lockstep lockstep = host.lockstep;
            host.leap();

            assertThatThrownBy(() -> lockstep.take(0)).hasMessageContaining("not due");
            assertThatThrownBy(() -> lockstep.take(1)).hasMessageContaining("assignAll(1)");
            assertThatThrownBy(() -> lockstep.submit(PlayerInput.none(0, 0))).hasMessageContaining("differs");
            assertThatThrownBy(() -> lockstep.submit(PlayerInput.none(2, 0)))
                    .hasMessageContaining("from 0 to 1, not 2");
            assertThatThrownBy(() -> lockstep.submit(PlayerInput.none(1, 1025))).hasMessageContaining("limit is 1024");
            assertThatThrownBy(() -> lockstep.submit(event("fly", 1)))
                    .hasMessageContaining("'fly', which is not declared");
            assertThatThrownBy(() -> lockstep.submit(event("leap", 2))).hasMessageContaining("digital action 'leap'");
            assertThat(lockstep.waitingFor()).containsExactly(1);
        }
    }

    @Test
    void aRestoreToAnotherTickIsNamedAndDoesNotHang() {
        try (Host host = new Host(0, 3)) {
            Snapshot start = host.simulation.snapshot();
            host.simulation.advance(1);

            host.simulation.restore(start);

            assertThatThrownBy(host.simulation::step).hasMessageContaining("Start a new lockstep");
        }
    }

    @Test
    void damagedOrCutBytesAreRefused() {
        try (Host host = new Host(1, 0)) {
            PlayerInput input = host.leap();
            byte[] bytes = input.toBytes();
            assertThat(PlayerInput.fromBytes(bytes)).isEqualTo(input).hasSameHashCodeAs(input);

            for (int at = 0; at < bytes.length; at++) {
                byte[] cut = Arrays.copyOf(bytes, at);
                byte[] damaged = bytes.clone();
                damaged[at] ^= 0x10;
                assertThatThrownBy(() -> PlayerInput.fromBytes(cut)).hasMessageContaining("checksum");
                assertThatThrownBy(() -> PlayerInput.fromBytes(damaged)).hasMessageContaining("checksum");
            }
        }
    }

    @Test
    void wrongContentUnderARightChecksumIsRefused() {
        assertThatThrownBy(() -> PlayerInput.fromBytes(event("turn", Float.NaN).toBytes()))
                .hasMessageContaining("not finite");
        assertThatThrownBy(() -> PlayerInput.fromBytes(altered(0, 2))).hasMessageContaining("format version 2");
        assertThatThrownBy(() -> PlayerInput.fromBytes(altered(14, 0x7F))).hasMessageContaining("malformed");
        assertThatThrownBy(() -> PlayerInput.fromBytes(altered(10, 0x7F)))
                .hasMessageContainingAll("cannot be read", "needs a name");
        assertThatThrownBy(() -> PlayerInput.fromBytes(new byte[2 << 20])).hasMessageContaining("limit");
    }

    private static PlayerInput event(String action, float value) {
        return new PlayerInput(1, 0, List.of(new PlayerInput.Occurrence(action, value)), List.of());
    }

    private static byte[] altered(int index, int value) {
        byte[] bytes = event("turn", 1).toBytes();
        bytes[index] = (byte) value;
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - Integer.BYTES, (int) crc.getValue())
                .array();
    }
}
