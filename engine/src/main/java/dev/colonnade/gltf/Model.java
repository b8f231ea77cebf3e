package dev.colonnade.gltf;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The default scene of a glTF file, in its rest pose. Immutable; what the file shares is the same object here. */
public final class Model {
    /**
     * What the scene holds, drawn or not.
     *
     * @param meshes distinct meshes of the file that the nodes use
     * @param meshInstances nodes that carry a mesh
     * @param triangles counted once for each instance
     * @param skins distinct skins that the nodes use
     * @param animations all in the file
     * @param cameras nodes that carry a camera, of any kind
     * @param lights nodes that carry a light, of any kind
     * @param boundsMin the low corner of the tight box around every posed vertex; zero if there are none
     * @param boundsMax its high corner
     */
    public record Facts(
            int nodes,
            int meshes,
            int meshInstances,
            long triangles,
            int skins,
            int animations,
            int cameras,
            int lights,
            Vector3fc boundsMin,
            Vector3fc boundsMax) {}

    private final List<ModelNode> nodes;
    private final Facts facts;
    private final @Nullable String copyright;
    private final @Nullable Movables movables;

    Model(List<ModelNode> nodes, Facts facts, @Nullable Movables movables, @Nullable String copyright) {
        this.copyright = copyright;
        this.movables = movables;
        this.nodes = List.copyOf(nodes);
        this.facts = facts;
    }

    /**
     * Loads a {@code .gltf} or {@code .glb} file and the files that it refers to, on any thread. What is left out, such
     * as a missing texture, is logged as a warning.
     *
     * @throws AssetException if a file is missing, malformed or over a limit, or requires an extension that we lack
     */
    public static Model load(Asset file) {
        return new SceneImporter(Document.read(file)).run();
    }

    /** The nodes, depth first in the file's order, so that a parent comes before its children. */
    public List<ModelNode> nodes() {
        return nodes;
    }

    /** The file's {@code asset.copyright}, for a game's credits. */
    public Optional<String> copyright() {
        return Optional.ofNullable(copyright);
    }

    public Facts facts() {
        return facts;
    }

    /**
     * The rig for one mesh that is made of some nodes, with the clips that move them. It is empty if none has a skin, a morph
     * target or a clip. An asset scope's {@code mesh} comes with it.
     *
     * @param members indices in {@link #nodes}, rising. What is above the first stays at rest.
     * @param space where the mesh's own space lies in the file's; it must be invertible
     */
    public Optional<Rigging> rigging(List<Integer> members, Matrix4fc space) {
        return movables == null ? Optional.empty() : Rigging.of(movables, members, space);
    }
}
