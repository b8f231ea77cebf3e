package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Score;
import dev.colonnade.storage.MemoryBudgetException;
import org.junit.jupiter.api.Test;

class SimulationBuilderTest {
    private final SimulationBuilder builder = Fixtures.builder();

    @Test
    void aCopyKeepsEverySettingAndIsIndependent() {
        builder.systems(Script.class)
                .service(Script.class, new Script())
                .resource(new Score(1, 2, 3, 4))
                .seed(7)
                .stepSeconds(0.5)
                .maxCatchUpSteps(2)
                .threads(3)
                .simd(false)
                .memoryBudgetBytes(1 << 20);
        SimulationBuilder copy = builder.copy();
        builder.systems(Battle.class).threads(1);

        try (Simulation simulation = copy.build()) {
            assertThat(simulation.systems().names()).containsExactly("Script.run");
            assertThat(simulation.resource(Score.class)).isEqualTo(new Score(1, 2, 3, 4));
            assertThat(simulation.random().state()).isEqualTo(7);
            assertThat(simulation.stepSeconds()).isEqualTo(0.5);
            assertThat(simulation.advance(100)).isEqualTo(2);
            assertThat(simulation.threads()).isEqualTo(3);
            assertThat(simulation.simd()).isFalse();
            assertThatExceptionOfType(MemoryBudgetException.class)
                    .isThrownBy(() -> simulation.spawnMany(Mover.class, 100_000));
        }
    }

    @Test
    void twoSimulationsOfOneBuilderShareNoState() {
        builder.systems(Battle.class);
        try (Simulation busy = builder.build();
                Simulation idle = builder.build()) {
            long hash = idle.stateHash();

            busy.spawnMany(Mover.class, 1000);
            busy.step();

            assertThat(idle.stateHash()).isEqualTo(hash).isNotEqualTo(busy.stateHash());
        }
    }

    @Test
    void badSettingsAreRefusedWithTheirValue() {
        assertRefused(() -> Simulation.builder(" "), "A simulation needs a name");
        assertRefused(() -> builder.stepSeconds(0), "A step must be a positive time, not 0.0 seconds");
        assertRefused(() -> builder.stepSeconds(Double.NaN), "not NaN seconds");
        assertRefused(() -> builder.maxCatchUpSteps(0), "at least 1 step, not 0");
        assertRefused(() -> builder.threads(0), "Threads must be from 1 to 1024, not 0");
        assertRefused(() -> builder.threads(1025), "not 1025");
        assertRefused(() -> builder.memoryBudgetBytes(0), "must be positive, not 0 bytes");
    }

    @Test
    void wrongAndMissingPartsAreNamed() {
        assertRefused(
                () -> builder.systems(String.class),
                "Nothing was generated for java.lang.String",
                "annotation processor path");
        assertRefused(
                builder.copy().entityClasses(String.class)::build,
                "java.lang.String is not an interface marked @EntityClass");
        assertRefused(builder.copy().resource(new Health(1))::build, "Health is not a record marked @Resource");
        assertRefused(
                builder.copy().systems(Script.class)::build,
                "Script.run needs the service Script. Add it with the builder's service(Script.class, ...).");
    }

    @Test
    void theSeedFollowsANewNameUnlessItWasSet() {
        try (Simulation renamed = builder.copy().name("cave").build();
                Simulation seeded = builder.seed(7).copy().name("cave").build()) {
            assertThat(renamed.name()).isEqualTo("cave");
            assertThat(renamed.random().state()).isEqualTo(GameRandom.seedOf("cave"));
            assertThat(seeded.random().state()).isEqualTo(7);
        }
        assertThatIllegalArgumentException().isThrownBy(() -> builder.name(" "));
    }
}
