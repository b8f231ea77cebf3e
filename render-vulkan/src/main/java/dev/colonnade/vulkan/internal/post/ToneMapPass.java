package dev.colonnade.vulkan.internal.post;

import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import java.util.List;

/** Turns light into a picture: exposure, the bloom's glow, the tone curve and the vignette. */
final class ToneMapPass {
    // As in tone_map.frag, whose lowest three bits are the curve.
    private static final int BLOOM = 8;
    private static final int VIGNETTE = 16;
    private static final int DITHERED = 32;

    private final PostInputs in;
    private final ScreenDraw draw;

    /** {@code glow} is read only if the settings have bloom. */
    ToneMapPass(Scope scope, PostInputs in, GpuImage glow) {
        this.in = in;
        draw = new ScreenDraw(
                scope,
                in.context(),
                PipelineSpec.screen("tone_map.frag"),
                in.targets().picture(),
                List.of(in.camera(), in.exact(in.targets().radiance()), in.smooth(glow)));
    }

    void run(PostProcessing settings, GpuImage target) {
        PostProcessing.Bloom bloom = settings.bloom().orElse(null);
        PostProcessing.Vignette vignette = settings.vignette().orElse(PostProcessing.Vignette.DEFAULTS);
        int features = (bloom == null ? 0 : BLOOM) | (settings.vignette().isEmpty() ? 0 : VIGNETTE);
        boolean hasSoftGradients = features != 0 || settings.volumetric().isPresent();
        draw.setFeatures(numberOf(settings.toneMapping()) | features | (hasSoftGradients ? DITHERED : 0));
        in.putExposure(draw.constants(), settings)
                .putFloat(vignette.color().r())
                .putFloat(vignette.color().g())
                .putFloat(vignette.color().b())
                .putFloat(vignette.weight())
                .putFloat(vignette.stretch())
                .putFloat(bloom == null ? 0 : bloom.weight());
        draw.aim(target);
        draw.run();
    }

    private static int numberOf(PostProcessing.ToneMapping curve) {
        return switch (curve) {
            case NEUTRAL -> 0;
            case HABLE -> 1;
            case REINHARD -> 2;
            case HEJIDAWSON -> 3;
            case PHOTOGRAPHIC -> 4;
            case ACES -> 5;
        };
    }
}
