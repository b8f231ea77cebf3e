package dev.colonnade.level.node;

import dev.colonnade.gltf.Extras;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * A node of a level's scene file. Its transform is the authored one, also once an entity has adopted and moved it. How it
 * is drawn can be changed until the level spawns its entities; after that those methods throw
 * {@link IllegalStateException}.
 */
public final class SceneNode {
    private final SceneNodes all;
    private final int index;
    private final ModelNode authored;
    private final int occurrence;
    private final @Nullable SceneNode parent;
    private final List<SceneNode> children = new ArrayList<>();
    private Map<Class<?>, Record> attachments = Map.of();
    private List<Mesh.Detail> detailLimits = List.of();
    private Mesh.Occlusion occlusion = Mesh.Occlusion.NONE;
    private boolean hidden;
    private boolean meshHidden;

    SceneNode(SceneNodes all, int index, ModelNode authored, int occurrence, @Nullable SceneNode parent) {
        this.all = all;
        this.index = index;
        this.authored = authored;
        this.occurrence = occurrence;
        this.parent = parent;
    }

    /** Empty if the file gives none. Names may repeat. */
    public String name() {
        return authored.name();
    }

    /** What tells this node from all others, and is in the state of an entity that adopts it. */
    public AdoptedNode identity() {
        return new AdoptedNode(name(), occurrence);
    }

    public Optional<SceneNode> parent() {
        return Optional.ofNullable(parent);
    }

    public List<SceneNode> children() {
        return Collections.unmodifiableList(children);
    }

    /** Its custom properties. */
    public Extras properties() {
        return authored.extras();
    }

    /** Its own mesh, in its own space. */
    public Optional<Mesh> mesh() {
        return Optional.ofNullable(authored.mesh());
    }

    /** From its own space to its parent's. */
    public Matrix4fc local() {
        return authored.local();
    }

    public Matrix4fc world() {
        return authored.world();
    }

    /** In world space. */
    public Position position() {
        return EntityTransform.positionOf(world());
    }

    /** In world space. */
    public Rotation rotation() {
        return EntityTransform.rotationOf(world());
    }

    /** Hides the node and all under it. An entity that adopts one of them starts with {@code visible} false. */
    public void hide() {
        all.checkUndrawn();
        hidden = true;
    }

    /** Leaves out the node's own mesh for good, and not those under it. */
    public void hideMesh() {
        all.checkUndrawn();
        meshHidden = true;
    }

    /**
     * Lets the node's child meshes take the place of its own, in their order, past each of these distances from the camera or
     * below each of these screen sizes. Past one for which there is no child, nothing is drawn.
     *
     * @throws IllegalArgumentException unless they are limits that {@link Mesh#details} can have
     */
    public void setDetailLimits(Mesh.Measure measure, List<Float> limits) {
        all.checkUndrawn();
        List<Mesh.Detail> details = limits.stream()
                .map(limit -> new Mesh.Detail(measure, limit, List.of()))
                .toList();
        detailLimits = new Mesh(List.of(), details, Mesh.Occlusion.NONE).details();
    }

    /** Sets whether the node's own mesh is left out while other surfaces hide it. */
    public void setOcclusion(Mesh.Occlusion mode) {
        all.checkUndrawn();
        occlusion = mode;
    }

    /** Keeps a value with the node, in place of any of its class. It is how a handler leaves its result for later. */
    public void attach(Record value) {
        if (attachments.isEmpty()) {
            attachments = new HashMap<>();
        }
        attachments.put(value.getClass(), value);
    }

    public <R extends Record> Optional<R> attachment(Class<R> type) {
        return Optional.ofNullable(type.cast(attachments.get(type)));
    }

    /** The start of a message about the node, such as {@code arena.glb: the node 'Door'}. */
    @Override
    public String toString() {
        String which = occurrence == 0 ? "" : " (number " + (occurrence + 1) + " of that name)";
        return all.fileName() + ": the node '" + name() + "'" + which;
    }

    void addChild(SceneNode child) {
        children.add(child);
    }

    int index() {
        return index;
    }

    ModelNode authored() {
        return authored;
    }

    boolean isHidden() {
        return hidden;
    }

    /** Null if it has none, or that is left out. */
    @Nullable
    Mesh drawnMesh() {
        return meshHidden ? null : authored.mesh();
    }

    /** They have no parts yet. */
    List<Mesh.Detail> detailLimits() {
        return detailLimits;
    }

    Mesh.Occlusion occlusion() {
        return occlusion;
    }
}
