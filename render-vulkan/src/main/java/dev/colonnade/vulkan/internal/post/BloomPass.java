package dev.colonnade.vulkan.internal.post;

import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import dev.colonnade.vulkan.internal.view.Targets;
import java.util.List;

/** Gathers the light above the threshold into a small image, and blurs it there. */
final class BloomPass implements Effect {
    /** A wider blur looks the same at half the resolution. */
    private static final int WIDEST_BLUR_TEXELS = 48;

    private static final float SMALLEST_SCALE = 1f / 32;

    private final PostInputs in;
    private final GpuImage glow;
    private final GpuImage streaks;
    private final ScreenDraw gather;
    private final ScreenDraw across;
    private final ScreenDraw down;
    private final ToneMapPass toneMap;

    BloomPass(Scope scope, PostInputs in) {
        this.in = in;
        RenderContext context = in.context();
        glow = ScreenDraw.image(scope, context, Targets.LIGHT_FORMAT);
        streaks = ScreenDraw.image(scope, context, Targets.LIGHT_FORMAT);
        gather = new ScreenDraw(
                scope,
                context,
                PipelineSpec.screen("bloom_gather.frag"),
                glow,
                List.of(in.camera(), in.exact(in.targets().radiance())));
        PipelineSpec blur = PipelineSpec.screen("bloom_blur.frag");
        across = new ScreenDraw(scope, context, blur, streaks, List.of(in.smooth(glow)));
        down = new ScreenDraw(scope, context, blur, glow, List.of(in.smooth(streaks)));
        toneMap = new ToneMapPass(scope, in, glow);
    }

    /** One that adds this glow. */
    ToneMapPass toneMap() {
        return toneMap;
    }

    @Override
    public void prepare(PostProcessing settings) {
        PostProcessing.Bloom bloom = settings.bloom().orElseThrow();
        float scale = Math.max(bloom.scale(), SMALLEST_SCALE);
        while (scale * bloom.kernel() > WIDEST_BLUR_TEXELS) {
            scale /= 2;
        }
        glow.resize((int) Math.ceil(scale * in.view().width()), (int)
                Math.ceil(scale * in.view().height()));
        streaks.resize(glow.width(), glow.height());
    }

    @Override
    public void run(PostProcessing settings) {
        PostProcessing.Bloom bloom = settings.bloom().orElseThrow();
        float texelWidth = (float) in.view().width() / glow.width();
        float texelHeight = (float) in.view().height() / glow.height();
        in.putExposure(gather.constants(), settings)
                .putFloat(texelWidth)
                .putFloat(texelHeight)
                .putFloat(bloom.threshold());
        gather.run();
        across.constants().putFloat(1f / glow.width()).putFloat(0).putFloat(bloom.kernel() / (2 * texelWidth));
        across.run();
        down.constants().putFloat(0).putFloat(1f / glow.height()).putFloat(bloom.kernel() / (2 * texelHeight));
        down.run();
    }
}
