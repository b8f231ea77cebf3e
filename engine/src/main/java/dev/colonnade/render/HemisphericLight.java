package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light.Hemispheric;
import org.joml.Vector3fc;

/** Out of sight, so that {@link Light.Hemispheric} can gain values. */
record HemisphericLight(Vector3fc direction, Color color, Color groundColor, Color specular, float intensity)
        implements Light.Hemispheric {
    HemisphericLight {
        direction = Ranges.direction(direction);
        Ranges.notNegative("intensity", intensity);
    }

    @Override
    public Hemispheric withSpecular(Color value) {
        return new HemisphericLight(direction, color, groundColor, value, intensity);
    }
}
