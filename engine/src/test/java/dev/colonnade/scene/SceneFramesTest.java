package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Tint;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.column.PreviousTransform;
import dev.colonnade.scene.internal.column.WorldTransform;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "simd {0}")
@ValueSource(booleans = {true, false})
class SceneFramesTest {
    private static final Mesh BOX = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE));
    private static final Mesh BALL = Mesh.of(Shapes.sphere(1), Material.of(Color.WHITE));

    @Component
    record Drift(float metresPerStep) {}

    @EntityClass
    interface Thing extends SceneEntity {}

    @EntityClass
    interface SpecialThing extends Thing {}

    @EntityClass
    interface Marker extends SceneEntity {}

    interface Drifting {
        @EachEntity
        @Schedule(late = true)
        static void drift(PositionRef position, DriftView drift) {
            position.x(position.x() + drift.metresPerStep());
        }
    }

    @AutoClose
    private final Simulation simulation;

    private final SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of(""))));
    private final SceneFrames frames;

    SceneFramesTest(boolean simd) {
        simulation = SceneSetup.addTo(
                        Simulation.builder("scene")
                                .entityClasses(Thing.class, SpecialThing.class, Marker.class)
                                .systems(Drifting.class)
                                .simd(simd),
                        scene)
                .build();
        frames = new SceneFrames(simulation);
        scene.draw(Thing.class, BOX);
    }

    @Test
    void aTransformIsScaleThenRotationThenPositionAlsoForQuaternionsOfAnyLength() {
        Random random = new Random(1);
        List<Matrix4f> expected = new ArrayList<>();
        for (int i = 0; i < 37; i++) {
            float[] v = new float[10];
            for (int k = 0; k < v.length; k++) {
                v[k] = random.nextFloat(-3, 3);
            }
            simulation.spawn(
                    Thing.class,
                    new Position(v[0], v[1], v[2]),
                    new Rotation(v[3], v[4], v[5], v[6]),
                    new Scale(v[7], v[8], v[9]));
            expected.add(new Matrix4f()
                    .translation(v[0], v[1], v[2])
                    .rotate(new Quaternionf(v[3], v[4], v[5], v[6]).normalize())
                    .scale(v[7], v[8], v[9]));
        }

        List<Drawn> drawn = drawn();

        assertThat(drawn).hasSize(37);
        for (int row = 0; row < 37; row++) {
            assertMatrix(drawn.get(row).current(), expected.get(row));
        }
    }

    @Test
    void aQuarterTurnAroundYFacesMinusX() {
        simulation.spawn(Thing.class, Rotation.aroundY((float) Math.PI / 2));

        assertMatrix(drawn().getFirst().current(), new Matrix4f().rotationY((float) Math.PI / 2));
    }

    @Test
    void eulerAnglesRollThenPitchThenYaw() {
        simulation.spawn(Thing.class, Rotation.euler(0.3f, -1.2f, 2));

        assertMatrix(
                drawn().getFirst().current(),
                new Matrix4f().rotateY(-1.2f).rotateX(0.3f).rotateZ(2));
    }

    @Test
    void aTeleportedFamilyIsNotInterpolatedAndItsNeighbourStillIs() {
        long parent = simulation.spawn(Thing.class, new Drift(1));
        simulation.setParent(simulation.spawn(SpecialThing.class, new Position(0.5f, 0, 0)), parent);
        simulation.spawn(Thing.class, new Drift(2));
        simulation.step();

        simulation.set(parent, new Position(100, 0, 0));
        simulation.set(parent, Teleport.NOW);
        simulation.step();
        assertThat(drawn())
                .extracting(Drawn::travel)
                .containsExactlyInAnyOrder(List.of(101f, 101f), List.of(101.5f, 101.5f), List.of(2f, 4f));

        simulation.step();
        assertThat(drawn()).extracting(Drawn::travel).contains(List.of(101f, 102f), List.of(101.5f, 102.5f));
        assertThat(simulation.service(WorldTransforms.class).drawnPosition(parent, 0.25f, new Vector3f()).x)
                .isEqualTo(101.25f);
    }

    @Test
    void aRollbackLeavesTheSameTwoStepsToInterpolate() {
        simulation.spawn(Thing.class, new Drift(2));
        History history = simulation.keepHistory(4);
        simulation.advance(4 * simulation.stepSeconds());

        history.rollBack(3);

        assertThat(previousAndCurrentX()).containsExactly(6f, 8f);
    }

    @Test
    void hidingAnEntityHidesItsDescendantsAndATintIsItsOwn() {
        long parent = simulation.spawn(Thing.class);
        long child = simulation.spawn(SpecialThing.class, new Tint(1, 0.5f, 0));
        simulation.spawn(Thing.class);
        simulation.setParent(child, parent);

        simulation.set(parent, new Visibility(false));
        assertThat(drawn()).extracting(Drawn::tint).containsExactly(Color.WHITE);

        simulation.setParent(child, Entities.NONE);
        assertThat(drawn()).extracting(Drawn::tint).containsExactlyInAnyOrder(Color.WHITE, new Color(1, 0.5f, 0));
    }

    @Test
    void aFrameHasTheLastTwoStepsEvenAfterTheGamesLateSystems() {
        simulation.spawn(Thing.class, new Drift(2));
        simulation.step();
        simulation.step();
        simulation.step();

        assertThat(previousAndCurrentX()).containsExactly(4f, 6f);
        assertThat(frames.frame(0.25f).interpolation()).isEqualTo(0.25f);
    }

    @Test
    void aNewEntityAppearsInPlaceWhetherOrNotAStepHasRun() {
        long first = simulation.spawn(Thing.class, new Position(5, 0, 0));
        assertThat(previousAndCurrentX()).containsExactly(5f, 5f);

        simulation.despawn(first);
        simulation.spawn(Thing.class, new Position(-7, 0, 0));
        simulation.step();
        assertThat(previousAndCurrentX()).containsExactly(-7f, -7f);
    }

    @Test
    void anEntityThatStopsStopsBeingInterpolatedAndThenCostsNothing() {
        long thing = simulation.spawn(Thing.class);
        simulation.step();
        simulation.set(thing, new Position(3, 0, 0));
        simulation.step();
        assertThat(previousAndCurrentX()).containsExactly(0f, 3f);
        simulation.step();
        assertThat(previousAndCurrentX()).containsExactly(3f, 3f);

        Chunks rewritten = simulation.chunks(Filter.with().changed(WorldTransform.class, PreviousTransform.class));
        assertThat(countOf(rewritten)).isOne();
        simulation.step();
        frames.frame(0);
        assertThat(countOf(rewritten)).isZero();
    }

    @Test
    void aClassIsDrawnWithItsOwnMeshOrItsParentsOrNotAtAll() {
        simulation.spawn(SpecialThing.class);
        simulation.spawn(Marker.class);
        assertThat(meshOfOnlyBlock()).isSameAs(BOX);

        scene.draw(SpecialThing.class, BALL);
        assertThat(meshOfOnlyBlock()).isSameAs(BALL);

        scene.draw(SpecialThing.class, BOX);
        assertThat(meshOfOnlyBlock()).isSameAs(BOX);
        assertThat(frames.frame(0).meshes()).doesNotContain(BALL);
    }

    @Test
    void placedMeshesFillBlocksAndShareTheirMesh() {
        for (int i = 0; i <= InstanceBlock.ROWS; i++) {
            scene.place(BALL, new Matrix4f().translation(i, 0, 0).m10(0.5f));
        }

        Frame frame = frames.frame(0);

        assertThat(frame.meshes()).containsExactly(BALL);
        assertThat(frame.instances()).extracting(InstanceBlock::count).containsExactly(InstanceBlock.ROWS, 1);
        assertMatrix(
                Drawn.in(frame).getLast().previous(),
                new Matrix4f().translation(InstanceBlock.ROWS, 0, 0).m10(0.5f));
        assertThat(simulation.entityCount()).isZero();
    }

    private List<Drawn> drawn() {
        return Drawn.in(frames.frame(0));
    }

    private Mesh meshOfOnlyBlock() {
        assertThat(frames.frame(0).instances()).hasSize(1);
        return drawn().getFirst().mesh();
    }

    private List<Float> previousAndCurrentX() {
        return drawn().getFirst().travel();
    }

    private static int countOf(Chunks chunks) {
        int[] count = {0};
        chunks.forEach(_ -> count[0]++);
        return count[0];
    }

    private static void assertMatrix(Matrix4f actual, Matrix4f expected) {
        assertThat(actual.get(new float[16])).containsExactly(expected.get(new float[16]), within(1e-5f));
    }
}
