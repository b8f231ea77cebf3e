package dev.colonnade.vulkan.internal.post;

import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import java.util.List;

/** Sharpening, chromatic aberration and grain, from an image of its own to the picture. */
final class LensPass implements Effect {
    // As in lens.frag.
    private static final int SHARPEN = 1;
    private static final int FRINGES = 2;
    private static final int GRAIN = 4;

    private final GpuImage picture;
    private final GpuImage source;
    private final ScreenDraw draw;

    LensPass(Scope scope, PostInputs in) {
        picture = in.targets().picture();
        source = ScreenDraw.image(scope, in.context(), picture.format());
        draw = new ScreenDraw(
                scope,
                in.context(),
                PipelineSpec.screen("lens.frag"),
                picture,
                List.of(in.camera(), in.smooth(source)));
    }

    static boolean isNeededBy(PostProcessing settings) {
        return featuresOf(settings) != 0;
    }

    /** Where the tone-mapped picture must be drawn before it runs. */
    GpuImage source() {
        return source;
    }

    @Override
    public void prepare(PostProcessing settings) {
        source.resize(picture.width(), picture.height());
    }

    @Override
    public void run(PostProcessing settings) {
        PostProcessing.Sharpen sharpen = settings.sharpen().orElse(null);
        PostProcessing.ChromaticAberration fringes =
                settings.chromaticAberration().orElse(null);
        PostProcessing.Grain grain = settings.grain().orElse(null);
        draw.setFeatures(featuresOf(settings));
        draw.constants()
                .putFloat(sharpen == null ? 0 : sharpen.edge())
                .putFloat(sharpen == null ? 1 : sharpen.color())
                .putFloat(fringes == null ? 0 : fringes.amount())
                .putFloat(grain == null ? 0 : grain.intensity())
                .putInt(grain != null && grain.animated() ? 1 : 0);
        draw.run();
    }

    private static int featuresOf(PostProcessing settings) {
        return (settings.sharpen().isEmpty() ? 0 : SHARPEN)
                | (settings.chromaticAberration().isEmpty() ? 0 : FRINGES)
                | (settings.grain().isEmpty() ? 0 : GRAIN);
    }
}
