package dev.colonnade.spatial.internal.ray;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.render.Camera;
import dev.colonnade.spatial.Pick;
import dev.colonnade.spatial.Picker;
import dev.colonnade.spatial.Ray;
import dev.colonnade.spatial.RayCast;
import dev.colonnade.spatial.Viewport;
import dev.colonnade.spatial.internal.base.Projection;
import dev.colonnade.spatial.internal.copy.CopyingService;
import dev.colonnade.spatial.internal.copy.EntityFilter;
import dev.colonnade.spatial.internal.copy.SceneCopies;
import java.util.Comparator;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/** Casts rays at a copy of the transforms, and at a tree of triangles for each geometry. */
public final class MeshPicker extends CopyingService<Instances, MeshCast> implements Picker {
    private final WeakHashMap<Geometry, Triangles> triangles;

    public MeshPicker() {
        this(new WeakHashMap<>());
    }

    private MeshPicker(WeakHashMap<Geometry, Triangles> triangles) {
        super(new SceneCopies<>("Picker", () -> new Instances(triangles)), MeshCast::new);
        this.triangles = triangles;
    }

    @Override
    public Optional<Pick> pickEntity(Viewport viewport, float x, float y, String... tags) {
        return pickEntityWithRay(viewport.screenToRay(x, y), tags);
    }

    @Override
    public Optional<Pick> pickEntityWithRay(Ray ray, String... tags) {
        try (RayCast cast = cast()) {
            for (String tag : tags) {
                cast.tagged(tag);
            }
            return cast.hits(ray) ? Optional.of(cast.toPick()) : Optional.empty();
        }
    }

    @Override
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

    @Override
    public long[] pickEntitiesInRectangle(Viewport viewport, float x1, float y1, float x2, float y2, String... tags) {
        Instances instances = scene.current();
        EntityFilter filter = new EntityFilter(scene);
        for (String tag : tags) {
            filter.requireTag(tag);
        }
        Projection projection = new Projection(viewport.camera(), viewport.width(), viewport.height());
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

    @Override
    public RayCast cast() {
        return spare().open();
    }

    @Override
    public void close() {
        super.close();
        triangles.clear();
    }

    private static boolean isBetween(float value, float end, float otherEnd) {
        return value >= Math.min(end, otherEnd) && value <= Math.max(end, otherEnd);
    }
}
