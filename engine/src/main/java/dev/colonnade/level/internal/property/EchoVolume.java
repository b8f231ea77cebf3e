package dev.colonnade.level.internal.property;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.property.HandlerContext;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;

/**
 * What {@code echo} attaches to a node. The level makes an echo area of each.
 *
 * @param box in the node's space
 */
public record EchoVolume(Room room, Bounds box) {
    static void handle(SceneNode node, Object value, HandlerContext context) {
        Room room = Words.constant(Room.class, value);
        Bounds box = node.mesh().flatMap(Mesh::solidBounds).orElse(null);
        node.hideMesh();
        if (room == null) {
            context.warn("has echo '" + value + "', which is ignored; it takes small, hall, cave or outdoors");
        } else if (box == null) {
            context.warn("is no echo area: it has no mesh to give it a shape");
        } else {
            node.attach(new EchoVolume(room, box));
        }
    }
}
