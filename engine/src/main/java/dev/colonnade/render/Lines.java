package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import org.joml.Vector3fc;

/**
 * Straight lines in the world, for debugging. They are one pixel wide and unlit, keep their colour whatever the tone
 * mapping, and are faint where a surface hides them. Adding them makes no garbage.
 */
public interface Lines {
    /** Further lines are left out, with one warning. */
    int MAX_LINES = 1 << 20;

    /** Adds a line, unless an end is not finite. A colour's channels count up to 1. */
    void add(Vector3fc from, Vector3fc to, Color color);
}
