package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthColumns;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.ShieldColumnsView;
import dev.colonnade.fixture.Soldier;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomOperationsTest {
    static final class Regeneration {
        @EachChunk
        static void heal(HealthColumns health, ShieldColumnsView shield) {
            health.points().add(shield.strength());
        }
    }

    private final Script script = new Script();
    private final PlainModel model = new PlainModel();
    private final Random random = new Random(0);

    @AutoClose
    private final Simulation simulation = Fixtures.builder(Script.class, Regeneration.class)
            .service(Script.class, script)
            .build();

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theSimulationAgreesWithAPlainModel(long seed) {
        random.setSeed(seed);
        spawnMany(1100);
        for (int round = 0; round < 8; round++) {
            for (int i = 0; i < 400; i++) {
                operate(model.anyHandle(random), random.nextInt(1000));
            }
            model.assertMatches(simulation);
        }
    }

    private void operate(long handle, int value) {
        switch (random.nextInt(10)) {
            case 0, 1 -> model.spawn(simulation.spawn(Soldier.class, new Health(value)), value);
            case 2, 3 -> assertThat(simulation.despawn(handle)).isEqualTo(model.despawn(handle));
            case 4, 5 ->
                model.change(handle, entity -> {
                    simulation.add(handle, new Shield(value));
                    entity.shield = value;
                });
            case 6 ->
                model.change(handle, entity -> {
                    assertThat(simulation.remove(handle, Shield.class)).isEqualTo(entity.shield != null);
                    entity.shield = null;
                });
            case 7 ->
                model.change(handle, entity -> {
                    simulation.set(handle, new Health(value));
                    entity.health = value;
                });
            default -> operateInBulk();
        }
    }

    private void operateInBulk() {
        switch (random.nextInt(50)) {
            case 0 -> spawnMany(random.nextInt(1500));
            case 1 ->
                model.liveHandles().stream()
                        .filter(_ -> random.nextInt(3) == 0)
                        .forEach(
                                handle -> assertThat(simulation.despawn(handle)).isEqualTo(model.despawn(handle)));
            case 2 -> simulation.trimMemory();
            case 3, 4, 5, 6, 7, 8, 9, 10 -> step();
            default -> {}
        }
    }

    private void spawnMany(int count) {
        long[] handles = new long[count];
        simulation.spawnMany(Soldier.class, handles, new Shield(count));
        LongStream.of(handles).forEach(handle -> model.spawn(handle, Health.DEFAULTS.points()).shield = count);
    }

    private void step() {
        List<Runnable> effects = new ArrayList<>();
        script.step(
                simulation,
                orders -> IntStream.range(0, 30)
                        .forEach(_ -> effects.add(command(orders, model.anyHandle(random), random.nextInt(1000)))));
        effects.forEach(Runnable::run);
        model.liveHandles()
                .forEach(handle ->
                        model.change(handle, entity -> entity.health += entity.shield == null ? 0 : entity.shield));
    }

    /** Gives a random command, and returns what it should do to the model. */
    private Runnable command(Script.Orders orders, long handle, int value) {
        return switch (random.nextInt(6)) {
            case 0 -> {
                orders.health().points(orders.entities().spawn(Soldier.class), value);
                yield () -> model.spawn(simulation.find("test-" + model.nextSerial()), value);
            }
            case 1 -> {
                orders.entities().despawn(handle);
                yield () -> model.despawn(handle);
            }
            case 2 -> {
                orders.shields().add(handle, new Shield(value));
                yield () -> model.change(handle, entity -> entity.shield = value);
            }
            case 3 -> {
                orders.shields().remove(handle);
                yield () -> model.change(handle, entity -> entity.shield = null);
            }
            case 4 -> {
                orders.shields().set(handle, new Shield(value));
                yield () -> model.change(handle, entity -> entity.shield = entity.shield == null ? null : value);
            }
            default -> {
                orders.health().addToPoints(handle, value);
                yield () -> model.change(handle, entity -> entity.health += value);
            }
        };
    }
}
