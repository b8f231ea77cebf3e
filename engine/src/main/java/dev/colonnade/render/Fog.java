package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A colour that surfaces take on with their distance from the camera. The background and the sky stay as they are. */
public sealed interface Fog {
    Color color();

    /** It grows evenly from none to all, between two distances in metres. */
    record Linear(Color color, float start, float end) implements Fog {
        public Linear {
            Ranges.notNegative("start", start);
            Ranges.finite("end", end);
            if (end <= start) {
                throw new IllegalArgumentException("Fog must end beyond its start, " + start + ", not at " + end);
            }
        }
    }

    /**
     * Light that fog adds on the side of the sun. At an angle a from its direction, the fog's colour gains {@code color} times the
     * sixth power of {@code (1 + cos a) / 2}.
     *
     * @param direction the way to the sun
     */
    record Glow(Vector3fc direction, Color color) {
        public Glow {
            Ranges.positive("the direction's length", direction.length());
            Ranges.finite("the direction's length", direction.length());
            direction = direction.normalize(new Vector3f());
        }
    }

    /** What is left of a surface at d metres is {@code exp(-density * d)}. */
    record Exponential(Color color, float density) implements Fog {
        public Exponential {
            Ranges.notNegative("density", density);
        }
    }
}
