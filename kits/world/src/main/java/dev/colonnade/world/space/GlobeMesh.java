package dev.colonnade.world.space;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Noise;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** Builds a globe as a ball inside shells of cloud and air, with its rings. */
final class GlobeMesh {
    private static final int SEGMENTS = 96;
    private static final float INNER_RING_RADII = 1.3f;

    /** In both shells, {@code out} is how far from the middle the ray passes, as a share of the shell's radius. */
    private static final MaterialShader AIR = MaterialShader.named("atmosphere").withSurface("""
            void surface(inout Fragment f) {
                float facing = dot(f.normal, f.toEye);
                float passes = sqrt(max(1.0 - facing * facing, 0.0));
                f.alpha = (0.06 + 0.9 * pow(passes, 14.0)) * smoothstep(1.0, 0.955, passes);
            }""");

    private static final MaterialShader CORONA = MaterialShader.named("corona").withSurface("""
            void surface(inout Fragment f) {
                float facing = dot(f.normal, f.toEye);
                float within = 1.0 - sqrt(max(1.0 - facing * facing, 0.0));
                f.alpha = min(2.5 * pow(within, 4.0), 0.6);
            }""");

    private GlobeMesh() {}

    static Mesh of(Globe globe) {
        Bake maps = new Bake(globe);
        boolean isSun = globe.style() == Globe.Style.SUN;
        List<Mesh.Part> parts = new ArrayList<>();
        parts.add(new Mesh.Part(ball(globe.radius()), isSun ? fire(maps) : ground(globe, maps)));
        if (globe.clouds() > 0) {
            Material clouds =
                    matte(Color.WHITE, Material.AlphaMode.BLEND).withTexture(Material.Slot.BASE_COLOR, maps.clouds());
            parts.add(new Mesh.Part(ball(1.008f * globe.radius()), clouds));
        }
        if (!globe.atmosphere().equals(Color.BLACK)) {
            Material glow = matte(globe.atmosphere(), Material.AlphaMode.ADDITIVE)
                    .withUnlit(isSun)
                    .withShader(isSun ? CORONA : AIR);
            parts.add(new Mesh.Part(ball((isSun ? 3 : 1.04f) * globe.radius()), glow));
        }
        if (globe.rings() > 0) {
            parts.add(rings(globe));
        }
        return Mesh.of(parts);
    }

    private static Material ground(Globe globe, Bake maps) {
        Material ground = matte(Color.WHITE, Material.AlphaMode.OPAQUE)
                .withTexture(Material.Slot.BASE_COLOR, maps.colors())
                .withTexture(Material.Slot.METALLIC_ROUGHNESS, maps.roughness())
                .withTexture(Material.Slot.NORMAL, maps.normals());
        return globe.style() == Globe.Style.LAVA
                ? ground.withEmissive(new Color(1.5f, 1.5f, 1.5f)).withTexture(Material.Slot.EMISSIVE, maps.glows())
                : ground;
    }

    private static Material fire(Bake maps) {
        return matte(new Color(2.2f, 2.2f, 2.2f), Material.AlphaMode.OPAQUE)
                .withUnlit(true)
                .withTexture(Material.Slot.BASE_COLOR, maps.colors());
    }

    private static Material matte(Color color, Material.AlphaMode mode) {
        return Material.of(color).withRoughness(1).withAlpha(mode, 1).withCastsShadows(false);
    }

    private static Geometry ball(float radius) {
        return Shapes.sphere(radius, SEGMENTS).transformed(new Matrix4f().rotationX((float) Math.PI / 2));
    }

    /** Dust scatters light from any side, and a flat disc would not, so the rings give off their colour. */
    private static Mesh.Part rings(Globe globe) {
        int[] dust = new int[256];
        for (int i = 1; i < dust.length - 1; i++) {
            float edge = Math.min(1, Math.min(i, dust.length - 1 - i) / 12f);
            float density = Math.clamp(0.55f + 1.2f * Noise.layered(globe.seed(), i / 36.0, 0.5, 4), 0, 0.9f);
            dust[i] = Math.round(255 * edge * density) << 24 | 0xFFFFFF;
        }
        Texture bands = Texture.ofPixels(
                "rings", dust.length, 1, new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true));
        bands.setPixels(0, 0, dust.length, 1, dust);
        record Reach(float inner, float outer) {}
        MaterialShader shader = MaterialShader.named("rings")
                .withUniforms(Uniforms.of(new Reach(INNER_RING_RADII / globe.rings(), 1))
                        .withColors("bands", bands))
                .withSurface("""
                        void surface(inout Fragment f) {
                            float across = (length(2.0 * f.uv - 1.0) - parameters.inner) / (parameters.outer - parameters.inner);
                            f.alpha = texture(bands, vec2(across, 0.5)).a;
                        }""");
        Material material = matte(Colors.srgb(0xc4b49a), Material.AlphaMode.BLEND)
                .withUnlit(true)
                .withDoubleSided(true)
                .withShader(shader);
        return new Mesh.Part(Shapes.disc(globe.rings() * globe.radius(), SEGMENTS), material);
    }
}
