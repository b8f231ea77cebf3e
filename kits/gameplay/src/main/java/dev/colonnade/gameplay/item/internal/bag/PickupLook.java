package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * What a {@link Pickup} looks like. Its spawn fills in what is left out, from the first thing that it holds.
 *
 * @param url a primitive or a model's path from the asset root, or empty for a gem
 * @param gemColor of a gem or a primitive, in sRGB, as {@code 0xAARRGGBB}
 */
@State
public record PickupLook(String url, int gemColor) {
    private static final float WIDTH = 0.32f;
    private static final float HOVER = 0.35f;

    /** A model is drawn as it is. A primitive, like the gem, is small, glows and hovers. */
    public MeshSource source() {
        MeshConfig mesh = url.isEmpty() ? MeshConfig.of("icoSphere").with("subdivisions", 1) : MeshConfig.of(url);
        if (mesh.path().isPresent()) {
            return mesh;
        }
        Color color = new Color(linear(16), linear(8), linear(0));
        Material glowing = Material.of(color).withEmissive(new Color(color.r() / 2, color.g() / 2, color.b() / 2));
        return assets -> {
            Mesh shape = mesh.load(assets);
            Vector3f size = shape.bounds().orElseThrow().size();
            Matrix4f fit = new Matrix4f().translation(0, HOVER, 0).scale(WIDTH / size.get(size.maxComponent()));
            return shape.mapParts(part -> new Mesh.Part(part.geometry().transformed(fit), glowing));
        };
    }

    private float linear(int shift) {
        return (float) StrictMath.pow((gemColor >> shift & 0xFF) / 255.0, 2.2);
    }
}
