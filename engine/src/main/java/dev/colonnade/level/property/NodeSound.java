package dev.colonnade.level.property;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.node.SceneNode;

/**
 * What {@code sound} attaches to a node.
 *
 * @param file resolved against the scene file; it has not been read
 * @param volume from 0 to 1
 * @param distanceMetres how far a spatial sound is heard
 */
public record NodeSound(
        Asset file,
        float volume,
        boolean loop,
        boolean spatial,
        float distanceMetres,
        boolean autoplay,
        String channel) {
    static void handle(SceneNode node, Object value, HandlerContext context) {
        if (!(value instanceof String path) || path.isBlank()) {
            context.warn("has sound '" + value + "', which is ignored; it takes the path of a file");
            return;
        }
        Settings settings = new Settings(node, context);
        node.attach(new NodeSound(
                context.sceneFile().resolve(path),
                settings.number("sound_volume", 1, 0, 1),
                settings.flag("sound_loop", true),
                settings.flag("sound_spatial", true),
                settings.number("sound_distance", 100, 0, Float.MAX_VALUE),
                settings.flag("sound_autoplay", true),
                node.properties().text("sound_channel").orElse("ambient")));
        context.noteUnused();
    }
}
