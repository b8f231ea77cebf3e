package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light.Point;
import org.joml.Vector3fc;

/** Out of sight, so that {@link Light.Point} can gain values. */
record PointLight(Vector3fc position, Color color, Color specular, float intensity, float range)
        implements Light.Point {
    PointLight {
        position = Ranges.position(position);
        Ranges.notNegative("intensity", intensity);
        Ranges.positive("range", range);
    }

    @Override
    public Point withPosition(Vector3fc value) {
        return new PointLight(value, color, specular, intensity, range);
    }

    @Override
    public Point withSpecular(Color value) {
        return new PointLight(position, color, value, intensity, range);
    }
}
