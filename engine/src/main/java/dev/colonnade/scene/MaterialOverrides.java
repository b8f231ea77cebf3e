package dev.colonnade.scene;

import dev.colonnade.ecs.Component;
import dev.colonnade.mesh.Material;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Changes the materials with which one scene entity is drawn, whichever mesh it has. Any entity may be given it at any time.
 * Entities with one mesh and equal overrides are drawn together, and each new value makes new materials, so a colour that changes
 * in every step is better given as a {@link dev.colonnade.render.Tint}. A name that the mesh lacks is logged.
 *
 * @param byName each under a material's {@linkplain Material#name name}, or {@link #ALL}
 */
@Component
public record MaterialOverrides(Map<String, MaterialOverride> byName) {
    /** Stands for every material. An override by name is laid over it. */
    public static final String ALL = "*";

    public static final MaterialOverrides DEFAULTS = new MaterialOverrides(Map.of());

    public MaterialOverrides {
        byName = Collections.unmodifiableMap(new TreeMap<>(byName));
    }

    public static MaterialOverrides of(String material, MaterialOverride override) {
        return DEFAULTS.with(material, override);
    }

    /** With this override in place of any that the material had. */
    public MaterialOverrides with(String material, MaterialOverride override) {
        Map<String, MaterialOverride> all = new TreeMap<>(byName);
        all.put(material, override);
        return new MaterialOverrides(all);
    }

    /** The material as it is drawn under these. It also suits {@link dev.colonnade.mesh.source.MeshConfig#mapMaterials}. */
    public Material applyTo(Material material) {
        Material general = byName.getOrDefault(ALL, MaterialOverride.NONE).applyTo(material);
        return byName.getOrDefault(material.name(), MaterialOverride.NONE).applyTo(general);
    }
}
