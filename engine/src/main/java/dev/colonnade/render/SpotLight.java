package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light.Spot;
import org.joml.Vector3fc;

/** Out of sight, so that {@link Light.Spot} can gain values. */
record SpotLight(
        Vector3fc position,
        Vector3fc direction,
        Color color,
        Color specular,
        float intensity,
        float range,
        float angle,
        float innerAngle,
        float exponent)
        implements Light.Spot {
    SpotLight {
        position = Ranges.position(position);
        direction = Ranges.direction(direction);
        Ranges.notNegative("intensity", intensity);
        Ranges.positive("range", range);
        Ranges.between("angle", angle, 0, 3.1416);
        Ranges.between("innerAngle", innerAngle, 0, angle);
        Ranges.notNegative("exponent", exponent);
    }

    @Override
    public Spot withPosition(Vector3fc value) {
        return new SpotLight(value, direction, color, specular, intensity, range, angle, innerAngle, exponent);
    }

    @Override
    public Spot withSpecular(Color value) {
        return new SpotLight(position, direction, color, value, intensity, range, angle, innerAngle, exponent);
    }

    @Override
    public Spot withInnerAngle(float value) {
        return new SpotLight(position, direction, color, specular, intensity, range, angle, value, exponent);
    }

    @Override
    public Spot withExponent(float value) {
        return new SpotLight(position, direction, color, specular, intensity, range, angle, innerAngle, value);
    }
}
