package dev.colonnade.mesh;

import dev.colonnade.rig.Rig;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one instance draws: any number of parts that share its transform. Picking, triggers and physics use these parts
 * alone, so the view never changes the game.
 *
 * @param details what is drawn in their place from farther away, nearest first, all by one measure
 * @param rig what moves the parts that have a {@link Deformation}. The parts themselves are its rest pose. It must have
 *     all the joints and morphs that they name.
 */
public record Mesh(
        List<Part> parts,
        List<Detail> details,
        Occlusion occlusion,
        @Nullable Rig rig) {
    /** The most {@link #details} of one mesh. */
    public static final int MAX_DETAILS = 15;

    /** Draws nothing. */
    public static final Mesh EMPTY = new Mesh(List.of());

    /** A geometry and the material that covers it. */
    public record Part(Geometry geometry, Material material) {}

    /** What decides between levels of detail. Both are taken at the middle of the nearest level's bounds. */
    public enum Measure {
        /** From the camera, in metres. */
        DISTANCE,
        /** The diameter of the bounding sphere, as a share of the view's height. */
        SCREEN_SIZE
    }

    /** Parts that take over past a distance, or below a size. With none, nothing is drawn there. */
    public record Detail(Measure measure, float limit, List<Part> parts) {
        public Detail {
            if (!(limit >= 0 && Float.isFinite(limit))) {
                throw new IllegalArgumentException(
                        "A level of detail needs a finite limit of zero or more, not " + limit);
            }
            parts = List.copyOf(parts);
        }
    }

    /** Whether instances that other surfaces hide are left out. That pays for meshes that are costly to draw. */
    public enum Occlusion {
        NONE,
        /** One that the last frame hid is tested again in this one, so it never comes late. */
        OPTIMISTIC,
        /** The last frame decides, which is cheaper, and one may come into view a frame late. */
        STRICT
    }

    public Mesh {
        parts = List.copyOf(parts);
        details = List.copyOf(details);
        if (rig != null) {
            checkFit(parts, rig);
            for (Detail detail : details) {
                checkFit(detail.parts, rig);
            }
        }
        if (details.size() > MAX_DETAILS) {
            throw new IllegalArgumentException(
                    "A mesh has at most " + MAX_DETAILS + " coarser levels, not " + details.size());
        }
        for (int i = 1; i < details.size(); i++) {
            Detail near = details.get(i - 1);
            Detail far = details.get(i);
            if (far.measure != near.measure
                    || (far.measure == Measure.DISTANCE ? far.limit <= near.limit : far.limit >= near.limit)) {
                throw new IllegalArgumentException(
                        "Levels of detail need distances that rise, or sizes that fall, unlike "
                                + details.stream()
                                        .map(detail -> detail.measure + " " + detail.limit)
                                        .toList());
            }
        }
    }

    /** A mesh with no rig. */
    public Mesh(List<Part> parts, List<Detail> details, Occlusion occlusion) {
        this(parts, details, occlusion, null);
    }

    /** A mesh that is the same from anywhere. */
    public Mesh(List<Part> parts) {
        this(parts, List.of(), Occlusion.NONE);
    }

    /** A mesh of one part. */
    public static Mesh of(Geometry geometry, Material material) {
        return new Mesh(List.of(new Part(geometry, material)));
    }

    /** With one more level of detail: the parts of another mesh, past a distance. */
    public Mesh beyond(float metres, Mesh coarser) {
        return with(new Detail(Measure.DISTANCE, metres, coarser.parts));
    }

    /** With one more level of detail: the parts of another mesh, once this is smaller than a share of the view's height. */
    public Mesh below(float screenSize, Mesh coarser) {
        return with(new Detail(Measure.SCREEN_SIZE, screenSize, coarser.parts));
    }

    public Mesh withOcclusion(Occlusion mode) {
        return new Mesh(parts, details, mode, rig);
    }

    public Mesh withRig(@Nullable Rig moving) {
        return new Mesh(parts, details, occlusion, moving);
    }

    /** With each part of each level replaced. */
    public Mesh mapParts(UnaryOperator<Part> change) {
        return new Mesh(
                parts.stream().map(change).toList(),
                details.stream()
                        .map(detail -> new Detail(
                                detail.measure,
                                detail.limit,
                                detail.parts.stream().map(change).toList()))
                        .toList(),
                occlusion,
                rig);
    }

    /** The box around all the parts, in the mesh's own space. Empty if they have no vertices. */
    public Optional<Bounds> bounds() {
        return parts.stream().flatMap(part -> part.geometry().bounds().stream()).reduce(Bounds::union);
    }

    /** Like {@link #bounds}, without lines and points: what physics and triggers measure. */
    public Optional<Bounds> solidBounds() {
        return parts.stream()
                .map(Part::geometry)
                .filter(geometry -> geometry.topology() == Geometry.Topology.TRIANGLES)
                .flatMap(geometry -> geometry.bounds().stream())
                .reduce(Bounds::union);
    }

    private static void checkFit(List<Part> parts, Rig rig) {
        for (Part part : parts) {
            boolean hasTangents =
                    part.geometry.attribute(Geometry.Attribute.TANGENT).isPresent();
            part.geometry.deformation().ifPresent(deformation -> deformation.checkFits(rig, hasTangents));
        }
    }

    private Mesh with(Detail detail) {
        return new Mesh(
                parts, Stream.concat(details.stream(), Stream.of(detail)).toList(), occlusion, rig);
    }
}
