package dev.colonnade.mesh;

import dev.colonnade.rig.Rig;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What one instance draws: any number of parts that share its transform. Picking, triggers and physics use these parts
 * alone, so the view never changes the game. It is immutable, and equal to another of equal parts.
 */
public sealed interface Mesh permits MeshValues {
    /** The most {@link #details} of one mesh. */
    int MAX_DETAILS = 15;

    /** Draws nothing. */
    Mesh EMPTY = of(List.of());

    /** A geometry and the material that covers it. */
    record Part(Geometry geometry, Material material) {}

    /** What decides between levels of detail. Both are taken at the middle of the nearest level's bounds. */
    enum Measure {
        /** From the camera, in metres. */
        DISTANCE,
        /** The diameter of the bounding sphere, as a share of the view's height. */
        SCREEN_SIZE
    }

    /** Parts that take over past a distance, or below a size. With none, nothing is drawn there. */
    record Detail(Measure measure, float limit, List<Part> parts) {
        public Detail {
            if (!(limit >= 0 && Float.isFinite(limit))) {
                throw new IllegalArgumentException(
                        "A level of detail needs a finite limit of zero or more, not " + limit);
            }
            parts = List.copyOf(parts);
        }
    }

    /** Whether instances that other surfaces hide are left out. That pays for meshes that are costly to draw. */
    enum Occlusion {
        NONE,
        /** One that the last frame hid is tested again in this one, so it never comes late. */
        OPTIMISTIC,
        /** The last frame decides, which is cheaper, and one may come into view a frame late. */
        STRICT
    }

    /** A mesh that is the same from anywhere. */
    static Mesh of(List<Part> parts) {
        return new MeshValues(parts, List.of(), Occlusion.NONE, Optional.empty());
    }

    /** A mesh of one part. */
    static Mesh of(Geometry geometry, Material material) {
        return of(List.of(new Part(geometry, material)));
    }

    List<Part> parts();

    /** What is drawn in their place from farther away, nearest first, all by one measure. */
    List<Detail> details();

    Occlusion occlusion();

    /**
     * What moves the parts that have a {@link Deformation}. The parts themselves are its rest pose. It must have all the
     * joints and morphs that they name.
     */
    Optional<Rig> rig();

    /** With one more level of detail: the parts of another mesh, past a distance. */
    Mesh beyond(float metres, Mesh coarser);

    /** With one more level of detail: the parts of another mesh, once this is smaller than a share of the view's height. */
    Mesh below(float screenSize, Mesh coarser);

    /** With these levels of detail in place of any that it had. */
    Mesh withDetails(List<Detail> levels);

    Mesh withOcclusion(Occlusion mode);

    Mesh withRig(@Nullable Rig moving);

    /** With each part of each level replaced. */
    Mesh mapParts(UnaryOperator<Part> change);

    /** The box around all the parts, in the mesh's own space. Empty if they have no vertices. */
    Optional<Bounds> bounds();

    /** Like {@link #bounds}, without lines and points: what physics and triggers measure. */
    Optional<Bounds> solidBounds();
}
