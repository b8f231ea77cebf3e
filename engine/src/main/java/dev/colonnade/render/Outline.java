package dev.colonnade.render;

import dev.colonnade.mesh.Color;

/**
 * How the instances on one outline layer are marked.
 *
 * @param thickness in pixels, up to {@value #MAX_THICKNESS}
 * @param occlusionStrength how far what is in front hides the outline, from 0 to 1
 */
public record Outline(Color color, float thickness, float occlusionStrength) {
    public static final int MAX_THICKNESS = 64;

    /** The most layers in a frame. */
    public static final int MAX_LAYERS = 255;

    public static final Outline DEFAULTS = new Outline(new Color(1, 0.5f, 0), 2, 0.8f);

    public Outline {
        Ranges.between("thickness", thickness, 0, MAX_THICKNESS);
        Ranges.share("occlusionStrength", occlusionStrength);
    }
}
