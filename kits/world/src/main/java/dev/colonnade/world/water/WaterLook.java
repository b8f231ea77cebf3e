package dev.colonnade.world.water;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.WaterLimits;

/**
 * The colours of a body of water.
 *
 * @param reflectTint multiplies what it mirrors
 * @param clarity about the depth, in metres, at which the bed is lost from sight
 * @param foam how much there is along the shore and on high crests, from 0 to 1
 */
public record WaterLook(Color shallowColor, Color deepColor, Color reflectTint, float clarity, float foam) {
    public static final WaterLook SEA =
            new WaterLook(Colors.srgb(0x3fc4bc), Colors.srgb(0x0d4a78), Color.WHITE, 5, 0.8f);
    public static final WaterLook LAKE =
            new WaterLook(Colors.srgb(0x58b8a0), Colors.srgb(0x14505e), Color.WHITE, 3.5f, 0.35f);

    public WaterLook {
        WaterLimits.CLARITY.check("clarity", clarity);
        Limit.SHARE.check("foam", foam);
    }
}
