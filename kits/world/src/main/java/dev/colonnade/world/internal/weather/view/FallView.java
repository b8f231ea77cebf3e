package dev.colonnade.world.internal.weather.view;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.scene.PlacedMesh;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.view.Air;
import dev.colonnade.world.internal.view.Float3;
import dev.colonnade.world.internal.view.Glsl;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Locale;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Rain or snow: one mesh of drops, which a shader lets fall through boxes that repeat around each view's eye. */
final class FallView implements SubjectView {
    /** What falls. */
    enum Kind {
        RAIN(20_000, 9, 0.4f),
        SNOW(24_000, 1.2f, 0.5f);

        private final int drops;
        private final float metresPerSecond;
        private final float windShare;

        Kind(int drops, float metresPerSecond, float windShare) {
            this.drops = drops;
            this.metresPerSecond = metresPerSecond;
            this.windShare = windShare;
        }
    }

    /** A multiple of the sides of the shader's boxes, after which a drift repeats. */
    private static final double PERIOD_METRES = 64;

    /** The mesh follows the camera in strides, so that it is sorted as the nearest of the blended things. */
    private static final double STRIDE_METRES = 1;

    record Fall(Float3 drift, Float3 velocity, Float3 light, float amount) {}

    private final Kind kind;
    private final Uniforms uniforms = Uniforms.of(new Fall(Float3.ZERO, Float3.ZERO, Float3.ZERO, 0));
    private final Vector3d drift = new Vector3d();
    private final Vector3f light = new Vector3f();
    private final Matrix4f place = new Matrix4f();
    private @Nullable Mesh mesh;
    private @Nullable PlacedMesh shown;
    private double drawnSeconds;

    FallView(Kind kind) {
        this.kind = kind;
    }

    @Override
    public void draw(Picture picture) {
        Air air = picture.air();
        float amount = air.isUnderwater ? 0 : kind == Kind.RAIN ? air.rain : air.snowfall;
        double passed = picture.seconds() - drawnSeconds;
        drawnSeconds = picture.seconds();
        if (amount > 0) {
            Float3 velocity =
                    new Float3(kind.windShare * air.wind.x, -kind.metresPerSecond, kind.windShare * air.wind.y);
            drift.add(passed * velocity.x(), passed * velocity.y(), passed * velocity.z());
            drift.set(drift.x % PERIOD_METRES, drift.y % PERIOD_METRES, drift.z % PERIOD_METRES);
            light.set(air.light).mul(0.3f).add(air.ambient);
            uniforms.set(new Fall(
                    new Float3((float) drift.x, (float) drift.y, (float) drift.z), velocity, Float3.of(light), amount));
            follow(picture);
        } else if (shown != null) {
            shown.remove();
            shown = null;
        }
    }

    private void follow(Picture picture) {
        Vector3dc eye = picture.eye();
        if (shown == null || eye.distance(place.m30(), place.m31(), place.m32()) > STRIDE_METRES) {
            place.translation((float) eye.x(), (float) eye.y(), (float) eye.z());
            mesh = mesh == null ? Mesh.of(drops(), material()) : mesh;
            shown = shown == null ? picture.scene().place(mesh, place) : shown;
            shown.move(place);
        }
    }

    private Material material() {
        String name = kind.name().toLowerCase(Locale.ROOT);
        String vertex = Glsl.read(FallView.class, "drop.glsl") + Glsl.read(FallView.class, name + ".glsl");
        return Material.of(Color.WHITE)
                .withUnlit(true)
                .withAlpha(Material.AlphaMode.BLEND, 1)
                .withShader(MaterialShader.named(name)
                        .withUniforms(uniforms)
                        // Other views' eyes may be anywhere.
                        .withVertex(vertex, (float) Limit.COORDINATE.max())
                        .withSurface("""
                                void surface(inout Fragment f) {
                                    f.baseColor = f.custom.rgb;
                                    f.alpha = f.custom.a * smoothstep(0.0, 0.8, 1.0 - dot(f.uv, f.uv));
                                }"""));
    }

    /** All four corners of a drop have its place in a box of side 1. The normal holds three more random numbers. */
    private Geometry drops() {
        GameRandom random = new GameRandom(kind.name());
        FloatBuffer positions = FloatBuffer.allocate(12 * kind.drops);
        FloatBuffer normals = FloatBuffer.allocate(12 * kind.drops);
        FloatBuffer corners = FloatBuffer.allocate(8 * kind.drops);
        IntBuffer indices = IntBuffer.allocate(6 * kind.drops);
        for (int drop = 0; drop < kind.drops; drop++) {
            float[] at = {random.nextFloat(), random.nextFloat(), random.nextFloat()};
            float[] traits = {random.nextFloat(), random.nextFloat(), random.nextFloat()};
            for (int corner = 0; corner < 4; corner++) {
                positions.put(at);
                normals.put(traits);
                corners.put(corner % 2 * 2 - 1).put(corner < 2 ? -1 : 1);
            }
            int first = 4 * drop;
            indices.put(new int[] {first, first + 1, first + 2, first + 2, first + 1, first + 3});
        }
        return new Geometry(positions.array(), normals.array(), corners.array(), indices.array());
    }
}
