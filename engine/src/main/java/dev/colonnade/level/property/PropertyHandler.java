package dev.colonnade.level.property;

import dev.colonnade.level.node.SceneNode;

/** Acts on one custom property while a level loads, on the engine's thread and before its markers spawn. */
@FunctionalInterface
public interface PropertyHandler {
    /**
     * Called for each node that has the property, depth first. What it throws is logged with the names of the node and the
     * property, and the load goes on.
     *
     * @param value a string, number, boolean, list or map. {@link SceneNode#properties} has lenient, typed accessors.
     */
    void handle(SceneNode node, Object value, HandlerContext context);
}
