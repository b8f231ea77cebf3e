package dev.colonnade.spatial;

import static dev.colonnade.spatial.Worlds.FAR;
import static dev.colonnade.spatial.Worlds.PLAIN;
import static dev.colonnade.spatial.Worlds.TWO_SIDED;
import static dev.colonnade.spatial.Worlds.at;
import static dev.colonnade.spatial.Worlds.ray;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.physics.shape.TriangleMesh;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.Visibility;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Worlds.Marker;
import dev.colonnade.spatial.Worlds.Rock;
import dev.colonnade.spatial.Worlds.Tree;
import java.lang.ref.WeakReference;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PickerTest {
    private static final Ray DOWN = ray(0, 10, 0, 0, -1, 0);
    private static final Ray UP = ray(0, -10, 0, 0, 1, 0);

    /** At the origin, looking along -Z, and seeing from 1 to 100 metres. */
    private final Camera camera = new Camera(new Vector3f(), new Quaternionf(), (float) Math.PI / 2, 1, 100);

    private final Viewport viewport = new Viewport(camera, 200, 100);
    private final Simulation simulation = Worlds.builder().build();
    private final Scene scene = Scene.of(simulation);
    private final Picker picker = simulation.service(Picker.class);

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void aPickTellsWhatWasHitAndWhere() {
        assertThat(picker.pickEntityWithRay(DOWN)).isEmpty();
        long rock = simulation.spawn(Rock.class, at(0, 2, 0));

        assertThat(picker.pickEntityWithRay(DOWN))
                .contains(new Pick(
                        rock,
                        Worlds.CUBE,
                        Worlds.CUBE.parts().getFirst(),
                        new Vector3f(0, 2.5f, 0),
                        7.5f,
                        new Vector3f(0, 1, 0)));
    }

    @Test
    void anOrthographicViewPicksTheTrianglesOfTheNearestLevelAndNoLines() {
        Geometry wire = new Geometry(
                Geometry.Topology.LINES,
                new float[] {-9, -9, 2, 9, -9, 2, 0, 9, 2},
                new float[9],
                new float[6],
                new int[] {0, 1, 2, 0, 1, 2});
        Mesh.Part solid = Worlds.CUBE.parts().getFirst();
        Mesh mesh = Mesh.of(List.of(new Mesh.Part(wire, solid.material()), solid));
        scene.draw(Rock.class, mesh.beyond(1, Mesh.EMPTY));
        simulation.spawn(Rock.class, at(3, 0, -50));
        Viewport flat = new Viewport(camera.orthographic(10, 100), 200, 100);

        assertThat(picker.pickEntity(flat, 130, 50).map(Pick::point)).contains(new Vector3f(3, 0, -49.5f));
        assertThat(picker.pickEntity(flat, 137, 50)).isEmpty();
        assertThat(TriangleMesh.of(mesh)).isEqualTo(TriangleMesh.of(Worlds.CUBE));
    }

    @Test
    void raysPassThroughWhatIsNotDrawnOrLacksATag() {
        simulation.spawn(Marker.class, at(0, 8, 0));
        simulation.spawn(Rock.class, at(0, 6, 0), new Visibility(false));
        long rock = simulation.spawn(Rock.class, at(0, 4, 0));
        simulation.spawn(Rock.class, at(0, 3, 0), new Visibility(false));
        long tree = simulation.spawn(Tree.class, at(0, 2, 0));
        long burning = simulation.spawn(Tree.class);
        simulation.addTag(burning, "burning");

        assertThat(hit(DOWN)).isEqualTo(rock);
        assertThat(hit(DOWN, "alive")).isEqualTo(tree);
        assertThat(hit(DOWN, "alive", "burning")).isEqualTo(burning);
        assertThat(hit(DOWN, "unknown")).isEqualTo(Entities.NONE);
        try (RayCast cast = picker.cast().ofClass(Tree.class).excluding(tree)) {
            assertThat(cast.hits(DOWN)).isTrue();
            assertThat(cast.entity()).isEqualTo(burning);
        }
    }

    @Test
    void onlyADoubleSidedMaterialIsHitFromBehind() {
        scene.draw(Rock.class, Mesh.of(Shapes.ground(2, 2), PLAIN));
        long ground = simulation.spawn(Rock.class);
        assertThat(List.of(hit(DOWN), hit(UP))).containsExactly(ground, Entities.NONE);

        simulation.set(ground, new Scale(-1, 1, 1));
        assertThat(List.of(hit(DOWN), hit(UP))).containsExactly(ground, Entities.NONE);

        scene.draw(Rock.class, Mesh.of(Shapes.ground(2, 2), TWO_SIDED));
        assertThat(picker.pickEntityWithRay(UP).map(Pick::normal)).contains(new Vector3f(0, -1, 0));
    }

    @Test
    void aFlattenedMeshIsHitAndOneThatHasNoAreaIsNot() {
        long rock = simulation.spawn(Rock.class, new Scale(1, 0, 1));
        assertThat(picker.pickEntityWithRay(DOWN).map(Pick::distance)).contains(10f);
        assertThat(hit(ray(-5, 0, 0, 1, 0, 0))).isEqualTo(Entities.NONE);

        for (Scale none : List.of(new Scale(1, 0, 0), new Scale(0, 0, 0), new Scale(Float.NaN, 1, 1))) {
            simulation.set(rock, none);
            assertThat(hit(DOWN)).isEqualTo(Entities.NONE);
        }
    }

    @Test
    void noRaySlipsBetweenTrianglesOrBetweenTiles() {
        scene.draw(Rock.class, Mesh.of(Shapes.ground(1, 1), PLAIN));
        for (int tile = 0; tile < 100; tile++) {
            simulation.spawn(Rock.class, at(tile % 10, 0, Math.floorDiv(tile, 10)));
        }
        GameRandom random = new GameRandom(4);
        try (RayCast cast = picker.cast()) {
            for (int i = 0; i < 20_000; i++) {
                // Every such point is on a corner, an edge or a diagonal, and the ray passes through it exactly.
                float x = random.wholeBetween(0, 18) / 2f;
                float z = random.wholeBetween(0, 18) / 2f;
                int dx = random.wholeBetween(-40, 40);
                int dy = random.wholeBetween(1, 40);
                int dz = random.wholeBetween(-40, 40);
                assertThat(cast.hits(x + dx, dy, z + dz, -dx, -dy, -dz, FAR)).isTrue();
            }
        }
    }

    @Test
    void noRayFromInsideAClosedMeshEscapesThroughAVertex() {
        Geometry ball = Shapes.icoSphere(1, 3);
        scene.draw(Rock.class, Mesh.of(ball, TWO_SIDED));
        simulation.spawn(Rock.class);
        try (RayCast cast = picker.cast()) {
            for (FloatBuffer vertices = ball.positions(); vertices.hasRemaining(); ) {
                assertThat(cast.hits(0, 0, 0, vertices.get(), vertices.get(), vertices.get(), FAR))
                        .isTrue();
            }
        }
    }

    @Test
    void ofFiftyThousandAtOnePointTheOldestIsHit() {
        long[] pile = new long[50_000];
        simulation.spawnMany(Rock.class, pile);
        simulation.despawn(pile[0]);
        for (int i = 0; i < 16; i++) {
            assertThat(hit(DOWN)).isEqualTo(pile[1]);
        }
    }

    @Test
    void trianglesThatAreNotFiniteDoNotSpoilTheOthers() {
        float[] positions = {Float.NaN, 0, 0, -1, 0, 1, 1, 0, 1, 0, 0, -1};
        scene.draw(
                Rock.class,
                Mesh.of(new Geometry(positions, new float[12], new float[8], new int[] {0, 1, 2, 1, 2, 3}), PLAIN));
        scene.draw(Tree.class, Mesh.of(new Geometry(new float[0], new float[0], new float[0], new int[0]), PLAIN));
        simulation.spawn(Tree.class);
        long rock = simulation.spawn(Rock.class);
        assertThat(hit(DOWN)).isEqualTo(rock);
    }

    @Test
    void theCameraPicksOnlyBetweenItsPlanesAndWithinRange() {
        simulation.spawn(Rock.class, at(0, 0, -1));
        simulation.spawn(Rock.class, at(0, 0, 5));
        simulation.spawn(Rock.class, at(0, 0, -200));
        assertThat(picker.pickEntity(viewport, 100, 50)).isEmpty();
        assertThat(picker.pickEntityForward(camera, FAR)).isEmpty();

        long ahead = simulation.spawn(Rock.class, at(0, 0, -10));
        long upperRight = simulation.spawn(Tree.class, at(10, 5, -10));
        assertThat(picker.pickEntityForward(camera, 9.5f).map(Pick::entity)).contains(ahead);
        assertThat(picker.pickEntityForward(camera, 9.49f)).isEmpty();
        assertThat(picker.pickEntityForward(camera, 0)).isEmpty();
        assertThat(picker.pickEntityForward(camera, 50, "alive")).isEmpty();
        assertThat(picker.pickEntity(viewport, 150, 25, "alive").map(Pick::entity))
                .contains(upperRight);
    }

    @Test
    void aRectangleSelectsWhatIsDrawnWithItsPositionInsideInSpawnOrder() {
        long tree = simulation.spawn(Tree.class, at(0, 0, -20));
        long onTheCorner = simulation.spawn(Rock.class, at(0, 0, -10));
        long inside = simulation.spawn(Rock.class, at(5, 2, -10));
        for (float z : new float[] {10, -0.5f, -101, Float.NaN}) {
            simulation.spawn(Rock.class, at(0, 0, z));
        }
        simulation.spawn(Rock.class, at(-0.1f, 2, -10));
        simulation.spawn(Rock.class, at(5, 2, -10), new Visibility(false));
        simulation.spawn(Marker.class, at(5, 2, -10));

        assertThat(picker.pickEntitiesInRectangle(viewport, 100, 0, 200, 50))
                .containsExactly(tree, onTheCorner, inside);
        assertThat(picker.pickEntitiesInRectangle(viewport, 200, 50, 100, 0))
                .containsExactly(tree, onTheCorner, inside);
        assertThat(picker.pickEntitiesInRectangle(viewport, 100, 50, 200, 0, "alive"))
                .containsExactly(tree);
    }

    @Test
    void aGeometryThatIsNoLongerDrawnIsLetGo() {
        long rock = simulation.spawn(Rock.class);
        WeakReference<Geometry> geometry = drawRocksWithANewGeometry();
        assertThat(hit(DOWN)).isEqualTo(rock);

        scene.draw(Rock.class, Worlds.CUBE);
        for (int attempt = 0; attempt < 10 && !geometry.refersTo(null); attempt++) {
            simulation.set(rock, at(0, 0, 0));
            assertThat(hit(DOWN)).isEqualTo(rock);
            System.gc();
        }
        assertThat(geometry.get()).isNull();
    }

    @Test
    void aCastWithNoDirectionOrPlaceHitsNothingAndMisuseIsRefused() {
        simulation.spawn(Rock.class);
        RayCast cast = picker.cast();
        assertThat(cast.hits(0, 5, 0, 0, -1e-30f, 0, 5)).isTrue();
        assertThat(cast.hits(0, 5, 0, 0, 0, 0, FAR)).isFalse();
        assertThat(cast.hits(0, 5, 0, 0, -FAR, 0, FAR)).isFalse();
        assertThat(cast.hits(Float.NaN, 5, 0, 0, -1, 0, FAR)).isFalse();

        assertThatIllegalStateException().isThrownBy(cast::entity).withMessageContaining("no hit to read");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cast.hits(0, 5, 0, 0, -1, 0, -1))
                .withMessageContaining("range must be zero or more");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> picker.pickEntityForward(camera, Float.NaN))
                .withMessageContaining("not NaN");
        cast.close();
        assertThatIllegalStateException().isThrownBy(() -> cast.hits(DOWN)).withMessageContaining("cast is closed");
    }

    private WeakReference<Geometry> drawRocksWithANewGeometry() {
        Geometry geometry = Shapes.sphere(1);
        scene.draw(Rock.class, Mesh.of(geometry, PLAIN));
        return new WeakReference<>(geometry);
    }

    private long hit(Ray ray, String... tags) {
        return picker.pickEntityWithRay(ray, tags).map(Pick::entity).orElse(Entities.NONE);
    }
}
