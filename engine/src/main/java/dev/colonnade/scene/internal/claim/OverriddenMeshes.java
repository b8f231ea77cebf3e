package dev.colonnade.scene.internal.claim;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.yaml.Spelling;
import java.util.Set;
import java.util.TreeSet;

/** Lays {@link MaterialOverrides} over a mesh. The result shares its geometry, textures and rig. */
final class OverriddenMeshes {
    private static final System.Logger LOG = System.getLogger(MaterialOverrides.class.getName());

    private OverriddenMeshes() {}

    /** It warns of each name that the mesh lacks, unless that is among {@code warned}, and adds it to those. */
    static Mesh of(Mesh mesh, MaterialOverrides overrides, String user, Set<String> warned) {
        Set<String> names = new TreeSet<>(Set.of(MaterialOverrides.ALL));
        Mesh changed = mesh.mapParts(part -> {
            names.add(part.material().name());
            return new Mesh.Part(part.geometry(), overrides.applyTo(part.material()));
        });
        names.remove("");
        for (String name : overrides.byName().keySet()) {
            if (!names.contains(name) && warned.add(name)) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "The mesh of %s has no material '%s' to override. %s"
                                .formatted(user, name, Spelling.advice(name, names)));
            }
        }
        return changed;
    }
}
