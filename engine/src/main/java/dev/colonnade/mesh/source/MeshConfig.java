package dev.colonnade.mesh.source;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.asset.cache.MeshCut;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A mesh as data. As a constant of an entity class, it is that class's mesh. Immutable.
 *
 * {@snippet :
 * MeshConfig MESH = MeshConfig.of("box").with("size", 2).withColor(1, 0.4f, 0.1f);
 * MeshConfig MESH = MeshConfig.of("models/props.glb#crate").withRoughness(0.2f);
 * }
 */
public final class MeshConfig implements MeshSource {
    private static final Material PLAIN = Material.of(new Color(0.8f, 0.8f, 0.8f));

    private sealed interface Origin {}

    private record Shape(Primitive primitive, Map<String, Float> params) implements Origin {}

    private record File(String path, MeshCut cut) implements Origin {}

    private record Given(Mesh mesh) implements Origin {}

    private final Origin origin;
    private final Function<Material, Material> override;

    private MeshConfig(Origin origin, Function<Material, Material> override) {
        this.origin = origin;
        this.override = override;
    }

    /**
     * A primitive by name, all of a glTF file, or as {@code file.glb#name} one of its nodes. Paths start at the asset root.
     *
     * @throws IllegalArgumentException if the source is none of these
     */
    public static MeshConfig of(String source) {
        Origin origin = ModelPath.parse(source).isPresent()
                ? new File(source, MeshCut.WHOLE)
                : new Shape(Primitive.named(source), Map.of());
        return new MeshConfig(origin, Function.identity());
    }

    /** A geometry in plain light grey. */
    public static MeshConfig of(Geometry geometry) {
        return of(Mesh.of(geometry, PLAIN));
    }

    public static MeshConfig of(Mesh mesh) {
        return new MeshConfig(new Given(mesh), Function.identity());
    }

    /**
     * Sets one of a primitive's parameters.
     *
     * @throws IllegalArgumentException if it has no such parameter, or the value is not positive
     */
    public MeshConfig with(String param, float value) {
        if (!(origin instanceof Shape shape)) {
            throw new IllegalArgumentException(
                    "Only a primitive has parameters such as '" + param + "'. Size this mesh with its entity's Scale.");
        }
        shape.primitive().check(param, value);
        Map<String, Float> params = new HashMap<>(shape.params());
        params.put(param, value);
        return new MeshConfig(new Shape(shape.primitive(), Map.copyOf(params)), override);
    }

    /**
     * Leaves out a file's nodes of these names and all under them, such as the weapons that a character does not carry. They stay
     * as bones. A name that the file lacks fails the load.
     *
     * @throws IllegalArgumentException unless this is from a file
     */
    public MeshConfig without(String... nodes) {
        if (!(origin instanceof File(String path, MeshCut cut))) {
            throw new IllegalArgumentException("Only a glTF file has nodes to leave out.");
        }
        List<String> all =
                Stream.concat(cut.without().stream(), Stream.of(nodes)).toList();
        return new MeshConfig(new File(path, new MeshCut(all, cut.inOwnAxes())), override);
    }

    /**
     * Takes a file's node as it was modelled, and not turned and scaled as it stands in the file. That is how a bone holds it.
     *
     * @throws IllegalArgumentException unless this is a {@code file.glb#name}
     */
    public MeshConfig inOwnAxes() {
        if (!(origin instanceof File(String path, MeshCut cut))
                || ModelPath.parse(path).flatMap(ModelPath::node).isEmpty()) {
            throw new IllegalArgumentException("Only a node has axes of its own. Name one, as in 'props.glb#crate'.");
        }
        return new MeshConfig(new File(path, new MeshCut(cut.without(), true)), override);
    }

    /** Covers every part with this material. */
    public MeshConfig withMaterial(Material material) {
        return mapMaterials(_ -> material);
    }

    /** Replaces each part's material with what a function makes of it. */
    public MeshConfig mapMaterials(UnaryOperator<Material> change) {
        return new MeshConfig(origin, override.andThen(change));
    }

    /** Replaces the base colour, in linear RGB. A texture stays, and is multiplied by it. */
    public MeshConfig withColor(float r, float g, float b) {
        Color color = new Color(r, g, b);
        return checked(material -> material.withBaseColor(color));
    }

    public MeshConfig withMetallic(float metallic) {
        return checked(material -> material.withMetallic(metallic));
    }

    public MeshConfig withRoughness(float roughness) {
        return checked(material -> material.withRoughness(roughness));
    }

    /** The file or node that it is loaded from. One with none is ready in the frame of its first spawn. */
    @Override
    public Optional<String> path() {
        return origin instanceof File file ? Optional.of(file.path()) : Optional.empty();
    }

    @Override
    public Mesh load(AssetScope assets) {
        Mesh mesh = switch (origin) {
            case Shape shape -> Mesh.of(shape.primitive().build(shape.params()), PLAIN);
            case File file -> assets.mesh(file.path(), file.cut());
            case Given given -> given.mesh();
        };
        Mesh covered = mesh.mapParts(part -> new Mesh.Part(part.geometry(), override.apply(part.material())));
        return covered.equals(mesh) ? mesh : covered;
    }

    /** A wrong value is refused where it is written, not when the mesh loads. */
    private MeshConfig checked(UnaryOperator<Material> change) {
        var _ = change.apply(PLAIN);
        return mapMaterials(change);
    }
}
