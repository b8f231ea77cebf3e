package dev.colonnade.world.internal.weather.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.scene.PlacedMesh;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.internal.weather.LightningStrokesView;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Shows the latest stroke of lightning while it flickers, and gives its flash to the air. */
final class BoltView implements SubjectView {
    private static final float SECONDS = 0.5f;

    /** The light at even times through a stroke: a bright first one, and two that return. */
    private static final float[] FLICKER = {1, 1, 0.35f, 0.15f, 0.85f, 0.5f, 0.15f, 0.5f, 0.25f, 0.08f, 0};

    /** A flash from this far is half as bright as one near by. */
    private static final float HALF_BRIGHT_METRES = 1500;

    record Glow(float strength) {}

    private final LightningStrokesView strokes;
    private final Uniforms glow = Uniforms.of(new Glow(0));
    private final Material material = Material.of(Color.BLACK)
            .withUnlit(true)
            .withDoubleSided(true)
            .withAlpha(Material.AlphaMode.ADDITIVE, 1)
            .withShader(MaterialShader.named("lightning")
                    .withUniforms(glow)
                    .withVertex("""
                            void vertex(inout Vertex v) {
                                vec3 toEye = v.eye - v.transform[3] - v.position;
                                float metres = max(2.5, 0.008 * length(toEye)) * v.uv.y;
                                v.position += normalize(cross(v.normal, toEye)) * v.uv.x * metres;
                            }""", Bolt.HEIGHT)
                    .withSurface("""
                            void surface(inout Fragment f) {
                                float halo = 1.0 - abs(f.uv.x);
                                float core = smoothstep(0.62, 0.85, halo);
                                f.emissive = vec3(0.6, 0.68, 1.0) * (40.0 * core + 2.5 * halo * halo) * f.uv.y * parameters.strength;
                            }"""));
    private @Nullable PlacedMesh shown;
    private long shownTick;

    BoltView(Picture picture) {
        strokes = picture.simulation().resourceView(LightningStrokesView.class);
    }

    @Override
    public void draw(Picture picture) {
        long tick = strokes.latestTick();
        double age = picture.seconds() - tick * picture.simulation().stepSeconds();
        boolean isLit = age >= 0 && age < SECONDS;
        if (shown != null && (!isLit || tick != shownTick)) {
            shown.remove();
            shown = null;
        }
        picture.air().flash = 0;
        if (isLit) {
            Vector3d foot = new Vector3d(strokes.latestX(), strokes.latestY(), strokes.latestZ());
            if (shown == null) {
                Matrix4f place = new Matrix4f().translation((float) foot.x, (float) foot.y, (float) foot.z);
                shown = picture.scene().place(Mesh.of(Bolt.of(tick), material), place);
                shownTick = tick;
            }
            float light = flicker(age / SECONDS);
            float metres = (float) foot.distance(picture.eye());
            // A stroke is far brighter than a screen, and so shows through much of the fog.
            glow.set(new Glow(light * (float) StrictMath.exp(Math.min(0.6 * picture.air().fogDensity * metres, 4))));
            picture.air().flash = light * HALF_BRIGHT_METRES / (HALF_BRIGHT_METRES + metres);
        }
    }

    private static float flicker(double share) {
        double at = share * (FLICKER.length - 1);
        int before = Math.min((int) at, FLICKER.length - 2);
        return (float) (FLICKER[before] + (at - before) * (FLICKER[before + 1] - FLICKER[before]));
    }
}
