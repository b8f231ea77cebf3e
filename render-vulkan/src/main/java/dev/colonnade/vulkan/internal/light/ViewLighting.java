package dev.colonnade.vulkan.internal.light;

import static dev.colonnade.vulkan.internal.memory.StructWriter.UNIFORM_GAP_BYTES;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.Shadows;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.Features;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.scene.LightTable;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** All that {@code lighting.glsl} reads in one view, and the passes that make it. */
public final class ViewLighting {
    private static final int UNIFORM_BYTES = UNIFORM_GAP_BYTES + 112 + 16 * ShadowFrusta.MAX_MAPS;
    private static final float NEAREST_SLICE_METRES = 0.5f;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    private final RenderContext context;
    private final LightTable lights;
    private final ViewUniform view;
    private final StreamBuffer uniform;
    private final ShadowFrusta frusta;
    private final ShadowPass shadows;
    private final ClusterPass clusters;
    private final StructWriter writer = new StructWriter();
    private int features;

    public ViewLighting(Scope scope, RenderContext context, GpuScene scene, ViewUniform view) {
        this.context = context;
        this.view = view;
        lights = scene.lights();
        uniform = new StreamBuffer(scope, context.gpu(), GpuBuffer.Kind.UNIFORM);
        frusta = new ShadowFrusta(lights, view);
        shadows = new ShadowPass(scope, context, scene, view);
        clusters = new ClusterPass(scope, context, lights, view, uniform.buffer());
    }

    /** For a fragment shader, from its {@code LIGHTING_BINDING} on. */
    public List<Binding> bindings() {
        return List.of(
                Binding.of(uniform.buffer(), Access.GRAPHICS_UNIFORM),
                Binding.of(lights.buffer(), Access.FRAGMENT_READ),
                Binding.of(clusters.masks(), Access.FRAGMENT_READ),
                new Binding.Sampled(shadows.maps(), context.samplers().comparing()));
    }

    /** The bits of {@link Features} that such a shader needs in this frame. */
    public int features() {
        return features;
    }

    /** Comes after the view's own update. */
    public void prepare(Graphics graphics) {
        // Behind a split screen the scene's camera has no layers, and so nothing to fill its maps with.
        Shadows settings = view.layers() == 0 ? Shadows.OFF : graphics.shadows();
        Clustering clustering = graphics.clustering().orElse(null);
        frusta.update(settings);
        shadows.prepare(frusta.count, settings);
        if (clustering != null) {
            clusters.prepare(context.gpu(), clustering, lights.all().size() - lights.firstLocal());
        }
        boolean shadowed = settings.mode() != Shadows.Mode.OFF;
        features = (shadowed ? Features.SHADOWS : 0)
                | (shadowed && settings.isSoft() ? Features.SOFT_SHADOWS : 0)
                | (clustering == null ? 0 : Features.CLUSTERS)
                | (lights.hadSpots() ? Features.SPOT_LIGHTS : 0)
                | (lights.hadRectangles() ? Features.AREA_LIGHTS : 0)
                | (graphics.fog().isEmpty() ? 0 : Features.FOG);

        writer.start(uniform.rewrite(UNIFORM_BYTES)).skip(UNIFORM_GAP_BYTES);
        writer.putInt(lights.firstLocal())
                .putInt(lights.all().size())
                .putInt(frusta.cascades)
                .putInt(frusta.count);
        putClusters(clustering == null ? Clustering.DEFAULTS : clustering, clustering != null);
        writer.putFloat(settings.distance()).align();
        putFog(graphics.fog().orElse(null));
        putGlow(graphics.fogGlow().orElse(null));
        for (int map = 0; map < frusta.count; map++) {
            writer.putInt(frusta.lights[map])
                    .putFloat(frusta.ends[map])
                    .putFloat(frusta.texelMetres[map])
                    .align();
        }
    }

    /** Comes after the view has been copied to the device. */
    public void run() {
        context.barriers().run(uniform);
        shadows.run();
        if ((features & Features.CLUSTERS) != 0) {
            context.barriers().run(clusters);
        }
    }

    /** The slices grow by even ratios up to the farthest light, and the last goes on for ever. */
    private void putClusters(Clustering clustering, boolean used) {
        double farthest = 2 * NEAREST_SLICE_METRES;
        for (int i = lights.firstLocal(); used && i < lights.all().size(); i++) {
            Vector3fc at = lights.all().get(i) instanceof Light.Spot spot
                    ? spot.position()
                    : ((Light.Point) lights.all().get(i)).position();
            farthest =
                    Math.max(farthest, Math.min(view.camera().far(), view.eye().distance(at.x(), at.y(), at.z())));
        }
        double scale = clustering.depthSlices() / Math.log(farthest / NEAREST_SLICE_METRES);
        writer.putInt(clustering.horizontalTiles())
                .putInt(clustering.verticalTiles())
                .putInt(clustering.depthSlices())
                .align();
        writer.putFloat((float) scale).putFloat((float) (-scale * Math.log(NEAREST_SLICE_METRES)));
    }

    private void putGlow(Fog.@Nullable Glow glow) {
        writer.putColor(glow == null ? Color.BLACK : glow.color(), 1).align();
        writer.putVec3(glow == null ? UP : glow.direction()).align();
    }

    private void putFog(@Nullable Fog fog) {
        writer.putColor(fog == null ? Color.BLACK : fog.color(), 1);
        writer.putFloat(fog instanceof Fog.Exponential haze ? haze.density() : 0);
        writer.putFloat(fog instanceof Fog.Linear bank ? bank.start() : 0);
        writer.putFloat(fog instanceof Fog.Linear bank ? 1 / (bank.end() - bank.start()) : 0)
                .align();
    }
}
