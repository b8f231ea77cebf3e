package dev.colonnade.gameplay.combat.internal.entity;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.combat.internal.config.Projectile;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;

/** The mesh and the colour of a {@link Missile}, as its {@link Projectile} gave them. */
@Component
public record MissileLook(String mesh, float r, float g, float b) {
    public static final MissileLook DEFAULTS = new MissileLook("sphere", 1, 1, 1);

    public MeshSource source() {
        MeshConfig config = MeshConfig.of(mesh);
        Color color = new Color(r, g, b);
        return config.path().isPresent()
                ? config
                : config.withMaterial(Material.of(color).withEmissive(color));
    }
}
