package dev.colonnade.level.property;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import java.util.stream.Stream;

/**
 * What {@code echo} attaches to a node. The level makes an echo area of each.
 *
 * @param box in the node's space
 */
public record EchoVolume(Room room, Bounds box) {
    static void handle(SceneNode node, Object value, HandlerContext context) {
        Room room = Stream.of(Room.values())
                .filter(kind -> kind.name().equalsIgnoreCase(value.toString().strip()))
                .findFirst()
                .orElse(null);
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
