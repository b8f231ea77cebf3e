package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.State;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import org.joml.Matrix4f;

/**
 * What a {@link Pickup} looks like. Its spawn fills in what is left out, from the first thing that it holds.
 *
 * @param url a primitive or a model's path from the asset root, or empty for a gem
 * @param gemColor in sRGB, as {@code 0xAARRGGBB}
 */
@State
public record PickupLook(String url, int gemColor) {
    MeshSource source() {
        if (!url.isEmpty()) {
            return MeshConfig.of(url);
        }
        Color color = new Color(linear(16), linear(8), linear(0));
        Geometry gem = Shapes.icoSphere(0.16f, 1)
                .transformed(new Matrix4f().translation(0, 0.35f, 0).scale(1, 1.4f, 1));
        return MeshConfig.of(gem)
                .material(Material.of(color).withEmissive(new Color(color.r() / 2, color.g() / 2, color.b() / 2)));
    }

    private float linear(int shift) {
        return (float) StrictMath.pow((gemColor >> shift & 0xFF) / 255.0, 2.2);
    }
}
