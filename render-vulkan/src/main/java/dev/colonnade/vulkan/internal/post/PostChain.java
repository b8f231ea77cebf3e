package dev.colonnade.vulkan.internal.post;

import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.custom.GamePasses;
import dev.colonnade.vulkan.internal.device.CommandQueue;
import dev.colonnade.vulkan.internal.device.OnDemand;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.ForwardPass;
import dev.colonnade.vulkan.internal.light.ViewLighting;
import dev.colonnade.vulkan.internal.outline.OutlinePass;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;

/** Everything between a view's light and its picture. An effect that is off has nothing on the device. */
public final class PostChain {
    private final PostInputs in;
    private final ToneMapPass plainToneMap;
    private final OnDemand<SsaoPass> ssao;
    private final OnDemand<HazePass> haze;
    private final OnDemand<BloomPass> bloom;
    private final OnDemand<LensPass> lens;
    private final OnDemand<OutlinePass> outline;
    private final GamePasses games;
    private PostProcessing settings = PostProcessing.NONE;

    public PostChain(
            Scope scope,
            RenderContext context,
            Assets assets,
            GpuScene scene,
            ViewUniform view,
            Targets targets,
            ViewLighting lighting,
            ForwardPass forward) {
        in = new PostInputs(context, view, targets, lighting, forward);
        CommandQueue queue = context.gpu().queue();
        plainToneMap = new ToneMapPass(scope, in, targets.radiance());
        ssao = new OnDemand<>(scope, queue, own -> new SsaoPass(own, in));
        haze = new OnDemand<>(scope, queue, own -> new HazePass(own, in));
        bloom = new OnDemand<>(scope, queue, own -> new BloomPass(own, in));
        lens = new OnDemand<>(scope, queue, own -> new LensPass(own, in));
        outline = new OnDemand<>(scope, queue, own -> new OutlinePass(own, context, scene, view, targets));
        games = new GamePasses(scope, context, assets, view, targets, lighting.bindings(), forward);
    }

    /** Makes room for the frame, before its first pass. */
    public void prepare(PostProcessing newSettings, List<Outline> outlines) {
        settings = newSettings;
        prepare(ssao, settings.ssao().isPresent());
        prepare(haze, settings.volumetric().isPresent());
        prepare(bloom, settings.bloom().isPresent());
        prepare(lens, LensPass.isNeededBy(settings));
        games.prepare(settings.passes());
        if (outlines.isEmpty()) {
            outline.drop();
        } else {
            outline.get().prepare(outlines);
        }
    }

    /** Whether this frame reads the view's depth. */
    public boolean needsDepth() {
        return ssao.current() != null || haze.current() != null || outline.current() != null || games.needsDepth();
    }

    public void run() {
        run(ssao);
        run(haze);
        games.filterLight();
        run(bloom);
        ToneMapPass toneMap =
                bloom.current() == null ? plainToneMap : bloom.get().toneMap();
        toneMap.run(
                settings,
                lens.current() == null ? in.targets().picture() : lens.get().source());
        run(lens);
        games.filterPicture();
        if (outline.current() != null) {
            outline.get().run();
        }
    }

    private void prepare(OnDemand<? extends Effect> effect, boolean wanted) {
        if (wanted) {
            effect.get().prepare(settings);
        } else {
            effect.drop();
        }
    }

    private void run(OnDemand<? extends Effect> effect) {
        if (effect.current() != null) {
            effect.get().run(settings);
        }
    }
}
