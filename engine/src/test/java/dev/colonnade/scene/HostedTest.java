package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.animation.Bones;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.With;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.WindowResizedView;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.scene.host.HostScene;
import dev.colonnade.scene.host.SceneMirror;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An engine inside a host that owns the loop and draws for itself. */
class HostedTest {
    private static final double STEP = 0.125;
    private static final Mesh BOX = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE));
    private static final Mesh BALL = Mesh.of(Shapes.sphere(1, 8), Material.of(Color.WHITE));

    @EntityClass
    interface Cart extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(BOX);
    }

    @EntityClass
    interface Post extends SceneEntity {
        MeshConfig MESH = MeshConfig.of(BALL);
    }

    interface Driving {
        @EachEntity
        @With(Cart.class)
        static void drive(PositionRef position) {
            position.x(position.x() + 8);
        }
    }

    /** One of the host's nodes. */
    private static final class Node {
        final Matrix4f world = new Matrix4f();
        Mesh mesh;
        String id;
        int moves;
    }

    private final class Host implements HostScene<Mesh, Node> {
        @Override
        public Mesh load(Mesh mesh) {
            beforeLoad.accept(mesh);
            models.add(mesh);
            return mesh;
        }

        @Override
        public void unload(Mesh model) {
            assertThat(nodes).noneMatch(node -> node.mesh.equals(model));
            assertThat(models.remove(model)).isTrue();
        }

        @Override
        public Node add(Mesh model, long entity) {
            Node node = new Node();
            node.mesh = model;
            node.id = entity == Entities.NONE ? "scenery" : engine.simulation().id(entity);
            nodes.add(node);
            return node;
        }

        @Override
        public void move(Node node, Matrix4fc world) {
            node.world.set(world);
            node.moves++;
        }

        @Override
        public void remove(Node node) {
            assertThat(nodes.remove(node)).isTrue();
        }
    }

    private final List<Node> nodes = new ArrayList<>();
    private final List<Mesh> models = new ArrayList<>();
    private final SceneMirror<Mesh, Node> mirror = new SceneMirror<>(new Host());

    private Consumer<Mesh> beforeLoad = _ -> {};

    @TempDir
    Path folder;

    private Engine engine;
    private Simulation simulation;
    private WorldTransforms transforms;

    @BeforeEach
    void open() {
        // Vector code makes garbage until it has been compiled.
        SimulationBuilder game = Simulation.builder("road")
                .simd(false)
                .stepSeconds(STEP)
                .entityClasses(Cart.class, Post.class)
                .systems(Driving.class);
        engine = Engine.builder(game)
                .display(Display.NONE)
                .assets(AssetRoots.folder(folder))
                .largeWorldRendering(true)
                .open();
        simulation = engine.simulation();
        transforms = simulation.service(WorldTransforms.class);
    }

    @AfterEach
    void closeWhichLeavesTheHostNothing() {
        engine.close();
        mirror.close();
        assertThat(nodes).isEmpty();
        assertThat(models).isEmpty();
    }

    @Test
    void transformsAreInterpolatedOnceAHostAsksForThem() {
        long cart = simulation.spawn(Cart.class, new Position(100, 0, 0));
        engine.frame(STEP);
        assertThat(transforms.position(cart, new Vector3f()).x).isEqualTo(108);
        assertThat(transforms.drawnPosition(cart, 0.5f, new Vector3f()).x).isEqualTo(108);

        engine.frame(1.25 * STEP);

        assertThat(transforms
                        .drawnMatrix(cart, engine.interpolation(), new Matrix4f())
                        .m30())
                .isEqualTo(110);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void aTurnKeepsItsSizeOnTheWay(float mirrored) {
        long post = simulation.spawn(Post.class, new Scale(2 * mirrored, 3, 4), Rotation.aroundY(3));
        frame(0);
        engine.frame(STEP);
        simulation.set(post, Rotation.aroundY(5));

        Matrix4f drawn = transforms.drawnMatrix(post, 0.25f, new Matrix4f());

        assertThat(drawn.equals(new Matrix4f().rotationY(3.5f).scale(2 * mirrored, 3, 4), 1e-4f))
                .as("%s", drawn)
                .isTrue();
    }

    @Test
    void whatGrowsFromNothingHasNoNaN() {
        long post = simulation.spawn(Post.class, new Scale(0, 0, 0));
        frame(0);
        engine.frame(STEP);
        simulation.set(post, new Scale(2, 2, 2));

        assertThat(transforms.drawnMatrix(post, 0.5f, new Matrix4f()).equals(new Matrix4f(), 1e-6f))
                .isTrue();
    }

    @Test
    void matricesComeInBulkAndAFrameMakesNoGarbage() {
        long[] carts = {simulation.spawn(Cart.class), simulation.spawn(Cart.class)};
        FloatBuffer matrices = FloatBuffer.allocate(32);
        simulation.despawn(carts[0]);
        engine.scene().place(BALL, new Matrix4f());
        frame(0.5 * STEP);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int step = 0; step < 10; step++) {
            engine.frame(STEP);
            simulation.set(carts[1], Rotation.aroundY(step));
            long before = threads.getCurrentThreadAllocatedBytes();
            mirror.update(simulation, engine.interpolation());
            transforms.drawnMatrices(carts, 2, engine.interpolation(), matrices.clear());
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
        assertThat(Arrays.copyOf(matrices.array(), 16)).containsOnly(0);
        assertThat(matrices.get(16 + 12)).isEqualTo(76);
        assertThat(Arrays.copyOfRange(matrices.array(), 16, 32))
                .containsExactly(nodes.getFirst().world.get(new float[16]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> transforms.drawnMatrices(carts, 2, 1, matrices))
                .withMessageContaining("32 floats");
    }

    @Test
    void nodesFollowEntitiesShareModelsAndAreLeftAloneAtRest() {
        long cart = simulation.spawn(Cart.class);
        long rider = simulation.spawn(Post.class, new Position(1, 0, 0));
        simulation.setParent(rider, cart);
        simulation.spawn(Post.class, new Position(-5, 0, 0));
        frame(0);

        assertThat(frame(1.25 * STEP)).containsExactlyInAnyOrder("road-1 at 2", "road-2 at 3", "road-3 at -5");
        assertThat(frame(0.25 * STEP)).containsExactlyInAnyOrder("road-1 at 4", "road-2 at 5", "road-3 at -5");
        assertThat(models).hasSize(2);

        simulation.set(cart, new Visibility(false));
        assertThat(frame(0)).containsExactly("road-3 at -5");
        assertThat(models).hasSize(1);
        assertThat(nodes.getFirst().moves).isEqualTo(1);

        engine.scene().draw(Post.class, BOX);
        frame(0);
        assertThat(nodes).singleElement().matches(node -> node.mesh.parts().equals(BOX.parts()));
    }

    @Test
    void nodesFollowARestoreThatGivesAHandleToAnotherEntity() {
        simulation.spawn(Post.class);
        Snapshot before = simulation.snapshot();
        simulation.spawn(Cart.class, new Position(3, 0, 0));
        frame(0);
        Node kept = nodes.stream()
                .filter(node -> node.id.equals("road-1"))
                .findFirst()
                .orElseThrow();

        simulation.restore(before);
        simulation.spawn(Post.class, new Position(7, 0, 0));

        assertThat(frame(0)).containsExactly("road-1 at 0", "road-2 at 7");
        assertThat(nodes).contains(kept).allMatch(node -> node.mesh.parts().equals(BALL.parts()));
    }

    @Test
    @Timeout(60)
    void aMeshThatLoadsLateIsAddedWhenItIsThere() {
        CompletableFuture<Mesh> slow = new CompletableFuture<>();
        engine.scene().draw(Post.class, _ -> slow.join());
        simulation.spawn(Post.class);
        assertThat(frame(0)).isEmpty();
        assertThat(frame(0)).isEmpty();

        slow.complete(BOX);
        while (nodes.isEmpty()) {
            frame(0);
        }
    }

    @Test
    void placedMeshesAreFollowedAlsoWhenTheOriginShifts() {
        PlacedMesh first = engine.scene().place(BOX, new Matrix4f().translation(1, 0, 0));
        PlacedMesh second = engine.scene().place(BALL, new Matrix4f().translation(2, 0, 0));
        assertThat(frame(0)).containsExactly("scenery at 1", "scenery at 2");

        first.remove();
        second.move(new Matrix4f().translation(2050, 0, 0));
        assertThat(frame(0)).containsExactly("scenery at 2050");
        assertThat(models).containsExactly(BALL);

        simulation.spawn(Post.class, new Position(2048, 0, 0), new OriginFocus());
        assertThat(frame(STEP)).containsExactly("scenery at 2", "road-1 at 0");
    }

    @Test
    void levelsComeAndGoWithTheirSceneryAndNoRenderer() throws IOException {
        assertThat(ServiceLoader.load(RenderBackend.class)).isEmpty();
        for (int x = 1; x <= 2; x++) {
            new GltfFixture()
                    .with("scenes: [{nodes: [0, 1]}], nodes: [{mesh: 0, translation: [%d, 0, 0]},".formatted(x)
                            + " {translation: [9, 0, 0], extras: {spawn: 'start'}}]")
                    .write(folder.resolve("l" + x));
            Files.writeString(
                    folder.resolve("l" + x + "/level.yaml"),
                    "{name: L" + x + ", scene: model.gltf, spawns: {start: {entity: Post}}}");
            engine.levels().register("l" + x + "/level.yaml");
        }

        engine.levels().await(engine.levels().transition("L1"));
        assertThat(frame(0)).containsExactlyInAnyOrder("scenery at 1", "L1-1 at 9");
        engine.levels().await(engine.levels().transition("L2"));
        assertThat(frame(0)).containsExactlyInAnyOrder("scenery at 2", "L2-1 at 9");
    }

    @Test
    void aMeshThatTheHostRefusesHoldsUpNoOtherAndIsTriedAgain() {
        beforeLoad = mesh -> assertThat(mesh).isNotSameAs(BOX);
        engine.scene().place(BOX, new Matrix4f().translation(1, 0, 0));
        engine.scene().place(BALL, new Matrix4f().translation(2, 0, 0));

        assertThatThrownBy(() -> frame(0)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> frame(0)).isInstanceOf(AssertionError.class);
        assertThat(models).containsExactly(BALL);

        beforeLoad = _ -> {};
        assertThat(frame(0)).containsExactly("scenery at 2", "scenery at 1");
        assertThat(nodes).allMatch(node -> node.moves == 1);
    }

    @Test
    void theHostCannotCallTheMirrorBack() {
        simulation.spawn(Post.class);
        for (Runnable call : List.<Runnable>of(mirror::close, () -> mirror.update(simulation, 1))) {
            beforeLoad = _ -> call.run();
            assertThatIllegalStateException().isThrownBy(() -> frame(0)).withMessageContaining("its own HostScene");
        }

        beforeLoad = _ -> {};
        assertThat(frame(0)).containsExactly("road-1 at 0");
    }

    @ParameterizedTest
    @ValueSource(floats = {-0.5f, 16, Float.NaN})
    void anInterpolationBeyondTheTwoStepsIsRefused(float interpolation) {
        long post = simulation.spawn(Post.class);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> mirror.update(simulation, interpolation))
                .withMessageContaining("from 0 to 1, not " + interpolation);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> transforms.drawnPosition(post, interpolation, new Vector3f()));
    }

    @Test
    void aServiceSaysThatItsSimulationIsAnotherThreadsOrClosed() {
        long post = simulation.spawn(Post.class);
        Bones bones = simulation.service(Bones.class);
        List<Runnable> questions =
                List.of(() -> transforms.drawnMatrix(post, 1, new Matrix4f()), () -> bones.drawnPose(post, 1));

        for (Runnable question : questions) {
            assertThatThrownBy(CompletableFuture.runAsync(question, Thread::startVirtualThread)::join)
                    .hasMessageContaining("belongs to thread");
        }
        engine.rebuild(Simulation.builder("next"));
        for (Runnable question : questions) {
            assertThatIllegalStateException().isThrownBy(question::run).withMessageContaining("'road' is closed");
        }
    }

    @Test
    void theHostSaysHowLargeItsViewIs() {
        List<String> heard = new ArrayList<>();
        engine.bus().on(WindowResizedView.class, resized -> heard.add(resized.width() + "x" + resized.height()));

        engine.setViewSize(640, 480);
        engine.setViewSize(0, 0);
        engine.frame(0);

        assertThat(heard).containsExactly("640x480");
        assertThat(engine.viewport().width()).isEqualTo(640);
    }

    private List<String> frame(double seconds) {
        engine.frame(seconds);
        mirror.update(engine.simulation(), engine.interpolation());
        return nodes.stream()
                .map(node -> node.id + " at " + Math.round(node.world.m30()))
                .toList();
    }
}
