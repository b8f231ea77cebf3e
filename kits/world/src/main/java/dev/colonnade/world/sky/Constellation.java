package dev.colonnade.world.sky;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import java.util.List;

/**
 * A figure of lines between stars. No star and no other figure may have its name.
 *
 * @param stars those that it brings to the sky
 * @param lines each runs through two or more stars, by name: its own, real ones, or those of an earlier figure
 */
public record Constellation(String name, List<Star> stars, List<List<String>> lines, Color color) {
    public static final Color DEFAULT_COLOR = new Color(0.35f, 0.55f, 1);

    public Constellation {
        SkyLimits.name(name);
        stars = List.copyOf(stars);
        lines = lines.stream().map(List::copyOf).toList();
        if (lines.isEmpty() || lines.stream().anyMatch(line -> line.size() < 2)) {
            throw new IllegalArgumentException("'" + name + "' needs lines, each through two or more stars");
        }
    }

    /** The stars on its lines, each once. */
    public List<String> starNames() {
        return lines.stream().flatMap(List::stream).distinct().toList();
    }
}
