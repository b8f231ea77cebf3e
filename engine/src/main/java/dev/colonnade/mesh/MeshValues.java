package dev.colonnade.mesh;

import dev.colonnade.mesh.Mesh.Detail;
import dev.colonnade.mesh.Mesh.Measure;
import dev.colonnade.mesh.Mesh.Occlusion;
import dev.colonnade.mesh.Mesh.Part;
import dev.colonnade.rig.Rig;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Out of sight, so that {@link Mesh} can gain values. */
record MeshValues(List<Part> parts, List<Detail> details, Occlusion occlusion, Optional<Rig> rig) implements Mesh {
    MeshValues {
        parts = List.copyOf(parts);
        details = List.copyOf(details);
        if (rig.isPresent()) {
            checkFit(parts, rig.get());
            for (Detail detail : details) {
                checkFit(detail.parts(), rig.get());
            }
        }
        if (details.size() > MAX_DETAILS) {
            throw new IllegalArgumentException(
                    "A mesh has at most " + MAX_DETAILS + " coarser levels, not " + details.size());
        }
        for (int i = 1; i < details.size(); i++) {
            Detail near = details.get(i - 1);
            Detail far = details.get(i);
            if (far.measure() != near.measure()
                    || (far.measure() == Measure.DISTANCE
                            ? far.limit() <= near.limit()
                            : far.limit() >= near.limit())) {
                throw new IllegalArgumentException(
                        "Levels of detail need distances that rise, or sizes that fall, unlike "
                                + details.stream()
                                        .map(detail -> detail.measure() + " " + detail.limit())
                                        .toList());
            }
        }
    }

    @Override
    public Mesh beyond(float metres, Mesh coarser) {
        return with(new Detail(Measure.DISTANCE, metres, coarser.parts()));
    }

    @Override
    public Mesh below(float screenSize, Mesh coarser) {
        return with(new Detail(Measure.SCREEN_SIZE, screenSize, coarser.parts()));
    }

    @Override
    public Mesh withDetails(List<Detail> levels) {
        return new MeshValues(parts, levels, occlusion, rig);
    }

    @Override
    public Mesh withOcclusion(Occlusion mode) {
        return new MeshValues(parts, details, mode, rig);
    }

    @Override
    public Mesh withRig(@Nullable Rig moving) {
        return new MeshValues(parts, details, occlusion, Optional.ofNullable(moving));
    }

    @Override
    public Mesh mapParts(UnaryOperator<Part> change) {
        return new MeshValues(
                parts.stream().map(change).toList(),
                details.stream()
                        .map(detail -> new Detail(
                                detail.measure(),
                                detail.limit(),
                                detail.parts().stream().map(change).toList()))
                        .toList(),
                occlusion,
                rig);
    }

    @Override
    public Optional<Bounds> bounds() {
        return parts.stream().flatMap(part -> part.geometry().bounds().stream()).reduce(Bounds::union);
    }

    @Override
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
                    part.geometry().attribute(Geometry.Attribute.TANGENT).isPresent();
            part.geometry().deformation().ifPresent(deformation -> deformation.checkFits(rig, hasTangents));
        }
    }

    private Mesh with(Detail detail) {
        return withDetails(Stream.concat(details.stream(), Stream.of(detail)).toList());
    }
}
