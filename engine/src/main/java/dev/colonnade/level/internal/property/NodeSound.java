package dev.colonnade.level.internal.property;

import dev.colonnade.audio.SoundConfig;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.property.HandlerContext;

/**
 * What {@code sound} attaches to a node. The level makes a sound of each, with the node's name.
 *
 * @param autoplay whether it starts with the level
 */
public record NodeSound(SoundConfig config, boolean autoplay) {
    static void handle(SceneNode node, Object value, HandlerContext context) {
        if (!(value instanceof String path) || path.isBlank()) {
            context.warn("has sound '" + value + "', which is ignored; it takes the path of a file");
            return;
        }
        Settings settings = new Settings(node, context);
        SoundConfig config = SoundConfig.of(context.sceneFile().resolve(path).path())
                .withVolume(settings.number("sound_volume", 1, 0, 1))
                .withLoop(settings.flag("sound_loop", true))
                .withSpatial(settings.flag("sound_spatial", true))
                .withMaxDistance(settings.number("sound_distance", 100, 0, Float.MAX_VALUE))
                .withPriority(Math.round(settings.number("sound_priority", 0, -100, 100)))
                .withChannel(node.properties().text("sound_channel").orElse("ambient"));
        float fadesFrom = settings.number("sound_fades_from", -1, 0, Float.MAX_VALUE);
        float heardWithin = settings.number("sound_heard_within", -1, 0, Float.MAX_VALUE);
        config = fadesFrom < 0 ? config : config.withFadesFrom(fadesFrom);
        config = heardWithin < 0 ? config : config.withHeardWithin(heardWithin);
        node.attach(new NodeSound(config, settings.flag("sound_autoplay", true)));
    }
}
