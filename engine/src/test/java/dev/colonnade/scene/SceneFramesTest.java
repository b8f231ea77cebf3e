package dev.colonnade.scene;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Frame;
import dev.colonnade.render.InstanceBlock;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "simd {0}")
@ValueSource(booleans = {true, false})
class SceneFramesTest {
    private static final Mesh BOX = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE));
    private static final Mesh BALL = Mesh.of(Shapes.sphere(1), Material.of(Color.WHITE));
    private static final int X = 9;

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

    private final Scene scene = new Scene();
    private final SceneFrames frames;

    SceneFramesTest(boolean simd) {
        simulation = SceneFrames.withTransforms(Simulation.builder("scene")
                        .entityClasses(Thing.class, SpecialThing.class, Marker.class)
                        .systems(Drifting.class)
                        .simd(simd))
                .build();
        frames = new SceneFrames(scene, simulation);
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

        InstanceBlock block = onlyBlock();

        assertThat(block.count()).isEqualTo(37);
        for (int row = 0; row < 37; row++) {
            assertMatrix(block.current(), row, expected.get(row));
        }
    }

    @Test
    void aQuarterTurnAroundYFacesMinusX() {
        simulation.spawn(Thing.class, Rotation.aroundY((float) Math.PI / 2));

        assertMatrix(onlyBlock().current(), 0, new Matrix4f().rotationY((float) Math.PI / 2));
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
        assertThat(scene.meshes()).doesNotContain(BALL);
    }

    @Test
    void placedMeshesFillBlocksAndShareTheirMesh() {
        for (int i = 0; i <= InstanceBlock.ROWS; i++) {
            scene.place(BALL, new Matrix4f().translation(i, 0, 0).m10(0.5f));
        }

        Frame frame = frames.frame(0);

        assertThat(frame.meshes()).containsExactly(BOX, BALL);
        assertThat(frame.instances()).extracting(InstanceBlock::count).containsExactly(InstanceBlock.ROWS, 1);
        assertMatrix(
                frame.instances().getLast().previous(),
                0,
                new Matrix4f().translation(InstanceBlock.ROWS, 0, 0).m10(0.5f));
        assertThat(simulation.entityCount()).isZero();
    }

    private InstanceBlock onlyBlock() {
        List<InstanceBlock> blocks = frames.frame(0).instances();
        assertThat(blocks).hasSize(1);
        return blocks.getFirst();
    }

    private Mesh meshOfOnlyBlock() {
        return scene.meshes().get(onlyBlock().meshIndices().get(JAVA_INT, 0));
    }

    private List<Float> previousAndCurrentX() {
        InstanceBlock block = onlyBlock();
        return List.of(value(block.previous(), X, 0), value(block.current(), X, 0));
    }

    private static int countOf(Chunks chunks) {
        int[] count = {0};
        chunks.forEach(_ -> count[0]++);
        return count[0];
    }

    private static void assertMatrix(MemorySegment block, int row, Matrix4f expected) {
        for (int column = 0; column < InstanceBlock.TRANSFORM_COLUMNS; column++) {
            assertThat(value(block, column, row)).isCloseTo(expected.get(column / 3, column % 3), within(1e-5f));
        }
    }

    private static float value(MemorySegment block, int column, int row) {
        return block.get(JAVA_FLOAT, (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + 4L * row);
    }
}
