package dev.colonnade.gameplay.internal;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.yaml.Spelling;
import java.util.Set;
import java.util.TreeSet;

/** The names by which a mesh's clips can be played. */
public final class ClipNames {
    private ClipNames() {}

    /** A new set of the clips and roles of a mesh that has a rig. */
    public static Set<String> of(Mesh mesh) {
        Set<String> names = new TreeSet<>(AnimatedModel.rolesOf(mesh).keySet());
        mesh.rig().orElseThrow().clips().forEach(clip -> names.add(clip.name()));
        return names;
    }

    /** The message for a name that is not among them. */
    public static String lack(String clip, String owner, Set<String> names) {
        return "%s has no clip '%s'. %s".formatted(owner, clip, Spelling.advice(clip, names));
    }
}
