package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Accessor;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthEditor;
import dev.colonnade.fixture.HealthRef;
import dev.colonnade.fixture.HealthView;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Score;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.ShieldLookup;
import dev.colonnade.fixture.Soldier;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntitiesTest {
    @AutoClose
    private final Simulation simulation = Fixtures.builder().build();

    @Test
    void aDeadHandleNeverReachesTheEntityThatTookItsSlot() {
        HealthEditor health = simulation.access(HealthEditor.class);
        long dead = simulation.spawn(Soldier.class);
        simulation.despawn(dead);
        long heir = simulation.spawn(Soldier.class, new Health(7), new Shield(1));
        assertThat((int) heir).as("slot").isEqualTo((int) dead);
        long hash = simulation.stateHash();

        assertThat(simulation.isAlive(dead)).isFalse();
        assertThat(simulation.despawn(dead)).isFalse();
        assertThat(simulation.has(dead, Health.class)).isFalse();
        assertThat(health.has(dead)).isFalse();
        assertThat(List.<ThrowingCallable>of(
                        () -> simulation.get(dead, Health.class),
                        () -> simulation.set(dead, new Health(0)),
                        () -> simulation.add(dead, new Frozen()),
                        () -> simulation.remove(dead, Shield.class),
                        () -> simulation.id(dead),
                        () -> simulation.classOf(dead),
                        () -> health.points(dead),
                        () -> health.points(dead, 0),
                        () -> health.ref(dead)))
                .allSatisfy(use -> assertRefused(use, "The entity 0x100000000 is not alive in 'test'"));
        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(
            longs = {Entities.NONE, 1, -1, Long.MIN_VALUE, Long.MAX_VALUE, 0x1_00000001L, 0x1_80000000L, 0x2_00000000L})
    void aMadeUpHandleIsNotAlive(long handle) {
        simulation.spawn(Soldier.class);

        assertThat(simulation.isAlive(handle)).isFalse();
    }

    @Test
    void idsCountSpawnsAndAreNeverReused() {
        simulation.despawn(simulation.spawn(Soldier.class));
        long second = simulation.spawn(Mover.class);

        assertThat(simulation.id(second)).isEqualTo("test-2");
        assertThat(simulation.find("test-2")).isEqualTo(second);
        assertThat(simulation.find("test-1")).isEqualTo(Entities.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1",
                "test-",
                "test-0",
                "test-01",
                "test-+1",
                "test--1",
                "other-1",
                "test-2",
                "test-99999999999999999999"
            })
    void anIdThatWasNotMintedFindsNothing(String id) {
        simulation.spawn(Soldier.class);

        assertThat(simulation.find(id)).isEqualTo(Entities.NONE);
    }

    @Test
    void aBulkSpawnGivesTheSameStateAsSingleSpawns() {
        long[] handles = new long[2500];
        simulation.spawn(Soldier.class, new Shield(1));
        simulation.spawnMany(Soldier.class, handles, new Shield(3));

        try (Simulation singly = Fixtures.builder().build()) {
            singly.spawn(Soldier.class, new Shield(1));
            assertThat(LongStream.range(0, 2500)
                            .map(_ -> singly.spawn(Soldier.class, new Shield(3)))
                            .toArray())
                    .isEqualTo(handles);
            assertThat(singly.stateHash()).isEqualTo(simulation.stateHash());
        }
    }

    @Test
    void boundViewsNeverAliasAndFollowTheirEntityWhenItsRowMoves() {
        long[] soldiers = Fixtures.soldiers(simulation, 3);
        HealthEditor health = simulation.access(HealthEditor.class);
        HealthView second = health.view(soldiers[1]);
        HealthRef third = health.ref(soldiers[2]);

        simulation.despawn(soldiers[0]);
        simulation.add(soldiers[1], new Frozen());
        third.points(20);

        assertThat(second.points()).isOne();
        assertThat(third.get()).isEqualTo(new Health(20));
        assertThat(simulation.get(soldiers[2], Health.class)).isEqualTo(new Health(20));
    }

    @Test
    void aBoundViewThrowsOnceItsEntityIsGone() {
        long soldier = simulation.spawn(Soldier.class);
        HealthRef health = simulation.access(HealthEditor.class).ref(soldier);
        simulation.despawn(soldier);
        simulation.spawn(Soldier.class);

        assertRefused(health::points, "is not alive");
        assertRefused(() -> health.points(1), "is not alive");
    }

    @Test
    void misuseNamesTheCulpritAndTheRemedy() {
        long soldier = simulation.spawn(Soldier.class);

        assertRefused(
                () -> simulation.get(soldier, Shield.class),
                "test-1, a Soldier, has no Shield. Check has(entity) first");
        assertRefused(() -> simulation.set(soldier, new Shield(1)), "has no Shield");
        assertRefused(() -> simulation.access(ShieldLookup.class).strength(soldier), "has no Shield");
        assertRefused(
                () -> simulation.remove(soldier, Health.class),
                "Cannot remove Health from a Soldier, because its class declares it.");
        assertRefused(() -> simulation.serial(Entities.NONE), "The handle is Entities.NONE.");
        assertRefused(() -> simulation.spawnMany(Soldier.class, -1), "Cannot spawn -1 entities");
        assertRefused(
                () -> simulation.spawn(Runnable.class),
                "Runnable is not among the entity classes [Mover, Soldier]. Add it");
        assertRefused(() -> simulation.add(soldier, new Score(0, 0, 0, 0)), "Score is not a record marked @Component");
        assertRefused(
                () -> simulation.resource(Score.class), "The simulation has no resource Score. Give its first value");
        assertRefused(() -> simulation.access(Accessor.class), "Accessor is not a generated Lookup, Editor or Ops");
        assertRefused(() -> simulation.query(Filter.with(String.class)), "Cannot filter by java.lang.String");
        assertThat(simulation.entityCount()).isOne();
    }

    @Test
    void despawningManyEqualsDespawningThemInTurnAndSkipsTheDead() {
        try (Simulation many = Fixtures.builder().build();
                Simulation single = Fixtures.builder().build()) {
            long[] soldiers = Fixtures.soldiers(many, 3000);
            Fixtures.soldiers(single, 3000);
            long[] victims = new Random(1)
                    .ints(1000, 0, 3000)
                    .mapToLong(i -> soldiers[i])
                    .toArray();
            victims[5] = Entities.NONE;

            long alive = Arrays.stream(victims, 0, 900).filter(single::despawn).count();

            assertThat(many.despawnMany(victims, 900)).isEqualTo(alive).isLessThan(900);
            assertThat(many.stateHash()).isEqualTo(single.stateHash());
            assertThat(many.despawnMany(victims, 900)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 500})
    void despawningManyOfSeveralClassesWithChildrenLeavesTheSameRowsAsInTurn(int runLength) {
        try (Simulation many = Fixtures.builder().build();
                Simulation single = Fixtures.builder().build()) {
            long[] all = families(many);
            families(single);
            Random random = new Random(runLength);
            while (many.entityCount() > all.length / 10) {
                long[] victims = IntStream.range(0, 1000)
                        .mapToLong(i -> all[2 * random.nextInt(all.length / 2) + i / runLength % 2])
                        .toArray();

                long alive = Arrays.stream(victims).filter(single::despawn).count();

                assertThat(many.despawnMany(victims, victims.length)).isEqualTo(alive);
                assertThat(many.stateHash()).isEqualTo(single.stateHash());
                assertThat(healths(many, all)).isEqualTo(healths(single, all));
            }
        }
    }

    /** Soldiers and movers by turns. One in fifty is a child of the one before. */
    private static long[] families(Simulation world) {
        long[] all = new long[8200];
        for (int i = 0; i < all.length; i++) {
            all[i] = world.spawn(i % 2 == 0 ? Soldier.class : Mover.class, new Health(i));
            if (i % 50 == 49) {
                world.setParent(all[i], all[i - 1]);
            }
        }
        return all;
    }

    private static List<Health> healths(Simulation world, long[] entities) {
        return Arrays.stream(entities)
                .filter(world::isAlive)
                .mapToObj(entity -> world.get(entity, Health.class))
                .toList();
    }

    @Test
    void filtersThatSelectAlikeAreEqual() {
        Filter filter = Filter.with(Health.class).without(Frozen.class, Shield.class);

        assertThat(Filter.with(Health.class).without(Shield.class, Frozen.class))
                .isEqualTo(filter)
                .hasSameHashCodeAs(filter);
        assertThat(List.of(Filter.with(Health.class), filter.changed(Health.class), filter.tagged("a")))
                .doesNotContain(filter);
    }

    @Test
    void aSpawnThatIsGivenOneComponentTwiceIsRefused() {
        try (Simulation twice = Fixtures.builder().build()) {
            Fixtures.assertRefused(() -> twice.spawn(Soldier.class, new Health(1), new Health(2)), "twice", "Health");
        }
    }
}
