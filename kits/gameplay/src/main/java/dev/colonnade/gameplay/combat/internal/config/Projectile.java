package dev.colonnade.gameplay.combat.internal.config;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.source.MeshConfig;

/**
 * What a ranged {@link Move} shoots.
 *
 * @param speed in metres a second
 * @param size its width in metres, by which its mesh is scaled
 * @param gravity its acceleration downwards, in metres a second squared
 * @param mesh the name of a primitive, which glows in the colour; or the path of a model that points along -Z
 * @param trail the name of a particle effect that it emits, or empty
 * @param impact the name of one that plays where it hits, or empty
 */
public record Projectile(
        float speed, float size, float gravity, String mesh, Color color, String trail, String impact) {
    public static final Projectile DEFAULTS = new Projectile(20, 0.2f, 0, "sphere", new Color(1, 0.6f, 0.2f), "", "");

    public Projectile {
        Amounts.atMost("A projectile's speed", Amounts.positive("A projectile's speed", speed), Move.MAX_RANGE);
        Amounts.positive("A projectile's size", size);
        Amounts.notNegative("A projectile's gravity", gravity);
        var _ = MeshConfig.of(mesh);
    }
}
