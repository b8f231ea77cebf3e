package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Reads;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.TouchScreen;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.EntityChanges;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** The examples of the manual's page on embedding that the modules under {@code examples} lack. */
class EmbeddingPageTest {
    @EntityClass
    interface Bee extends SceneEntity {}

    interface Flying {
        @EachEntity
        static void fly(PositionRef position, @Reads Actions actions) {
            position.x(position.x() + 8 * actions.value("right"));
        }
    }

    private final SimulationBuilder game = Simulation.builder("hive")
            .entityClasses(Bee.class)
            .systems(Flying.class)
            .stepSeconds(1);

    @Test
    void aHostFeedsInputAndReadsTransforms() {
        try (Engine engine = Engine.builder(game).display(Display.NONE).open()) {
            long bee = engine.simulation().spawn(Bee.class);
            Matrix4f matrix = new Matrix4f();
            long[] bees = {bee};
            FloatBuffer instances = FloatBuffer.allocate(16);

            TouchScreen screen = new TouchScreen(engine.input());
            TouchScreen.Stick stick = screen.stick("move", (x, y) -> x < 400, 60);
            engine.input()
                    .bind(
                            Binding.value("right", stick.x()),
                            Binding.trigger("jump", screen.button("jump", (x, y) -> y > 500)));

            screen.touch(0, 100, 300);
            screen.touch(0, 130, 300);
            for (double seconds : new double[] {0.5, 1}) {
                engine.frame(seconds);
                WorldTransforms transforms = engine.simulation().service(WorldTransforms.class);
                transforms.drawnMatrix(bee, engine.interpolation(), matrix);
                transforms.drawnMatrices(bees, bees.length, engine.interpolation(), instances.clear());
            }

            assertThat(matrix.m30()).isEqualTo(2);
            assertThat(instances.get(12)).isEqualTo(2);
        }
    }

    @Test
    void aHostLendsItsPoolAndReadsChangesAndColumns() {
        Map<Long, String> labels = new HashMap<>();
        ByteBuffer uploaded = ByteBuffer.allocate(8).order(ByteOrder.nativeOrder());
        Consumer<ByteBuffer> upload = uploaded::put;

        game.workerPool(ForkJoinPool.commonPool()).threads(4);
        try (Engine engine = Engine.builder(game).display(Display.NONE).open()) {
            Simulation simulation = engine.simulation();
            simulation.spawnMany(Bee.class, 2, new Position(0, 7, 0));

            EntityChanges changes = new EntityChanges(Filter.with(Bee.class));
            changes.poll(
                    simulation, went -> labels.remove(went), appeared -> labels.put(appeared, simulation.id(appeared)));

            Chunks moved = simulation.chunks(Filter.with(Bee.class).changed(Position.class));
            moved.forEach(chunk -> upload.accept(chunk.buffer(Position.class, "y")));
        }

        assertThat(labels.values()).containsExactlyInAnyOrder("hive-1", "hive-2");
        assertThat(List.of(uploaded.getFloat(0), uploaded.getFloat(4))).containsOnly(7f);
    }
}
