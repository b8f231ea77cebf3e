package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.item.Rarity;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.source.MeshConfig;
import org.jspecify.annotations.Nullable;

/**
 * How an item or a resource is shown.
 *
 * @param icon the path of an image from the asset root, or null for a badge
 * @param argb the colour of the badge and the gem, in sRGB; 0 for that of the rarity
 * @param model what its pick-up looks like: a primitive or a model's path from the asset root, or empty for a gem
 */
public record ItemLook(@Nullable Located icon, int argb, String model, Rarity rarity) {
    public static final ItemLook DEFAULTS = new ItemLook(null, 0, "", Rarity.COMMON);

    public ItemLook {
        if (!model.isEmpty()) {
            var _ = MeshConfig.of(model);
        }
    }

    /** Its own colour, or else that of its rarity. */
    public int color() {
        return argb == 0 ? rarity.argb() : argb;
    }
}
