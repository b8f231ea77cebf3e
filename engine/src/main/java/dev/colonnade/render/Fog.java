package dev.colonnade.render;

import dev.colonnade.mesh.Color;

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

    /** What is left of a surface at d metres is {@code exp(-density * d)}. */
    record Exponential(Color color, float density) implements Fog {
        public Exponential {
            Ranges.notNegative("density", density);
        }
    }
}
