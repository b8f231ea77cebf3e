package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.RenderException;
import dev.colonnade.rig.Rig;
import dev.colonnade.vulkan.internal.crowd.BakedFrames;
import dev.colonnade.vulkan.internal.crowd.Baker;
import dev.colonnade.vulkan.internal.crowd.Figure;
import dev.colonnade.vulkan.internal.crowd.Reach;
import dev.colonnade.vulkan.internal.detail.Simplifier;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns meshes into their {@link Forms}. What they share is made once, and lasts while a scope that asked for it is open. */
public final class MeshUploads {
    // How many pixels simplified triangles may stray by.
    private static final float PLACED_PIXELS = 0.5f;
    private static final float CROWD_PIXELS = 1.5f;

    private static final double MEBIBYTE = 1 << 20;

    /**
     * A mesh on the device.
     *
     * @param levels the nearest, and then those of its details
     * @param reach null if no rig moves any of its parts
     */
    public record Uploaded(List<Forms> levels, @Nullable Reach reach) {}

    /** Deformed parts are drawn as one if this is the same. {@code alone} keeps apart blended ones, which are sorted. */
    private record Likeness(
            Material material, Geometry.Topology topology, List<Geometry.Attribute> attributes, int alone) {}

    private record Measured(Reach reach) implements Residents.Copy {
        @Override
        public boolean refresh() {
            return false;
        }

        @Override
        public void free() {}
    }

    private final RenderContext context;
    private final Assets assets;
    private final PlacedSteps placed;
    private final Residents<Figure, Measured> reaches = Residents.byValue(figure -> new Measured(new Reach(figure)));
    private final Residents<Figure, GpuFigure> figures;
    private final DescriptorSet noFigure;

    public MeshUploads(Scope scope, RenderContext context, Assets assets) {
        this.context = context;
        this.assets = assets;
        placed = new PlacedSteps(context);
        figures = Residents.byValue(
                figure -> new GpuFigure(context, assets, figure, holder -> reaches.get(holder, figure).reach));
        noFigure = GpuFigure.blank(scope, context, assets);
    }

    /** What stands at {@link GpuFigure#SET} for the parts that have none. */
    public DescriptorSet noFigure() {
        return noFigure;
    }

    /** Starts a frame, and returns whether {@link #upload} would now give some mesh more steps. */
    public boolean advance() {
        return placed.advance();
    }

    /**
     * {@code generatesDetail} is about meshes that no rig moves.
     *
     * @throws RenderException if its bake is too large, before anything is made
     */
    public Uploaded upload(Scope holder, Mesh mesh, boolean generatesDetail) {
        List<List<Mesh.Part>> levels = Stream.concat(
                        Stream.of(mesh.parts()), mesh.details().stream().map(Mesh.Detail::parts))
                .toList();
        boolean simplifies = mesh.details().isEmpty();
        Rig rig = mesh.rig().orElse(null);
        List<Geometry> deformed = levels.stream()
                .flatMap(List::stream)
                .filter(MeshUploads::isDeformed)
                .map(Mesh.Part::geometry)
                .toList();
        if (rig == null || deformed.isEmpty()) {
            return new Uploaded(
                    levels.stream()
                            .map(parts -> still(holder, parts, simplifies && generatesDetail))
                            .toList(),
                    null);
        }
        checkBake(rig, deformed);
        return new Uploaded(
                levels.stream()
                        .map(parts -> rigged(holder, rig, parts, simplifies))
                        .toList(),
                reaches.get(holder, new Figure(rig, deformed)).reach);
    }

    private Forms still(Scope holder, List<Mesh.Part> parts, boolean simplifies) {
        List<GpuPart> whole = assets.parts(holder, parts);
        Function<GpuPart, List<GpuStep>> stepsOf = part -> {
            Geometry geometry = part.geometry().source();
            MaterialShader shader = part.material().values().shader().orElse(null);
            boolean suits = geometry.triangleCount() >= Simplifier.FEWEST_PLACED
                    && geometry.revision() == 0
                    && (shader == null || shader.vertex().isEmpty());
            return suits ? placed.of(holder, geometry) : List.of();
        };
        return new Forms(whole, List.of(), simplifies ? Forms.steps(whole, stepsOf, PLACED_PIXELS) : List.of());
    }

    private Forms rigged(Scope holder, Rig rig, List<Mesh.Part> parts, boolean simplifies) {
        boolean baked = !rig.bake().clips().isEmpty();
        List<GpuPart> whole = new ArrayList<>(assets.parts(
                holder, parts.stream().filter(part -> !isDeformed(part)).toList()));
        alike(parts).forEach((likeness, geometries) -> {
            GpuFigure figure = figures.get(holder, new Figure(rig, geometries));
            GpuPart.Motion motion = baked ? GpuPart.Motion.BAKED : GpuPart.Motion.STILL;
            whole.add(new GpuPart(figure.geometry(), assets.material(holder, likeness.material), figure, motion, null));
        });
        Function<GpuPart, List<GpuStep>> stepsOf =
                part -> part.figure() == null ? List.of() : part.figure().steps();
        return new Forms(
                whole,
                whole.stream().map(GpuPart::skinned).toList(),
                baked && simplifies ? Forms.steps(whole, stepsOf, CROWD_PIXELS) : List.of());
    }

    private static Map<Likeness, List<Geometry>> alike(List<Mesh.Part> parts) {
        Map<Likeness, List<Geometry>> groups = new LinkedHashMap<>();
        parts.stream().filter(MeshUploads::isDeformed).forEach(part -> {
            Geometry geometry = part.geometry();
            List<Geometry.Attribute> attributes = Stream.of(Geometry.Attribute.values())
                    .filter(attribute -> geometry.attribute(attribute).isPresent())
                    .toList();
            int alone = part.material().isBlended() ? groups.size() : -1;
            groups.computeIfAbsent(
                            new Likeness(part.material(), geometry.topology(), attributes, alone),
                            _ -> new ArrayList<>())
                    .add(geometry);
        });
        return groups;
    }

    private static boolean isDeformed(Mesh.Part part) {
        return part.geometry().deformation().isPresent()
                && part.geometry().indices().hasRemaining();
    }

    private void checkBake(Rig rig, List<Geometry> deformed) {
        double sizeBytes = deformed.stream()
                .mapToDouble(geometry -> new Baker(new Figure(rig, List.of(geometry))).sizeBytes())
                .sum();
        double limitBytes = (double) Baker.WIDTH * context.gpu().limits().imageSize() * Baker.TEXEL_BYTES;
        if (!rig.bake().clips().isEmpty() && sizeBytes > limitBytes) {
            BakedFrames frames = new BakedFrames(rig);
            BakedFrames.Span longest =
                    Collections.max(frames.spans(), Comparator.comparingDouble(BakedFrames.Span::seconds));
            throw new RenderException(String.format(
                    Locale.ROOT,
                    "A bake of %,d frames of %,d vertices needs %,.0f MiB, but the limit on %s is %,.0f MiB. Bake fewer"
                            + " than its %d clips (the longest is '%s'), fewer than %s frames a second, or a model with"
                            + " fewer vertices.",
                    frames.count(),
                    new Figure(rig, deformed).vertexCount(),
                    Math.ceil(sizeBytes / MEBIBYTE),
                    context.gpu().name(),
                    limitBytes / MEBIBYTE,
                    frames.spans().size(),
                    rig.clips().get(longest.clip()).name(),
                    rig.bake().framesPerSecond()));
        }
    }
}
