package dev.colonnade.level.internal.node;

import dev.colonnade.gltf.Model;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.gltf.Rigging;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.scene.AdoptedNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** A model's nodes as a tree, which can be changed until it is drawn. */
public final class ImportedNodes implements SceneNodes {
    private final String fileName;
    private final @Nullable Model model;
    private final List<ImportedNode> nodes = new ArrayList<>();
    private final Map<String, List<SceneNode>> byName = new HashMap<>();
    private boolean drawn;

    /** Wraps the nodes of a model, if the level has one. Its file is named in messages. */
    public ImportedNodes(String fileName, @Nullable Model model) {
        this.fileName = fileName;
        this.model = model;
        for (ModelNode source : model == null ? List.<ModelNode>of() : model.nodes()) {
            List<SceneNode> namesakes = byName.computeIfAbsent(source.name(), _ -> new ArrayList<>(1));
            ImportedNode parent = source.parent() < 0 ? null : nodes.get(source.parent());
            ImportedNode node = new ImportedNode(this, nodes.size(), source, namesakes.size(), parent);
            nodes.add(node);
            namesakes.add(node);
            if (parent != null) {
                parent.addChild(node);
            }
        }
    }

    @Override
    public List<SceneNode> all() {
        return Collections.unmodifiableList(nodes);
    }

    @Override
    public List<SceneNode> named(String name) {
        return Collections.unmodifiableList(byName.getOrDefault(name, List.of()));
    }

    @Override
    public Optional<SceneNode> find(AdoptedNode identity) {
        List<SceneNode> namesakes = named(identity.nodeName());
        int occurrence = identity.nodeOccurrence();
        return occurrence >= 0 && occurrence < namesakes.size()
                ? Optional.of(namesakes.get(occurrence))
                : Optional.empty();
    }

    List<ImportedNode> imported() {
        return nodes;
    }

    String fileName() {
        return fileName;
    }

    Optional<Rigging> rigging(List<Integer> members, Matrix4fc space) {
        return model == null ? Optional.empty() : model.rigging(members, space);
    }

    void markDrawn() {
        checkUndrawn();
        drawn = true;
    }

    void checkUndrawn() {
        if (drawn) {
            throw new IllegalStateException("The nodes of " + fileName + " are in the scene already. Change them in a"
                    + " property handler or before GameLevel.buildScene, or let an entity adopt the node.");
        }
    }
}
