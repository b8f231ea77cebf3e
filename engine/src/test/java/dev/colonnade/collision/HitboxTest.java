package dev.colonnade.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HitboxTest {

    @Component
    record Glide(float x, float y, float z) {}

    @State
    record Bruises(int bruises) {}

    @Behavior
    static final class Bruising {
        @OnEvent
        void bruise(CollisionStartView start, BruisesRef state) {
            state.bruises(state.bruises() + 1);
        }
    }

    @EntityClass(
            behaviors = {Hitbox.class, Bruising.class},
            components = Glide.class)
    interface Crate extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    @EntityClass(behaviors = Hitbox.class)
    interface Aura extends SceneEntity {}

    @EntityClass
    interface Prop extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    @EntityClass(behaviors = Hitbox.class)
    interface Idea {}

    interface Asking {
        @EachStep
        static void ask(@With(Crate.class) Query crates, @Reads Hitboxes hitboxes, BruisesEditor bruises) {
            bruises.bruises(crates.get(0), hitboxes.areTouching(crates.get(0), crates.get(1)) ? 100 : 0);
        }
    }

    interface Gliding {
        @EachEntity
        static void glide(GlideView glide, PositionRef position) {
            position.x(position.x() + glide.x());
            position.y(position.y() + glide.y());
            position.z(position.z() + glide.z());
        }
    }

    private final List<String> heard = new ArrayList<>();
    private final List<CollisionEvents.CollisionStart> starts = new ArrayList<>();

    @AutoClose
    private final Simulation simulation = build(1);

    @BeforeEach
    void listen() {
        simulation.bus().trace("collision:*", event -> {
            if (event instanceof CollisionStartView start) {
                starts.add(start.get());
                heard.add(start.entityId() + " meets " + start.otherId());
            } else if (event instanceof CollisionEndView end) {
                heard.add(end.entityId() + " leaves " + end.otherId());
            }
        });
    }

    @Test
    void twoTouchFromTheirStartToTheirEndAlsoAfterARestore() {
        Hitboxes hitboxes = simulation.service(Hitboxes.class);
        long one = simulation.spawn(Crate.class);
        long silent = simulation.spawn(Crate.class, new Collision(0, Collision.ALL_LAYERS, false));
        long far = simulation.spawn(Crate.class, new Position(9, 0, 0));
        step(simulation, 2);
        assertThat(hitboxes.areTouching(one, silent)).isTrue();
        assertThat(hitboxes.areTouching(silent, one)).isTrue();
        assertThat(hitboxes.areTouching(one, far)).isFalse();
        var touching = simulation.snapshot();

        simulation.set(silent, new Position(-9, 0, 0));
        step(simulation, 1);
        assertThat(hitboxes.areTouching(one, silent)).isFalse();

        simulation.restore(touching);
        assertThat(hitboxes.areTouching(one, silent)).isTrue();
        simulation.despawn(silent);
        assertThat(hitboxes.areTouching(one, silent)).isFalse();
    }

    @Test
    void aSystemCanAskWhoTouches() {
        SimulationBuilder game =
                Simulation.builder("h").entityClasses(Crate.class).systems(Asking.class);
        try (Simulation asked = Hitboxes.addTo(SceneSetup.addTo(game, AssetRoots.folder(Path.of(""))))
                .build()) {
            long one = asked.spawn(Crate.class);
            long other = asked.spawn(Crate.class);
            step(asked, 4);
            assertThat(asked.get(one, Bruises.class).bruises()).isEqualTo(100);

            asked.set(other, new Position(9, 0, 0));
            step(asked, 2);
            assertThat(asked.get(one, Bruises.class).bruises()).isZero();
        }
    }

    @Test
    void anIntangibleOneLeavesAndComesBack() {
        simulation.spawn(Crate.class);
        long ghost = simulation.spawn(Crate.class);
        step(simulation, 2);
        heard.clear();
        simulation.add(ghost, new Intangible());
        step(simulation, 2);
        simulation.remove(ghost, Intangible.class);
        step(simulation, 2);

        assertThat(heard).containsExactly("h-1 leaves h-2", "h-2 leaves h-1", "h-1 meets h-2", "h-2 meets h-1");
    }

    @Test
    void oneThatPassesThroughAnotherStartsAndEndsOnceOnEachSide() {
        long still = simulation.spawn(Crate.class);
        long moving = simulation.spawn(Crate.class, new Position(-2, 0.5f, 0), new Glide(0.25f, 0, 0));
        long far = simulation.spawn(Crate.class, new Position(0, 9, 0));

        step(simulation, 30);

        Vector3 point = new Vector3(-0.375f, 0.25f, 0);
        assertThat(starts)
                .containsExactly(
                        new CollisionEvents.CollisionStart(still, moving, "h-1", "h-2", point, new Vector3(1, 0, 0), 0),
                        new CollisionEvents.CollisionStart(
                                moving, still, "h-2", "h-1", point, new Vector3(-1, 0, 0), 0));
        assertThat(heard).endsWith("h-1 leaves h-2", "h-2 leaves h-1").hasSize(4);
        assertThat(List.of(still, moving, far))
                .extracting(entity -> simulation.get(entity, Bruises.class).bruises())
                .containsExactly(1, 1, 0);
    }

    @Test
    void aMeshsBoxTurnsAndScalesWithItsParentAndAGivenSizeDoesNot() {
        long parent = simulation.spawn(Prop.class, Rotation.aroundY((float) Math.PI / 2), new Scale(10, 1, 1));
        simulation.setParent(simulation.spawn(Crate.class), parent);
        simulation.spawn(Aura.class, new Position(0, 0, 5), new HitboxSize(1, 1, 1));
        simulation.spawn(Aura.class, new Position(3, 0, 0), new HitboxSize(1, 1, 1), new Scale(9, 9, 9));
        simulation.spawn(Aura.class);

        step(simulation, 1);

        assertThat(heard).containsExactly("h-2 meets h-3", "h-3 meets h-2");
    }

    @Test
    void masksAndTheWishForEventsCountWhenTheyChange() {
        long one = simulation.spawn(Crate.class, new Collision(3, Collision.maskOf(4), true));
        long other = simulation.spawn(Crate.class, new Collision(4, Collision.maskOf(5), false));
        step(simulation, 2);
        assertThat(heard).isEmpty();

        simulation.set(other, new Collision(4, Collision.maskOf(3), false));
        step(simulation, 2);
        simulation.set(other, new Collision(4, Collision.maskOf(3), true));
        step(simulation, 2);
        simulation.set(one, new Collision(2, Collision.maskOf(4), true));
        step(simulation, 2);

        assertThat(heard).containsExactly("h-1 meets h-2", "h-2 meets h-1", "h-1 leaves h-2", "h-2 leaves h-1");
    }

    @Test
    void aDespawnGivesOneEndThatNamesTheDeadThoughItsSlotIsReused() {
        simulation.spawn(Crate.class);
        long doomed = simulation.spawn("Crate", Map.of(), "old crate");
        int slot = simulation.slotOf(doomed);
        step(simulation, 1);
        heard.clear();

        simulation.despawn(doomed);
        assertThat(simulation.slotOf(simulation.spawn(Crate.class))).isEqualTo(slot);
        step(simulation, 3);

        assertThat(heard).containsExactly("h-1 leaves old crate", "h-1 meets h-3", "h-3 meets h-1");
    }

    @Test
    void eventsMatchAPlainModelOfEveryPairInTheirOrder() {
        scatter(simulation, 300, 12);
        List<String> touching = new ArrayList<>();
        Random random = new Random(2);
        int events = 0;
        for (int step = 0; step < 40; step++) {
            long[] all = simulation.query(Filter.with(Crate.class)).toArray();
            String dead = simulation.id(all[step]);
            simulation.despawn(all[step]);
            spawnAtRandom(simulation, random, 12);
            List<String> now = everyPair();
            List<String> expected = new ArrayList<>();
            touching.stream()
                    .filter(side -> !now.contains(side) && !side.startsWith(dead + " "))
                    .forEach(side -> expected.add(side.replace("meets", "leaves")));
            touching.retainAll(now);
            now.removeAll(touching);
            touching.addAll(now);
            expected.addAll(now);
            heard.clear();

            simulation.step();

            assertThat(heard).isEqualTo(expected);
            events += heard.size();
        }
        assertThat(events).isGreaterThan(1000);
    }

    @Test
    void threadsRollbacksAndSavesNeitherRepeatNorLoseAnEvent() {
        try (Simulation straight = build(1);
                Simulation rolled = build(4);
                Simulation loaded = build(1)) {
            scatter(straight, 10_000, 60);
            scatter(rolled, 10_000, 60);
            History history = rolled.keepHistory(3);
            for (int step = 0; step < 8; step++) {
                straight.step();
                rolled.step();
                history.rollBack(history.steps());
            }
            assertThat(rolled.stateHash()).isEqualTo(straight.stateHash());

            loaded.load(rolled.snapshot().toSaved());
            step(loaded, 4);
            step(straight, 4);

            assertThat(loaded.stateHash()).isEqualTo(straight.stateHash());
            assertThat(loaded.get(loaded.find("h-1"), Bruises.class).bruises()).isGreaterThan(100);
        }
    }

    @Test
    void stepsInWhichNothingStartsOrEndsMakeNoGarbage() {
        for (int i = 0; i < 200; i++) {
            simulation.spawn(Crate.class, new Position(0.75f * i, 0, 0), new Glide(0, 0.01f, 0));
        }
        step(simulation, 200);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        step(simulation, 200);

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 200).isLessThan(16);
        assertThat(heard).hasSize(2 * 199);
    }

    @Test
    void badValuesAreRefusedWithTheEntitysId() {
        assertThatThrownBy(() -> simulation.spawn(Crate.class, new HitboxSize(1, 0, 1)))
                .hasStackTraceContaining("The hitbox of h-1, a Crate, is refused: hitboxWidth");
        assertThatThrownBy(() -> simulation.spawn(Crate.class, new Collision(16, 0, true)))
                .hasStackTraceContaining("is refused: collisionLayer must be from 0 to 15, not 16");
        assertThatThrownBy(() -> simulation.spawn(Idea.class)).hasStackTraceContaining("extend SceneEntity");
    }

    @Test
    void aBadValueWrittenLaterStopsTheStepUntilItIsPutRight() {
        simulation.spawn(Crate.class);
        long crate = simulation.spawn(Crate.class, new HitboxSize(1, 1, 1));
        simulation.set(crate, new HitboxSize(1, Float.NaN, 1));

        assertThatThrownBy(simulation::step).hasMessageContainingAll("h-2", "(1.0, NaN, 1.0)");
        assertThatThrownBy(simulation::step).hasMessageContaining("h-2");

        simulation.set(crate, new HitboxSize(1, 1, 1));
        simulation.step();
        assertThat(heard).hasSize(2);
    }

    @Test
    void aHeapIsRefusedUnlessItsMembersIgnoreOneAnother() {
        simulation.spawnMany(Crate.class, 50_000, new Collision(1, Collision.maskOf(0), true));
        simulation.step();
        assertThat(heard).isEmpty();

        simulation.spawnMany(Crate.class, 2000, new Position(9, 0, 0));
        assertThatThrownBy(simulation::step).hasMessageContaining("More than 1000000 pairs of hitboxes overlap");
    }

    @Test
    void theyNeedASceneFirst() {
        SimulationBuilder early = Hitboxes.addTo(Simulation.builder("h"));

        assertThatThrownBy(early::build).hasMessageContaining("needs the service WorldTransforms");
        assertThatThrownBy(SceneSetup.addTo(early, AssetRoots.folder(Path.of("")))::build)
                .hasMessageContaining("after the scene");
    }

    @Test
    void anEnginesSimulationHasThem() {
        try (Engine engine = Engine.builder(Simulation.builder("e").entityClasses(Crate.class))
                .display(Display.NONE)
                .open()) {
            long crate = engine.simulation().spawn(Crate.class);
            engine.simulation().spawn(Crate.class);
            engine.fixedFrame();
            assertThat(engine.simulation().get(crate, Bruises.class).bruises()).isOne();
        }
    }

    private List<String> everyPair() {
        long[] all =
                simulation.query(Filter.with(Crate.class)).sortBySpawnOrder().toArray();
        List<String> sides = new ArrayList<>();
        for (int i = 0; i < all.length; i++) {
            for (int j = i + 1; j < all.length; j++) {
                if (collide(all[i], all[j])) {
                    addSide(sides, all[i], all[j]);
                    addSide(sides, all[j], all[i]);
                }
            }
        }
        return sides;
    }

    private void addSide(List<String> sides, long entity, long other) {
        if (simulation.get(entity, Collision.class).reportsCollisions()) {
            sides.add(simulation.id(entity) + " meets " + simulation.id(other));
        }
    }

    private boolean collide(long one, long other) {
        Position a = simulation.get(one, Position.class);
        Position b = simulation.get(other, Position.class);
        HitboxSize s = simulation.get(one, HitboxSize.class);
        HitboxSize t = simulation.get(other, HitboxSize.class);
        Collision c = simulation.get(one, Collision.class);
        Collision d = simulation.get(other, Collision.class);
        return 2 * Math.abs(a.x() - b.x()) < s.hitboxWidth() + t.hitboxWidth()
                && 2 * Math.abs(a.y() - b.y()) < s.hitboxHeight() + t.hitboxHeight()
                && 2 * Math.abs(a.z() - b.z()) < s.hitboxDepth() + t.hitboxDepth()
                && CollisionLayers.collide(
                        c.collisionLayer(), c.collisionMask(), d.collisionLayer(), d.collisionMask());
    }

    /** A huge floor, and then small boxes. */
    private static void scatter(Simulation world, int count, int side) {
        Random random = new Random(1);
        world.spawn(Crate.class, new HitboxSize(1e5f, 4, 1e5f));
        for (int i = 0; i < count; i++) {
            spawnAtRandom(world, random, side);
        }
    }

    /** In eighths, which add up exactly, so that many faces only just touch. */
    private static void spawnAtRandom(Simulation world, Random random, int side) {
        world.spawn(
                Crate.class,
                new Position(eighths(random, 0, side), eighths(random, 0, side), eighths(random, 0, side)),
                new Glide(eighths(random, -1, 1) / 4, eighths(random, -1, 1) / 4, 0),
                new HitboxSize(eighths(random, 1, 3), eighths(random, 1, 2), 1),
                new Collision(random.nextInt(3), random.nextInt(1, 8), random.nextInt(4) > 0));
    }

    private static float eighths(Random random, int from, int to) {
        return random.nextInt(8 * from, 8 * to + 1) / 8f;
    }

    private static Simulation build(int threads) {
        SimulationBuilder game = Simulation.builder("h")
                .entityClasses(Crate.class, Aura.class, Prop.class, Idea.class)
                .systems(Gliding.class)
                .threads(threads);
        return Hitboxes.addTo(SceneSetup.addTo(game, AssetRoots.folder(Path.of(""))))
                .build();
    }

    private static void step(Simulation world, int steps) {
        for (int i = 0; i < steps; i++) {
            world.step();
        }
    }
}
