package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.internal.foliage.shape.Habit;
import dev.colonnade.world.terrain.BiomeProp;
import org.jspecify.annotations.Nullable;

/**
 * What the plants of some stands have in common, so that they share meshes and pictures.
 *
 * @param builtIn null for a file, and otherwise {@code model} is
 */
public record Species(
        String type,
        @Nullable BuiltIn builtIn,
        @Nullable Mesh model,
        Habit habit,
        @Nullable Color color,
        BiomeProp.Seasons seasons,
        boolean farmable) {
    public int variants() {
        return builtIn == null ? 1 : builtIn.variants();
    }
}
