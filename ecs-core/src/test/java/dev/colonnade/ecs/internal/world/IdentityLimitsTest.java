package dev.colonnade.ecs.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Soldier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdentityLimitsTest {
    @Test
    void aSlotIsRetiredAtItsLastGenerationSoNoOldHandleRevives() {
        try (World world = world(100, 3, 1)) {
            List<Long> dead = new ArrayList<>();
            for (int i = 0; i < 10; i++) {
                long entity = spawn(world);
                assertThat(dead).noneMatch(world::isAlive);
                despawn(world, entity);
                dead.add(entity);
            }

            assertThat(dead).doesNotHaveDuplicates().noneMatch(world::isAlive);
            assertThat(dead).map(Handles::slot).containsExactly(0, 0, 0, 1, 1, 1, 2, 2, 2, 3);
        }
    }

    @Test
    void runningOutOfSlotsIsAClearErrorThatChangesNothing() {
        try (World world = world(2, 9, 1)) {
            long first = spawn(world);
            spawn(world);
            long hash = StateHash.of(world).value();

            Fixtures.assertEachIsUntimely(
                    "run out of entity slots: it needs 3 and has 2", () -> spawn(world), () -> spawnMany(world, 1));

            assertThat(StateHash.of(world).value()).isEqualTo(hash);
            despawn(world, first);
            assertThat(world.id(spawn(world))).isEqualTo("test-3");
        }
    }

    @Test
    void retiredSlotsCountAgainstTheLimit() {
        try (World world = world(2, 1, 1)) {
            despawn(world, spawn(world));
            despawn(world, spawn(world));

            Fixtures.assertEachIsUntimely("run out of entity slots", () -> spawn(world));
        }
    }

    /** The boundary falls at the start, middle and end of the first page of the log, which is compacted many times. */
    @ParameterizedTest
    @ValueSource(
            longs = {
                (1L << 32) - 1,
                1L << 32,
                (1L << 32) - 2000,
                (1L << 32) - 4096,
                (1L << 32) - 9000,
                (3L << 32) - 2000
            })
    void serialsAndIdsStayRightAcrossTheirLow32Bits(long firstSerial) {
        try (World world = world(100_000, 1000, firstSerial)) {
            Map<Long, Long> survivors = new HashMap<>();
            for (long serial = firstSerial; serial < firstSerial + 20_000; serial++) {
                long entity = spawn(world);
                if (serial % 7 == 0) {
                    survivors.put(serial, entity);
                } else {
                    despawn(world, entity);
                }
            }

            survivors.forEach(
                    (serial, entity) -> assertThat(world.serial(entity)).isEqualTo(serial));
            for (long serial = firstSerial - 1; serial <= firstSerial + 20_000; serial++) {
                assertThat(world.find("test-" + serial)).isEqualTo(survivors.getOrDefault(serial, Entities.NONE));
            }
        }
    }

    private static World world(int slots, int generation, long firstSerial) {
        World world = new World("test", 0, 1L << 30, new World.Limits(slots, generation, firstSerial));
        world.archetypes().register(Soldier.class);
        return world;
    }

    private static long spawn(World world) {
        return world.spawner().spawn(Soldier.class);
    }

    private static void spawnMany(World world, int count) {
        world.spawner().spawnMany(Soldier.class, new Record[0], count, null);
    }

    private static void despawn(World world, long entity) {
        world.despawner().despawn(entity);
    }
}
