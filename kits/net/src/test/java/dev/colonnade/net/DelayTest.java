package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.Meadow.Drift;
import dev.colonnade.net.Meadow.Glide;
import dev.colonnade.net.Meadow.Sheep;
import dev.colonnade.net.Meadow.Skate;
import dev.colonnade.net.Meadow.Walk;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** At 150 ms each way. */
class DelayTest {
    private static final int DELAY_STEPS = 9;

    /** There and back, and the wait for an update. */
    private static final int ROUND_STEPS = 2 * DELAY_STEPS + 3;

    private static final float STRIDE = Meadow.SPEED / 60;

    @AutoClose
    private final Party party = new Party();

    @AutoClose
    private final Relay relay = new Relay(party, DELAY_STEPS);

    private final Simulation meadow = party.meadow;
    private final NetClient ada = relay.client;
    private final Simulation seen = ada.replicas().orElseThrow();
    private final long hero = party.member("ada").entity();
    private final Random random = new Random(14);

    DelayTest() throws IOException {}

    @Test
    void overASteadyLineThePredictionIsNeverWrong() {
        play(200, () -> ada.steer(new Walk(random.nextFloat(), random.nextFloat(-1, 1))));

        assertThat(shownX(ada.avatar()) - meadow.get(hero, Position.class).x()).isBetween(STRIDE, DELAY_STEPS * STRIDE);
        assertThat(ada.statistics().stepsAhead()).isBetween(2 * DELAY_STEPS, ROUND_STEPS);
        assertConverges();
        assertThat(ada.statistics().corrections()).isZero();
    }

    @Test
    void withMomentumItIsNotEither() {
        meadow.add(hero, new Glide(0));
        play(2 * ROUND_STEPS, () -> {});
        long corrections = ada.statistics().corrections();

        play(200, () -> ada.steer(new Skate(random.nextFloat(-0.5f, 1))));

        assertThat(shownX(ada.avatar())).isGreaterThan(1);
        assertThat(ada.statistics().corrections()).isEqualTo(corrections);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 30, 200})
    void aStallCostsNoMoreThanTheWayThatWasWalkedInIt(int steps) {
        Runnable walk = () -> ada.steer(new Walk(1, 0));
        play(30, walk);
        relay.stall(steps);
        play(steps + 100, walk);

        assertConverges();
        assertThat(ada.statistics().worstErrorMetres()).isLessThanOrEqualTo(Math.min(steps, 120) * STRIDE * 1.01);
        assertThat(ada.statistics().stepsAhead()).isLessThanOrEqualTo(ROUND_STEPS + 2);
    }

    @Test
    void withMomentumItConvergesAfterStalls() {
        meadow.add(hero, new Glide(0));
        for (int i = 0; i < 6; i++) {
            relay.stall(5 + random.nextInt(15));
            play(50, () -> ada.steer(new Skate(random.nextFloat())));
        }
        assertThat(ada.statistics().corrections()).isGreaterThan(6);

        assertConverges();
        assertThat(ada.statistics().worstErrorMetres()).isBetween(0.01, 20.0 * STRIDE);
    }

    @Test
    void aPushByTheServerIsOneCorrectionAndIsEasedIn() {
        play(30, () -> ada.steer(new Walk(0, 1)));
        Position at = meadow.get(hero, Position.class);
        meadow.set(hero, new Position(2, 0, at.z()));
        List<Float> xs = new ArrayList<>();

        play(60, () -> {
            ada.steer(new Walk(0, 1));
            xs.add(shownX(ada.avatar()));
        });

        assertThat(strides(xs)).allSatisfy(stride -> assertThat(stride).isBetween(0f, 0.31f));
        assertThat(ada.statistics().corrections()).isOne();
        assertThat(ada.statistics().worstErrorMetres()).isCloseTo(2, within(1e-4));
        assertConverges();
    }

    @Test
    void aLastingPushThatTheClientCannotForeseeKeepsTheErrorToOneUpdatesWorth() {
        play(200, () -> {
            ada.steer(new Walk(0, 1));
            Position at = meadow.get(hero, Position.class);
            meadow.set(hero, new Position(at.x() + STRIDE, 0, at.z()));
        });

        assertConverges();
        assertThat(ada.statistics().worstErrorMetres()).isCloseTo(3 * STRIDE, within(1e-3));
    }

    @Test
    void othersMoveEvenlyThoughUpdatesComeEveryThirdStep() {
        long sheep = drifter();
        List<Float> xs = new ArrayList<>();

        play(90, () -> xs.add(shownX(party.replica(ada, sheep))));

        assertThat(strides(xs)).allSatisfy(stride -> assertThat(stride).isCloseTo(1f / 60, within(0.001f)));
    }

    @Test
    void inAStallOthersStandStillAndThenCatchUpWithoutGoingBack() {
        long sheep = drifter();
        List<Float> xs = new ArrayList<>();
        relay.stall(20);

        play(150, () -> xs.add(shownX(party.replica(ada, sheep))));

        assertThat(strides(xs))
                .contains(0f)
                .allSatisfy(stride -> assertThat(stride).isBetween(0f, 2f / 60));
        assertThat(meadow.get(sheep, Position.class).x() - xs.getLast()).isBetween(12f / 60, 18f / 60);
    }

    @Test
    void whatGetsAParentIsNeverShownAtItsFormerCoordinatesFromThat() {
        long sheep = drifter();
        long replica = party.replica(ada, sheep);
        meadow.remove(sheep, Drift.class);
        meadow.setParent(sheep, meadow.spawn(Sheep.class));
        meadow.set(sheep, new Position(0, 1, 0));

        Party.repeat(relay::step, () -> seen.parentOf(replica) != Entities.NONE);

        assertThat(seen.get(replica, Position.class)).isEqualTo(new Position(0, 1, 0));
    }

    /** A sheep that has been going at 1 m/s for a while. */
    private long drifter() {
        long sheep = meadow.spawn(Sheep.class);
        meadow.add(sheep, new Drift(1, 0));
        play(120, () -> {});
        return sheep;
    }

    private void play(int steps, Runnable beforeEach) {
        for (int i = 0; i < steps; i++) {
            beforeEach.run();
            relay.step();
        }
    }

    /** Once it has come to rest. */
    private void assertConverges() {
        play(meadow.has(hero, Glide.class) ? 600 : 150, () -> {});
        Position truth = meadow.get(hero, Position.class);
        Position shown = seen.get(ada.avatar(), Position.class);
        assertThat(shown.x()).isCloseTo(truth.x(), within(1e-4f));
        assertThat(shown.z()).isCloseTo(truth.z(), within(1e-4f));
    }

    private float shownX(long replica) {
        return seen.get(replica, Position.class).x();
    }

    private static List<Float> strides(List<Float> xs) {
        return IntStream.range(1, xs.size())
                .mapToObj(i -> xs.get(i) - xs.get(i - 1))
                .toList();
    }
}
