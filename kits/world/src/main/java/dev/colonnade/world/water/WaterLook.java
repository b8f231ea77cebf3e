package dev.colonnade.world.water;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Colors;

/** The colours of a body of water. Immutable: each {@code with} returns a changed copy. */
public sealed interface WaterLook permits WaterLookValues {
    WaterLook SEA = new WaterLookValues(Colors.srgb(0x3fc4bc), Colors.srgb(0x0d4a78), Color.WHITE, 5, 0.8f);

    WaterLook LAKE = new WaterLookValues(Colors.srgb(0x58b8a0), Colors.srgb(0x14505e), Color.WHITE, 3.5f, 0.35f);

    Color shallowColor();

    Color deepColor();

    /** Multiplies what it mirrors. */
    Color reflectTint();

    /** About the depth, in metres, at which the bed is lost from sight. */
    float clarity();

    /** How much there is along the shore and on high crests, from 0 to 1. */
    float foam();

    WaterLook withShallowColor(Color value);

    WaterLook withDeepColor(Color value);

    WaterLook withReflectTint(Color value);

    WaterLook withClarity(float value);

    WaterLook withFoam(float value);
}
