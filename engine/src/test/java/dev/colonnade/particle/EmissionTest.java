package dev.colonnade.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.area.Area;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmissionTest extends ParticleFixture {
    private static final ParticleEffect WILD = ParticleEffect.builder()
            .rate(333)
            .burst(40)
            .lifetime(0.3f, 1.7f)
            .size(0.1f, 1)
            .area(Area.sphere(1))
            .spread(2)
            .speed(1, 5)
            .gravity(1, -9, 2)
            .drag(0.7f)
            .spin(3)
            .build();

    @Test
    void aRateSpacesItsParticlesEvenly() {
        emit(STREAM.toBuilder().rate(25).build());

        List<Seen> seen = run(10);

        assertThat(seen).hasSize(25);
        for (int i = 0; i < seen.size(); i++) {
            assertThat(seen.get(i).y()).isCloseTo((i + 1) * 0.04f, within(1e-4f));
        }
    }

    @Test
    void burstsRepeatUntilTheDurationEndsAndParticlesDieOnTime() {
        emit(POP.toBuilder()
                .burstInterval(0.25f)
                .duration(0.6f)
                .lifetime(0.95f, 0.95f)
                .build());

        assertThat(run(1)).hasSize(7);
        assertThat(run(2)).hasSize(14);
        assertThat(run(6)).hasSize(21);
        assertThat(run(1)).hasSize(14);
        assertThat(run(5)).isEmpty();
    }

    @Test
    void aPrewarmedEffectStartsFull() {
        run(3);
        emit(STREAM.toBuilder().lifetime(2.05f, 2.05f).prewarm(true).build());

        assertThat(run(1)).hasSize(20);
        assertThat(run(1)).hasSize(20);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.001f, 2})
    void aParticleFollowsTheEquationOfItsMotion(float drag) {
        emit(POP.toBuilder()
                .burst(1)
                .direction(3, 0, 0)
                .speed(4, 4)
                .gravity(0, -10, 0)
                .drag(drag)
                .build());

        Seen seen = run(20).getFirst();

        double reach = drag == 0 ? 2 : (1 - Math.exp(-2.0 * drag)) / drag;
        assertThat((double) seen.x()).isCloseTo(4 * reach, within(1e-3));
        assertThat((double) seen.y()).isCloseTo(drag == 0 ? -20 : -10 * (2 - reach) / drag, within(1e-3));
        assertThat(seen.life()).isCloseTo(0.02f, within(1e-6f));
    }

    @Test
    void theConeAndTheAreaTurnWithTheEmitter() {
        long cone = emit(POP.toBuilder().burst(500).spread(0.5f).build());
        simulation.set(cone, Rotation.around(0, 0, 1, (float) -Math.PI / 2));
        assertThat(run(10))
                .allMatch(seen -> seen.x() > Math.cos(0.5) - 1e-4)
                .anyMatch(seen -> seen.y() > 0.45)
                .anyMatch(seen -> seen.z() < -0.45);

        particles().clearAll();
        long line = emit(
                POP.toBuilder().burst(500).speed(0, 0).area(Area.box(4, 0, 0)).build());
        simulation.set(line, Rotation.aroundY((float) Math.PI / 2));
        assertThat(run(1))
                .allMatch(seen -> Math.abs(seen.x()) < 1e-4 && Math.abs(seen.z()) <= 2)
                .anyMatch(seen -> seen.z() > 1.9);
    }

    @Test
    void aTrailIsEvenAlongItsEntitysWay() {
        emit(Rocket.class, STREAM.toBuilder().rate(40).speed(0, 0).build());
        frames.frame(1);

        List<Seen> seen = run(4);

        assertThat(seen).hasSizeBetween(16, 17);
        for (Seen particle : seen) {
            assertThat(particle.x()).isCloseTo(4 - 10 * 100 * particle.life(), within(1e-3f));
        }
    }

    @Test
    void simdAndScalarGiveTheSameBits() {
        emit(WILD);
        List<Seen> withSimd = run(25);
        assertThat(simulation.simd()).isTrue();

        open(false);
        emit(WILD);

        assertThat(run(25)).hasSizeGreaterThan(200).isEqualTo(withSimd);
    }

    @Test
    void theFrameRateDoesNotChangeTheParticles() {
        emit(WILD);
        for (int step = 0; step < 12; step++) {
            simulation.step();
            frames.frame(0.13f);
            frames.frame(0.71f);
        }
        List<Seen> often = new ArrayList<>(seen(1));

        open(true);
        emit(WILD);
        IntStream.range(0, 12).forEach(_ -> simulation.step());

        assertThat(seen(1).stream()
                        .sorted(Comparator.comparingDouble(Seen::size))
                        .toList())
                .hasSameSizeAs(often)
                .zipSatisfy(
                        often.stream()
                                .sorted(Comparator.comparingDouble(Seen::size))
                                .toList(),
                        (once, other) -> {
                            assertThat(once.y()).isCloseTo(other.y(), within(1e-3f));
                            assertThat(once.angle()).isCloseTo(other.angle(), within(1e-3f));
                        });
    }

    @Test
    void unknownAndEndlessEffectsAndBadValuesAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> particles().play("explsion", 0, 0, 0))
                .withMessageContaining("Did you mean 'explosion'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> particles().play("fire", 0, 0, 0))
                .withMessageContaining("Give it a duration");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ParticleEffect.builder().rate(-1).build())
                .withMessage("Particles' 'rate' must be from 0 to 10000000, not -1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ParticleEffect.builder().alpha().build())
                .withMessageContaining("'alpha' needs from 1 to 8 values");

        simulation.spawn(EmitterEntity.class, new Position(0, 0, 0), ParticleEmitter.of("smok"));
        assertThat(run(3)).isEmpty();
        assertThat(warnings.messages()).singleElement().asString().contains("Did you mean 'smoke'?");
    }

    @Test
    void pastTheLimitParticlesAreLeftOutWithOneWarning() {
        emit(POP.toBuilder()
                .burst(ParticleBatch.MAX_PARTICLES)
                .burstInterval(0.01f)
                .build());

        simulation.step();
        frames.frame(1);
        simulation.step();

        assertThat(frames.frame(1).particles().getFirst().count()).isEqualTo(ParticleBatch.MAX_PARTICLES);
        assertThat(warnings.messages()).singleElement().asString().contains("2097152 particles");
    }

    @Test
    void equalEffectsShareABatch() {
        emit(STREAM);
        emit(STREAM.toBuilder().rate(20).build());
        run(1);

        assertThat(frames.frame(1).particles()).singleElement().matches(batch -> batch.count() >= 3);
    }

    @Test
    void aMillionAreBornMoveAndDieWithNoGarbage() {
        emit(WILD.toBuilder()
                .burst(0)
                .rate(10_000)
                .lifetime(90, 110)
                .prewarm(true)
                .build());
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // Vector code makes garbage until it is compiled.
        for (int round = 0; round < 30 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 10; i++) {
                simulation.step();
                particles().play(POP, 0, 0, 0);
                frames.frame(1);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(frames.frame(1).particles().stream()
                        .mapToInt(ParticleBatch::count)
                        .sum())
                .isBetween(990_000, 1_010_000);
        assertThat(least).isZero();
    }
}
