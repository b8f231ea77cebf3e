package dev.colonnade.level.internal.property;

import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.property.HandlerContext;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;

/**
 * What {@code trigger} attaches to a node. The level makes a zone of each.
 *
 * @param box in the node's space
 */
public record TriggerVolume(String trigger, Bounds box) {
    static void handle(SceneNode node, Object value, HandlerContext context) {
        String name = node.properties().text("trigger").orElse("");
        Bounds box = node.mesh().flatMap(Mesh::solidBounds).orElse(null);
        node.hideMesh();
        if (name.isBlank()) {
            context.warn("is no trigger: its 'trigger' must be a name, not '" + value + "'");
        } else if (box == null) {
            context.warn("is no trigger: it has no mesh to give '" + name + "' a shape");
        } else {
            node.attach(new TriggerVolume(name, box));
        }
    }
}
