package dev.colonnade.level.property;

import dev.colonnade.level.node.SceneNode;

/** What {@code occlusion} attaches to a node. It never hides the mesh. */
public record Occlusion(Query query) {
    /** How an occlusion query treats a mesh while its answer is outstanding: as seen, or as it last was. */
    public enum Query {
        OPTIMISTIC,
        STRICT
    }

    static void handle(SceneNode node, Object value, HandlerContext context) {
        Query query = Words.constant(Query.class, value);
        if (query == null) {
            context.warn("has occlusion '" + value + "', which is ignored; it takes optimistic or strict");
        } else {
            node.attach(new Occlusion(query));
            context.noteUnused();
        }
    }
}
