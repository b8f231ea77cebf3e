package dev.colonnade.world.internal.foliage.shape;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;

/**
 * How a type of prop stands, in metres at a scale of 1.
 *
 * @param radius of the cylinder that rays meet
 * @param reach how far away it is drawn
 * @param steepest the rise in a metre above which it does not grow
 * @param bend how far a gale moves its top
 */
public record Habit(float height, float radius, float reach, float steepest, float bend) {
    static final float ENDLESS = Float.POSITIVE_INFINITY;

    private static final float LOWEST_TREE = 3;
    private static final float REACH_BY_HEIGHT = 100;

    /** That of a model, which is a tree if it is tall at its usual scale, and sways if it has holes. */
    public static Habit of(Mesh model, float usualScale) {
        Bounds box = model.bounds().orElseThrow();
        float height = Math.max(box.max().y(), 0.01f);
        float size = usualScale * Math.max(height, Math.max(box.size().x, box.size().z) / 2);
        boolean leafy =
                model.parts().stream().anyMatch(part -> part.material().alphaMode() != Material.AlphaMode.OPAQUE);
        return new Habit(
                height,
                Math.min(box.size().x, box.size().z) / 2,
                height * usualScale >= LOWEST_TREE ? ENDLESS : Math.max(50, REACH_BY_HEIGHT * size),
                0.8f,
                leafy ? height * (usualScale * height < 1 ? 0.25f : 0.05f) : 0);
    }

    /** A tree stands upright on a slope, is seen from any distance, and has pictures. */
    public boolean isTree() {
        return reach == ENDLESS;
    }
}
