package dev.colonnade.world.internal.terrain;

import java.util.List;

/**
 * The still water that the ground is shaped and coloured for.
 *
 * @param seaLevel all ground below it is under the sea. NaN for no sea.
 */
public record Waters(List<Basin> basins, float seaLevel) {
    public static final Waters NONE = new Waters(List.of(), Float.NaN);

    public Waters {
        basins = List.copyOf(basins);
    }
}
