package dev.colonnade.vulkan.internal.frame;

import dev.colonnade.render.Camera;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.ForwardPass;
import dev.colonnade.vulkan.internal.draw.LinePass;
import dev.colonnade.vulkan.internal.environment.GpuEnvironment;
import dev.colonnade.vulkan.internal.environment.Sky;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.light.ViewLighting;
import dev.colonnade.vulkan.internal.particle.GpuParticles;
import dev.colonnade.vulkan.internal.particle.ParticleDrawer;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.post.PostChain;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.stream.Stream;

/** The way from the scene to one camera's picture. */
final class ViewPasses {
    private final Barriers barriers;
    private final GpuScene scene;
    private final GpuEnvironment environment;
    private final ViewUniform view;
    private final Targets targets;
    private final ViewLighting lighting;
    private final ForwardPass forward;
    private final ParticleDrawer particles;
    private final PostChain post;
    private final LinePass lines;

    ViewPasses(
            Scope scope,
            RenderContext context,
            Assets assets,
            GpuScene scene,
            GpuEnvironment environment,
            GpuParticles allParticles) {
        this.environment = environment;
        this.scene = scene;
        barriers = context.barriers();
        view = new ViewUniform(scope, context.gpu());
        targets = new Targets(scope, context.gpu());
        lighting = new ViewLighting(scope, context, scene, view);
        forward = new ForwardPass(
                scope,
                context,
                scene,
                view,
                targets,
                Stream.concat(lighting.bindings().stream(), environment.bindings().stream())
                        .toList());
        forward.add(new Sky(scope, context, environment, view, forward.attachments()));
        particles = new ParticleDrawer(scope, context, allParticles, view, forward.attachments(), lighting.bindings());
        forward.add(particles);
        post = new PostChain(scope, context, assets, scene, view, targets, lighting, forward);
        lines = new LinePass(scope, context, scene, view, targets);
    }

    Targets targets() {
        return targets;
    }

    /** Takes all that it needs from the frame, and makes room for it. */
    void prepare(Frame frame, Camera camera, int layers, PostProcessing effects, int width, int height) {
        targets.resize(width, height, frame.graphics().samples());
        view.update(camera, width, height, layers, frame.seconds());
        lighting.prepare(frame.graphics());
        forward.prepare(frame.background(), lighting.features() | environment.features());
        particles.prepare(lighting.features());
        post.prepare(effects, frame.outlines());
    }

    void run(boolean withLines) {
        boolean hasLines = withLines && scene.lines().count() > 0;
        barriers.run(view);
        lighting.run();
        particles.run();
        forward.run(hasLines || post.needsDepth());
        post.run();
        if (hasLines) {
            barriers.run(lines);
        }
    }

    long visibleTriangles() {
        return forward.visibleTriangles();
    }

    int visibleInstances() {
        return forward.visibleInstances();
    }
}
