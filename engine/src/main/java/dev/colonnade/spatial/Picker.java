package dev.colonnade.spatial;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.util.Comparator;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/**
 * Finds the scene entity that a ray meets first, exactly to the triangle. An engine's simulation has one: systems and
 * behaviors take it as a {@code @Reads} parameter, and other code gets it from {@link Simulation#service}.
 *
 * <p>Rays meet what is drawn. They pass through hidden entities, and through the back of a material that is not
 * double-sided. Of two entities at one distance, the older is hit. Where tags are given, an entity must have them all, and
 * rays pass through the others.
 *
 * <p>It sees the scene at the same moments as a {@link SpatialIndex}. It waits for meshes that are still loading, so
 * loading times never change an answer.
 */
public final class Picker implements SimulationService {
    private final WeakHashMap<Geometry, Triangles> triangles = new WeakHashMap<>();
    private final SceneCopies<Instances> scene = copiesSharing(triangles);
    private final ThreadLocal<Spares<RayCast>> casts = Spares.forEachThread(scene, RayCast::new);

    /** Creates a picker for {@link SimulationBuilder#ownService}. The simulation needs {@link WorldTransforms} too. */
    public Picker() {}

    /** The entity that is seen at a screen position. */
    public Optional<Pick> pickEntity(Viewport viewport, float x, float y, String... tags) {
        return pickEntityWithRay(viewport.screenToRay(x, y), tags);
    }

    /** The entity that a ray meets first. */
    public Optional<Pick> pickEntityWithRay(Ray ray, String... tags) {
        try (RayCast cast = cast()) {
            for (String tag : tags) {
                cast.tagged(tag);
            }
            return cast.hits(ray) ? Optional.of(cast.toPick()) : Optional.empty();
        }
    }

    /**
     * The entity that is seen in the middle of a camera's picture, if it is within {@code range} metres.
     *
     * @throws IllegalArgumentException if the range is negative or NaN
     */
    public Optional<Pick> pickEntityForward(Camera camera, float range, String... tags) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A ray's range must be zero or more, not " + range);
        }
        if (range < camera.near()) {
            return Optional.empty();
        }
        Ray ahead = new Viewport(camera, 2, 2).screenToRay(1, 1);
        return pickEntityWithRay(
                new Ray(ahead.origin(), ahead.direction(), ahead.near(), Math.min(range, ahead.far())), tags);
    }

    /**
     * The entities in the screen rectangle between two opposite corners, in spawn order. An entity is in it if it is drawn
     * and {@link Viewport#worldToScreen} puts its world position inside or on the edge, whatever stands in front of it.
     */
    public long[] pickEntitiesInRectangle(Viewport viewport, float x1, float y1, float x2, float y2, String... tags) {
        Instances instances = scene.current();
        EntityFilter filter = new EntityFilter(scene);
        for (String tag : tags) {
            filter.requireTag(tag);
        }
        Projection projection = new Projection(viewport);
        Vector2f screen = new Vector2f();
        return IntStream.range(0, instances.count())
                .filter(instance -> projection.project(
                                instances.transform(instance, Instances.ORIGIN),
                                instances.transform(instance, Instances.ORIGIN + 1),
                                instances.transform(instance, Instances.ORIGIN + 2),
                                screen)
                        && isBetween(screen.x, x1, x2)
                        && isBetween(screen.y, y1, y2))
                .mapToLong(instances::entity)
                .filter(filter::accepts)
                .boxed()
                .sorted(Comparator.comparingLong(scene.simulation()::serial))
                .mapToLong(Long::longValue)
                .toArray();
    }

    /** Starts casting rays without garbage, for the calling thread. Closing the cast lets the next one reuse it. */
    public RayCast cast() {
        return casts.get().take().open();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        scene.open(simulation, usedInSteps);
    }

    @Override
    public void beforeStep() {
        scene.update();
    }

    @Override
    public void settle() {
        scene.update();
    }

    @Override
    public void close() {
        scene.close();
        casts.remove();
        triangles.clear();
    }

    /** Static, so that a thread's spare casts do not keep the picker, and with it their own thread-local, alive. */
    private static SceneCopies<Instances> copiesSharing(WeakHashMap<Geometry, Triangles> triangles) {
        return new SceneCopies<>("Picker", () -> new Instances(triangles));
    }

    private static boolean isBetween(float value, float end, float otherEnd) {
        return value >= Math.min(end, otherEnd) && value <= Math.max(end, otherEnd);
    }
}
