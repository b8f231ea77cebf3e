package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light.Directional;
import org.joml.Vector3fc;

/** Out of sight, so that {@link Light.Directional} can gain values. */
record DirectionalLight(Vector3fc direction, Color color, Color specular, float intensity)
        implements Light.Directional {
    DirectionalLight {
        direction = Ranges.direction(direction);
        Ranges.notNegative("intensity", intensity);
    }

    @Override
    public Directional withSpecular(Color value) {
        return new DirectionalLight(direction, color, value, intensity);
    }
}
