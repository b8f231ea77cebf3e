package dev.colonnade.spatial;

import static dev.colonnade.spatial.Worlds.PLAIN;
import static dev.colonnade.spatial.Worlds.TWO_SIDED;
import static dev.colonnade.spatial.Worlds.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Worlds.Rock;
import dev.colonnade.spatial.Worlds.Thing;
import dev.colonnade.spatial.Worlds.Tree;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference is JOML's intersection, on every triangle of every entity. */
class PickAgainstBruteForceTest {
    private record Face(long entity, Mesh.Part part, Vector3d a, Vector3d b, Vector3d c, Vector3d outward) {
        double distance(Vector3d origin, Vector3d direction) {
            boolean drawn = part.material().isDoubleSided() || outward.dot(direction) < 0;
            return drawn ? Intersectiond.intersectRayTriangle(origin, direction, a, b, c, 1e-18) : -1;
        }
    }

    private static final Map<Class<? extends Thing>, Mesh> MESHES = Map.of(
            Thing.class,
            Worlds.CUBE,
            Rock.class,
            Mesh.of(Shapes.torus(1, 0.3f, 8), PLAIN),
            Tree.class,
            Mesh.of(List.of(
                    new Mesh.Part(Shapes.icoSphere(0.5f, 1), PLAIN), new Mesh.Part(Shapes.disc(1, 7), TWO_SIDED))));

    private final Simulation simulation = Worlds.builder().build();
    private final Picker picker = simulation.service(Picker.class);
    private final List<Long> entities = new ArrayList<>();

    @AfterEach
    void close() {
        simulation.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 150})
    void eachRayHitsTheNearestTriangleUnderAnyTransform(int count) {
        GameRandom random = new GameRandom(count);
        fill(count, random);
        List<Face> faces = entities.stream().flatMap(this::faces).toList();
        int hits = 0;
        for (int i = 0; i < 500; i++) {
            Ray ray = rayTowards(random.pick(faces).a(), random);
            Vector3d origin = new Vector3d(ray.origin());
            Vector3d direction = new Vector3d(ray.direction()).normalize();
            Optional<Face> expected = faces.stream()
                    .filter(face -> face.distance(origin, direction) >= ray.near()
                            && face.distance(origin, direction) <= ray.far())
                    .min(Comparator.comparingDouble(face -> face.distance(origin, direction)));

            Optional<Pick> pick = picker.pickEntityWithRay(ray);

            assertThat(pick.map(Pick::entity)).isEqualTo(expected.map(Face::entity));
            if (pick.isPresent()) {
                hits++;
                assertHit(pick.get(), expected.orElseThrow(), origin, direction);
            }
        }
        assertThat(hits).isBetween(50, 490);
    }

    @Test
    void theFirstRaysIntoASceneAndTheLaterOnesThatUseATreeAgreeExactly() {
        GameRandom random = new GameRandom(3);
        fill(400, random);
        simulation.spawnMany(Thing.class, 100, at(1, 1, 1));
        for (float wild : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.MAX_VALUE, 1e30f, 1e12f}) {
            simulation.spawn(Rock.class, at(wild, 0, 0));
            simulation.spawn(Rock.class, at(0, 0, 0), new Scale(1, wild, 1));
        }
        List<Ray> rays = Stream.generate(() -> rayTowards(new Vector3d(1), random))
                .limit(200)
                .toList();
        List<Optional<Pick>> firsts = new ArrayList<>();
        for (Ray ray : rays) {
            simulation.despawn(simulation.spawn(Thing.class));
            firsts.add(picker.pickEntityWithRay(ray));
        }

        assertThat(rays.stream().map(picker::pickEntityWithRay)).isEqualTo(firsts);
        assertThat(firsts.stream().flatMap(Optional::stream).map(Pick::entity).distinct())
                .hasSizeGreaterThan(10);
    }

    private void fill(int count, GameRandom random) {
        MESHES.forEach(Scene.of(simulation)::draw);
        for (int i = 0; i < count; i++) {
            long entity = simulation.spawn(
                    random.pick(List.of(Thing.class, Rock.class, Tree.class)),
                    at(random.between(-8, 8), random.between(-8, 8), random.between(-8, 8)),
                    new Rotation(
                            random.between(-1, 1), random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)),
                    new Scale(stretch(random), stretch(random), stretch(random)));
            if (i > 0 && random.chance(0.3)) {
                simulation.setParent(entity, random.pick(entities));
            }
            entities.add(entity);
        }
    }

    private Stream<Face> faces(long entity) {
        Matrix4d world = new Matrix4d(simulation.service(WorldTransforms.class).matrix(entity, new Matrix4f()));
        List<Face> faces = new ArrayList<>();
        for (Mesh.Part part : MESHES.get(simulation.classOf(entity)).parts()) {
            for (IntBuffer indices = part.geometry().indices(); indices.hasRemaining(); ) {
                Vector3d[] corners = new Vector3d[3];
                Arrays.setAll(corners, _ -> world.transformPosition(vertex(part.geometry(), indices.get())));
                Vector3d outward =
                        new Vector3d(corners[1]).sub(corners[0]).cross(new Vector3d(corners[2]).sub(corners[0]));
                outward.normalize().mul(Math.signum(world.determinant3x3()));
                faces.add(new Face(entity, part, corners[0], corners[1], corners[2], outward));
            }
        }
        return faces.stream();
    }

    private static void assertHit(Pick pick, Face face, Vector3d origin, Vector3d direction) {
        double distance = face.distance(origin, direction);
        Vector3d normal =
                new Vector3d(face.outward()).mul(-Math.signum(face.outward().dot(direction)));
        assertThat(pick.part()).isEqualTo(face.part());
        assertThat((double) pick.distance()).isCloseTo(distance, within(1e-4));
        assertThat(new Vector3d(pick.point()).distance(new Vector3d(origin).fma(distance, direction)))
                .isLessThan(1e-4);
        assertThat(new Vector3d(pick.normal()).distance(normal)).isLessThan(1e-5);
    }

    private static Ray rayTowards(Vector3d target, GameRandom random) {
        Vector3f origin = new Vector3f(random.between(-12, 12), random.between(-12, 12), random.between(-12, 12));
        Vector3f aim = new Vector3f(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1))
                .add(new Vector3f().set(target));
        return random.chance(0.5) ? new Ray(origin, aim.sub(origin)) : new Ray(origin, aim.sub(origin), 5, 15);
    }

    private static Vector3d vertex(Geometry geometry, int index) {
        FloatBuffer positions = geometry.positions();
        return new Vector3d(positions.get(3 * index), positions.get(3 * index + 1), positions.get(3 * index + 2));
    }

    private static float stretch(GameRandom random) {
        return random.between(0.3f, 2) * (random.chance(0.2) ? -1 : 1);
    }
}
