package dev.colonnade.spawn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.area.Area;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.spawn.internal.SpawnSetup;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawnGroupTest {
    @State
    record Fate(int stepsLeft, boolean knewItsGroup) {}

    @Event("howl")
    record Howl() {}

    @Resource
    record Heard(int howls, int cleared) {}

    /** One that is given steps dies after them. */
    @Behavior
    static final class Living {
        @OnCreate
        void arrive(FateRef fate, @Nullable GroupMemberView member, HowlEmitter howl) {
            fate.knewItsGroup(member != null);
            howl.emit();
        }

        @OnUpdate
        void age(FateRef fate, Self self, GameRandom random) {
            if (fate.stepsLeft() > 0 && random.chance(0.7)) {
                fate.stepsLeft(fate.stepsLeft() - 1);
                if (fate.stepsLeft() == 0) {
                    self.despawn();
                }
            }
        }
    }

    @EntityClass(behaviors = Living.class, tags = "tame")
    interface Wolf extends SceneEntity {}

    interface Listening {
        @EachStep
        static void listen(HowlEvents howls, GroupClearedEvents cleared, HeardRef heard) {
            heard.howls(heard.howls() + howls.eventCount());
            heard.cleared(heard.cleared() + cleared.eventCount());
        }
    }

    private static final SpawnGroup RESTLESS = SpawnGroup.of("Wolf", 9)
            .with("stepsLeft", 4)
            .withArea(Area.circle(5))
            .withInterval(0.07)
            .withMaxConcurrent(4)
            .respawningAfter(0.5);

    @AutoClose
    private final Simulation simulation = build(1);

    private final GroupControlOps control = simulation.access(GroupControlOps.class);

    @Test
    void membersGetTheirStateTagsGroupAndAPlaceInTheTurnedArea() {
        Rotation turn = Rotation.aroundY((float) Math.PI / 2);
        SpawnGroup pack = SpawnGroup.of("Wolf", 200)
                .withArea(Area.box(10, 0, 2))
                .withTags("wild")
                .with("position", Map.of("y", 3));
        long group = simulation.spawn(GroupEntity.class, pack, new Position(100, 0, 0), turn);

        simulation.step();

        assertThat(control.alive(group)).isEqualTo(200);
        assertThat(LongStream.of(wolves()).boxed())
                .hasSize(200)
                .allSatisfy(wolf -> {
                    Position at = simulation.get(wolf, Position.class);
                    assertThat(at.x()).isBetween(98.99f, 101.01f);
                    assertThat(at.y()).isEqualTo(3);
                    assertThat(simulation.get(wolf, Rotation.class)).isEqualTo(turn);
                    assertThat(simulation.tags(wolf)).containsExactly("wild");
                    assertThat(simulation.get(wolf, GroupMember.class).group()).isEqualTo(group);
                    assertThat(simulation.get(wolf, Fate.class).knewItsGroup()).isTrue();
                })
                .anyMatch(wolf -> simulation.get(wolf, Position.class).z() > 4.5);
    }

    @Test
    void aCircleIsFilledToItsRimAndNoFarther() {
        add(SpawnGroup.of("Wolf", 500).withArea(Area.circle(2)));
        simulation.step();

        assertThat(LongStream.of(wolves())
                        .mapToObj(wolf -> simulation.get(wolf, Position.class))
                        .map(at -> Math.hypot(at.x(), at.z())))
                .allMatch(distance -> distance <= 2.0001)
                .anyMatch(distance -> distance > 1.95);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 1 1 1 2 2 2 3 3", "0.04, 1 3 6 8 10 10 10 10", "0, 10 10 10 10 10 10 10 10"})
    void theIntervalSpacesTheSpawns(double interval, String alive) {
        add(SpawnGroup.of("Wolf", 10).withInterval(interval));
        assertThat(aliveOver(8)).isEqualTo(alive);
    }

    @Test
    void aFullGroupWaitsAndSavesUpNoSpawns() {
        add(SpawnGroup.of("Wolf", 10).withInterval(0.2).withMaxConcurrent(2));
        assertThat(aliveOver(9)).isEqualTo("1 1 2 2 2 2 2 2 2");

        killAll();

        assertThat(aliveOver(5)).isEqualTo("0 1 1 2 2");
    }

    @Test
    void eachDeadMemberReturnsAfterItsOwnDelayAndTheGroupIsNeverCleared() {
        long group = add(SpawnGroup.of("Wolf", 2).respawningAfter(0.3));
        simulation.step();
        simulation.despawn(wolves()[0]);
        assertThat(aliveOver(2)).isEqualTo("1 1");
        killAll();

        assertThat(aliveOver(6)).isEqualTo("0 0 1 1 2 2");
        assertThat(simulation.get(group, GroupProgress.class)).isEqualTo(new GroupProgress(true, 4, 2, 2, false));
        assertThat(simulation.resource(Heard.class)).isEqualTo(new Heard(4, 0));
    }

    @Test
    void itStartsStopsTellsOnceThatItIsClearedAndCanRunAgain() {
        List<String> cleared = new ArrayList<>();
        simulation.bus().on(GroupClearedView.class, event -> cleared.add(event.group()));
        long group = simulation.spawn(new GroupEntitySpawn()
                .withId("pack")
                .spawnGroup(SpawnGroup.of("Wolf", 3).withInterval(0.1).stopped()));
        assertThat(aliveOver(2)).isEqualTo("0 0");
        control.start(group);
        assertThat(aliveOver(2)).isEqualTo("1 2");
        control.stop(group);
        killAll();
        assertThat(aliveOver(2)).isEqualTo("0 0");
        control.start(group);
        assertThat(aliveOver(2)).isEqualTo("1 1");
        assertThat(cleared).isEmpty();

        killAll();
        assertThat(aliveOver(3)).isEqualTo("0 0 0");
        assertThat(cleared).containsExactly("pack");
        assertThat(simulation.resource(Heard.class).cleared()).isEqualTo(1);

        control.start(group);
        assertThat(aliveOver(4)).isEqualTo("1 2 3 3");
        assertThat(control.defeated(group)).isEqualTo(3);
    }

    @Test
    void groupsCountOnlyTheirOwnAndMembersOutlastThem() {
        long one = add(SpawnGroup.of("Wolf", 3).withInterval(0.1));
        long other = add(SpawnGroup.of("Wolf", 5).withInterval(0.1));
        simulation.spawn(Wolf.class);
        aliveOver(6);
        assertThat(List.of(control.alive(one), control.alive(other))).containsExactly(3, 5);

        simulation.despawn(one);

        assertThat(aliveOver(1)).isEqualTo("9");
        assertThat(control.alive(other)).isEqualTo(5);
    }

    @Test
    void rollbackThreadsSavesAndSnapshotsAllGiveOneHash() {
        add(RESTLESS);
        aliveOver(31);
        Snapshot halfWay = simulation.snapshot();
        aliveOver(49);
        assertThat(simulation.resource(Heard.class).howls()).isGreaterThan(25);

        try (Simulation rolled = build(4);
                Simulation loaded = build(1);
                Simulation rebuilt = simulation.buildFromSnapshot(halfWay)) {
            rolled.spawn(GroupEntity.class, RESTLESS);
            AtomicInteger heard = new AtomicInteger();
            rolled.bus().on(HowlView.class, _ -> heard.incrementAndGet());
            History history = rolled.keepHistory(7);
            for (int step = 0; step < 80; step++) {
                rolled.step();
                history.rollBack(history.steps(), _ -> {});
            }
            loaded.load(halfWay.toSaved());
            for (int step = 0; step < 49; step++) {
                loaded.step();
                rebuilt.step();
            }

            assertThat(List.of(rolled.stateHash(), loaded.stateHash(), rebuilt.stateHash()))
                    .containsOnly(simulation.stateHash());
            assertThat(heard).hasValue(simulation.resource(Heard.class).howls());
        }
    }

    @Test
    void aGroupThatOnlyWaitsMakesNoGarbage() {
        add(SpawnGroup.of("Wolf", 100).respawningAfter(1e6));
        simulation.step();
        simulation.despawn(wolves()[0]);
        aliveOver(50);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();

        for (int step = 0; step < 5000; step++) {
            simulation.step();
        }

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 5000).isZero();
    }

    @Test
    void mistakesNameTheirCause() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SpawnGroup.of("Wolf", 0))
                .withMessage("A spawn group's 'count' must be from 1 to 1000000, not 0");
        assertThatThrownBy(() -> add(SpawnGroup.of("Wlof", 1))).hasMessageContaining("Did you mean 'Wolf'?");

        long group = add(SpawnGroup.of("Wolf", 1).with("fangs", 2));
        assertThatIllegalArgumentException()
                .isThrownBy(simulation::step)
                .withMessageContainingAll(simulation.id(group), "fangs");
    }

    private static Simulation build(int threads) {
        SimulationBuilder game = Simulation.builder("wood")
                .entityClasses(Wolf.class)
                .systems(Listening.class)
                .threads(threads)
                .stepSeconds(0.1);
        return SceneSetup.addTo(SpawnSetup.addTo(game), AssetRoots.folder(Path.of(".")))
                .build();
    }

    private long add(SpawnGroup group) {
        return simulation.spawn(GroupEntity.class, group);
    }

    private long[] wolves() {
        return simulation.query(Filter.with(Wolf.class)).toArray();
    }

    private void killAll() {
        LongStream.of(wolves()).forEach(simulation::despawn);
    }

    private String aliveOver(int steps) {
        List<String> counts = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            simulation.step();
            counts.add(String.valueOf(wolves().length));
        }
        return String.join(" ", counts);
    }
}
