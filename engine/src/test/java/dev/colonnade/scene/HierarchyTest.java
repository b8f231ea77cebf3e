package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Reads;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.internal.SceneReader;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.column.WorldTransform;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    @EntityClass
    interface Part extends SceneEntity {}

    @EntityClass
    interface Bolt extends SceneEntity {}

    @EntityClass
    interface Team {}

    @Component
    record Seen(float x) {}

    interface Looking {
        @EachEntity
        static void move(PositionRef position, SeenView seen) {
            position.x(position.x() + 1);
        }

        @EachEntity
        static void look(long entity, SeenRef seen, @Reads WorldTransforms world) {
            seen.x(world.position(entity, new Vector3f()).x);
        }
    }

    private final SimulationBuilder game = SceneSetup.addTo(
            Simulation.builder("tree").entityClasses(Part.class, Bolt.class, Team.class),
            AssetRoots.folder(Path.of("")));

    @AutoClose
    private final Simulation simulation = game.build();

    private final WorldTransforms world = simulation.service(WorldTransforms.class);
    private final Random random = new Random(5);

    @Test
    void worldTransformsFollowRandomMovesAdoptionsDespawnsAndRestores() {
        Snapshot earlier = simulation.snapshot();
        for (int round = 0; round < 400; round++) {
            long[] all = simulation.query(Filter.with()).toArray();
            long one = all.length == 0 ? Entities.NONE : all[random.nextInt(all.length)];
            switch (one == Entities.NONE ? 0 : random.nextInt(12)) {
                case 0, 1, 2 ->
                    simulation.setParent(
                            simulation.spawn(List.of(Part.class, Bolt.class, Part.class, Team.class)
                                    .get(round % 4)),
                            one);
                case 3, 4, 5, 6 -> scramble(one);
                case 7 -> simulation.setParent(one, Entities.NONE);
                case 8 -> simulation.setParent(one, isBelow(all[0], one) ? Entities.NONE : all[0]);
                case 9 -> simulation.despawn(simulation.firstChildOf(one));
                case 10 -> simulation.snapshot(earlier);
                default -> simulation.restore(earlier);
            }
            simulation
                    .query(Filter.with(SceneEntity.class))
                    .forEach(entity -> assertThat(
                                    world.matrix(entity, new Matrix4f()).get(new float[16]))
                            .containsExactly(expected(entity).get(new float[16]), within(1e-3f)));
        }
        assertThat(simulation.entityCount()).isGreaterThan(10);
    }

    @Test
    void aChainTenThousandDeepIsPlacedMovedAndDespawned() {
        long root = simulation.spawn(Part.class);
        long tip = root;
        for (int depth = 0; depth < 10_000; depth++) {
            tip = simulation.spawn(
                    new PartSpawn().position(new Position(1, 0, 0)).withParent(tip));
        }
        assertThat(world.position(tip, new Vector3f())).isEqualTo(new Vector3f(10_000, 0, 0));

        simulation.set(root, new Scale(-2, 1, 1));
        assertThat(world.position(tip, new Vector3f())).isEqualTo(new Vector3f(-20_000, 0, 0));

        simulation.despawn(root);
        assertThat(world.has(tip)).isFalse();
    }

    @Test
    void onlyTheChunksOfWhatMovedAndOfItsDescendantsAreComputed() {
        long[] parts = new long[5 * 1024];
        long[] bolts = new long[5 * 1024];
        simulation.spawnMany(Part.class, parts);
        simulation.spawnMany(Bolt.class, bolts);
        for (int i = 0; i < parts.length; i++) {
            simulation.setParent(bolts[i], parts[i]);
        }
        Chunks computed = simulation.chunks(Filter.with().changed(WorldTransform.class));
        assertThat(world.has(bolts[0])).isTrue();
        computed.forEach(_ -> {});

        simulation.set(parts[2000], new Position(0, 3, 0));
        assertThat(world.position(bolts[2000], new Vector3f()).y).isEqualTo(3);

        List<Class<?>> classes = new ArrayList<>();
        computed.forEach(chunk -> classes.add(chunk.entityClass()));
        assertThat(classes).containsExactly(Bolt.class, Part.class);
    }

    @Test
    void aPositionThatIsNotANumberOrHugeSpoilsOnlyItsFamilyAndOnlyWhileItLasts() {
        long parent = simulation.spawn(Part.class, new Position(Float.NaN, Float.MAX_VALUE, 0));
        long child = simulation.spawn(
                new PartSpawn().position(new Position(1, Float.MAX_VALUE, 0)).withParent(parent));
        long other = simulation.spawn(Part.class, new Position(4, 0, 0));

        assertThat(world.position(child, new Vector3f()).isFinite()).isFalse();
        assertThat(world.position(other, new Vector3f()).x).isEqualTo(4);
        simulation.set(parent, new Position(2, 0, 0));
        assertThat(world.position(child, new Vector3f())).isEqualTo(new Vector3f(3, Float.MAX_VALUE, 0));
    }

    @Test
    void aSystemReadsTheTransformsOfTheStepsStartWhetherOrNotFramesAreDrawn() {
        for (boolean draws : new boolean[] {false, true}) {
            try (Simulation looking = game.copy().systems(Looking.class).build()) {
                Runnable draw = draws ? drawer(new SceneFrames(looking)) : () -> {};
                long parent = looking.spawn(Part.class);
                long child = looking.spawn(Part.class, new Seen(0));
                looking.setParent(child, parent);
                looking.step();
                looking.set(parent, new Position(10, 0, 0));
                draw.run();
                looking.step();

                assertThat(looking.get(child, Seen.class).x()).isEqualTo(11);
            }
        }
    }

    @Test
    void nothingIsComputedWhileNobodyDrawsOrAsks() {
        long part = simulation.spawn(Part.class, new Position(1, 0, 0));
        simulation.step();

        assertThat(simulation.get(part, WorldTransform.class).matrix().tx()).isZero();
    }

    @Test
    void anEntityWithNoPlaceIsNamed() {
        long team = simulation.spawn(Team.class);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.position(team, new Vector3f()))
                .withMessageContainingAll("tree-1", "no SceneEntity");
    }

    @Test
    void aReaderLearnsOfEachKindOfChangeOnce() {
        SceneReader reader = new SceneReader(simulation);
        long part = simulation.spawn(Part.class);
        simulation.spawn(Bolt.class);
        List<Runnable> changes = List.of(
                () -> simulation.set(part, new Position(1, 0, 0)),
                () -> simulation.set(part, new Visibility(false)),
                () -> Scene.of(simulation).draw(Bolt.class, MeshConfig.of("box")),
                () -> simulation.restore(simulation.snapshot()),
                () -> simulation.despawn(part));

        for (Runnable change : changes) {
            reader.forEach(_ -> {});
            simulation.step();
            assertThat(reader.hasChanged()).isFalse();
            change.run();
            assertThat(reader.hasChanged()).isTrue();
        }
    }

    private static Runnable drawer(SceneFrames frames) {
        return () -> frames.frame(0);
    }

    private void scramble(long entity) {
        if (world.has(entity)) {
            simulation.set(
                    entity,
                    switch (random.nextInt(3)) {
                        case 0 -> new Position(random.nextFloat(), random.nextFloat(), random.nextFloat());
                        case 1 -> new Rotation(random.nextFloat(), random.nextFloat(), random.nextFloat(), 1);
                        default -> new Scale(random.nextFloat(-1.2f, 1.2f), random.nextFloat(0.5f, 1.2f), 1);
                    });
        }
    }

    private boolean isBelow(long entity, long ancestor) {
        return entity != Entities.NONE && (entity == ancestor || isBelow(simulation.parentOf(entity), ancestor));
    }

    private Matrix4f expected(long entity) {
        if (!simulation.has(entity, Position.class)) {
            return new Matrix4f();
        }
        Position p = simulation.get(entity, Position.class);
        Rotation r = simulation.get(entity, Rotation.class);
        Scale s = simulation.get(entity, Scale.class);
        return expected(simulation.parentOf(entity))
                .translate(p.x(), p.y(), p.z())
                .rotate(new Quaternionf(r.x(), r.y(), r.z(), r.w()).normalize())
                .scale(s.x(), s.y(), s.z());
    }
}
