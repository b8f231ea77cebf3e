package dev.colonnade.scene.internal.content;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.AdoptedNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the entities that adopt a scene's nodes are drawn with. Nodes that look alike share one claim, and so one draw. */
public final class NodeLooks {
    private final Map<AdoptedNode, AdoptedNode> firstAlike = new HashMap<>();
    private final Map<Mesh, AdoptedNode> firstByMeshes = new HashMap<>();
    private final Map<AdoptedNode, Mesh> meshesOfFirst = new HashMap<>();

    /** Takes the values that {@link #firstAlike} gives. */
    public final Look look =
            Look.by(AdoptedNode.class, node -> MeshConfig.of(Objects.requireNonNull(meshesOfFirst.get(node))));

    void add(AdoptedNode node, Mesh meshes) {
        if (firstAlike.containsKey(node)) {
            throw new IllegalArgumentException("The scene already has meshes for " + node);
        }
        AdoptedNode first = firstByMeshes.computeIfAbsent(meshes, _ -> node);
        firstAlike.put(node, first);
        meshesOfFirst.putIfAbsent(first, meshes);
    }

    /** The first node that looks like this one, or null if the scene has no such node. */
    public @Nullable AdoptedNode firstAlike(AdoptedNode node) {
        return firstAlike.get(node);
    }
}
