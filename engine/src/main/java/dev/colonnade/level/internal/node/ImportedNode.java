package dev.colonnade.level.internal.node;

import dev.colonnade.gltf.Extras;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.level.node.EntityTransform;
import dev.colonnade.level.node.SceneNode;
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

/** A node of a model, with what the level's handlers have said about it. */
final class ImportedNode implements SceneNode {
    private final ImportedNodes all;
    private final int index;
    private final ModelNode authored;
    private final int occurrence;
    private final @Nullable SceneNode parent;
    private final List<ImportedNode> children = new ArrayList<>();
    private Map<Class<?>, Record> attachments = Map.of();
    private List<Mesh.Detail> detailLimits = List.of();
    private Mesh.Occlusion occlusion = Mesh.Occlusion.NONE;
    private boolean hidden;
    private boolean meshHidden;

    ImportedNode(ImportedNodes all, int index, ModelNode authored, int occurrence, @Nullable SceneNode parent) {
        this.all = all;
        this.index = index;
        this.authored = authored;
        this.occurrence = occurrence;
        this.parent = parent;
    }

    @Override
    public String name() {
        return authored.name();
    }

    @Override
    public AdoptedNode identity() {
        return new AdoptedNode(name(), occurrence);
    }

    @Override
    public Optional<SceneNode> parent() {
        return Optional.ofNullable(parent);
    }

    @Override
    public List<SceneNode> children() {
        return Collections.unmodifiableList(children);
    }

    @Override
    public Extras properties() {
        return authored.extras();
    }

    @Override
    public Optional<Mesh> mesh() {
        return authored.mesh();
    }

    @Override
    public Matrix4fc local() {
        return authored.local();
    }

    @Override
    public Matrix4fc world() {
        return authored.world();
    }

    @Override
    public Position position() {
        return EntityTransform.of(world()).position();
    }

    @Override
    public Rotation rotation() {
        return EntityTransform.of(world()).rotation();
    }

    @Override
    public void hide() {
        all.checkUndrawn();
        hidden = true;
    }

    @Override
    public void hideMesh() {
        all.checkUndrawn();
        meshHidden = true;
    }

    @Override
    public void setDetailLimits(Mesh.Measure measure, List<Float> limits) {
        all.checkUndrawn();
        List<Mesh.Detail> details = limits.stream()
                .map(limit -> new Mesh.Detail(measure, limit, List.of()))
                .toList();
        detailLimits = Mesh.of(List.of()).withDetails(details).details();
    }

    @Override
    public void setOcclusion(Mesh.Occlusion mode) {
        all.checkUndrawn();
        occlusion = mode;
    }

    @Override
    public void attach(Record value) {
        if (attachments.isEmpty()) {
            attachments = new HashMap<>();
        }
        attachments.put(value.getClass(), value);
    }

    @Override
    public <R extends Record> Optional<R> attachment(Class<R> type) {
        return Optional.ofNullable(type.cast(attachments.get(type)));
    }

    /** The start of a message about the node, such as {@code arena.glb: the node 'Door'}. */
    @Override
    public String toString() {
        String which = occurrence == 0 ? "" : " (number " + (occurrence + 1) + " of that name)";
        return all.fileName() + ": the node '" + name() + "'" + which;
    }

    List<ImportedNode> importedChildren() {
        return children;
    }

    void addChild(ImportedNode child) {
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
        return meshHidden ? null : authored.mesh().orElse(null);
    }

    /** They have no parts yet. */
    List<Mesh.Detail> detailLimits() {
        return detailLimits;
    }

    Mesh.Occlusion occlusion() {
        return occlusion;
    }
}
