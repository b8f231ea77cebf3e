package dev.colonnade.vulkan.internal.frame;

import dev.colonnade.render.RenderException;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.environment.GpuEnvironment;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.Readback;
import dev.colonnade.vulkan.internal.particle.GpuParticles;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.scene.PosePass;
import java.util.ArrayList;
import java.util.List;

/** The whole way from a {@link Frame} to a picture off screen. */
public final class FramePasses {
    private static final int MAX_EXTRA_VIEWS = 64;

    private record Extra(Scope scope, ExtraView view) {}

    private final RenderContext context;
    private final Assets assets;
    private final GpuScene scene;
    private final GpuEnvironment environment;
    private final GpuParticles particles;
    private final PosePass poses;
    private final ViewPasses main;
    private final List<Extra> extras = new ArrayList<>();

    public FramePasses(Scope scope, RenderContext context, Assets assets, int width, int height) {
        this.context = context;
        this.assets = assets;
        scene = new GpuScene(scope, context, assets);
        environment = new GpuEnvironment(scope, context);
        poses = new PosePass(scope, context, scene);
        particles = new GpuParticles(scope, context, assets);
        main = newView(scope);
        main.targets().resize(width, height, 1);
        scope.onClose(() -> extras.forEach(extra -> extra.scope().close()));
    }

    /** Records the frame. Whatever can refuse it comes before the first pass, so a refusal leaves nothing half drawn. */
    public void record(Frame frame, int width, int height) {
        context.beginFrame();
        scene.update(frame);
        environment.update(frame.graphics().environment());
        particles.update(frame.particles());
        main.prepare(
                frame,
                frame.camera(),
                frame.graphics().layers(),
                frame.graphics().postProcessing(),
                width,
                height);
        fitExtras(frame.views().size());
        for (int i = 0; i < extras.size(); i++) {
            extras.get(i).view().prepare(frame, frame.views().get(i), picture());
        }

        context.barriers().run(scene);
        context.barriers().run(poses);
        particles.run();
        runExtras(true);
        main.run(true);
        runExtras(false);
    }

    /** The image that holds the last frame. */
    public GpuImage picture() {
        return main.targets().picture();
    }

    /** Waits for the last frame and returns its pixels. */
    public Screenshot screenshot() {
        return new Screenshot(
                picture().width(),
                picture().height(),
                new Readback(context.gpu(), context.barriers()).texels(picture()));
    }

    /** Waits for the last frame and returns the number of instances that survived the culling of its main view. */
    public int visibleInstances() {
        return main.visibleInstances();
    }

    /** The same for their triangles. */
    public long visibleTriangles() {
        return main.visibleTriangles();
    }

    /** What the last frame copied to the device, without geometry and textures. */
    public long uploadedBytes() {
        return scene.uploadedBytes();
    }

    private ViewPasses newView(Scope scope) {
        return new ViewPasses(scope, context, assets, scene, environment, particles);
    }

    private void fitExtras(int count) {
        if (count > MAX_EXTRA_VIEWS) {
            throw new RenderException(
                    "The frame has " + count + " more views, and the limit is " + MAX_EXTRA_VIEWS + ".");
        }
        while (extras.size() > count) {
            context.gpu().queue().retire(extras.removeLast().scope()::close);
        }
        while (extras.size() < count) {
            Scope scope = new Scope();
            try {
                extras.add(new Extra(scope, new ExtraView(scope, context, assets, newView(scope))));
            } catch (RuntimeException e) {
                scope.close();
                throw e;
            }
        }
    }

    private void runExtras(boolean intoTextures) {
        for (int i = 0; i < extras.size(); i++) {
            if (extras.get(i).view().isIntoTexture() == intoTextures) {
                extras.get(i).view().run();
            }
        }
    }
}
