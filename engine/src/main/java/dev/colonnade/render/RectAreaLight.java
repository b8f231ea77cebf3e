package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light.RectArea;
import org.joml.Vector3fc;

/** Out of sight, so that {@link Light.RectArea} can gain values. */
record RectAreaLight(
        Vector3fc position,
        Vector3fc direction,
        Color color,
        Color specular,
        float intensity,
        float width,
        float height)
        implements Light.RectArea {
    RectAreaLight {
        position = Ranges.position(position);
        direction = Ranges.direction(direction);
        Ranges.notNegative("intensity", intensity);
        Ranges.positive("width", width);
        Ranges.positive("height", height);
        Ranges.finite("width and height", width + height);
    }

    @Override
    public RectArea withPosition(Vector3fc value) {
        return new RectAreaLight(value, direction, color, specular, intensity, width, height);
    }

    @Override
    public RectArea withSpecular(Color value) {
        return new RectAreaLight(position, direction, color, value, intensity, width, height);
    }
}
