package dev.colonnade.world.water;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.WaterLimits;

/** What a {@link WaterLook} holds. Programs cannot name it, so it may gain components. */
record WaterLookValues(Color shallowColor, Color deepColor, Color reflectTint, float clarity, float foam)
        implements WaterLook {
    WaterLookValues {
        WaterLimits.CLARITY.check("clarity", clarity);
        Limit.SHARE.check("foam", foam);
    }

    @Override
    public WaterLook withShallowColor(Color value) {
        return new WaterLookValues(value, deepColor, reflectTint, clarity, foam);
    }

    @Override
    public WaterLook withDeepColor(Color value) {
        return new WaterLookValues(shallowColor, value, reflectTint, clarity, foam);
    }

    @Override
    public WaterLook withReflectTint(Color value) {
        return new WaterLookValues(shallowColor, deepColor, value, clarity, foam);
    }

    @Override
    public WaterLook withClarity(float value) {
        return new WaterLookValues(shallowColor, deepColor, reflectTint, value, foam);
    }

    @Override
    public WaterLook withFoam(float value) {
        return new WaterLookValues(shallowColor, deepColor, reflectTint, clarity, value);
    }
}
