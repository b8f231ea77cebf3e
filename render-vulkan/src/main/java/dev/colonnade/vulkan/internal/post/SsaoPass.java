package dev.colonnade.vulkan.internal.post;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_R16_SFLOAT;

import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;

/** Darkens the radiance where nearby surfaces rise above a pixel's own. */
final class SsaoPass implements Effect {
    private final HalfSizePass shade;

    SsaoPass(Scope scope, PostInputs in) {
        PipelineSpec applying = PipelineSpec.screen("ssao_apply.frag").with(PipelineSpec.Blend.MULTIPLY);
        shade = new HalfSizePass(scope, in, PipelineSpec.screen("ssao.frag"), VK_FORMAT_R16_SFLOAT, applying);
    }

    @Override
    public void prepare(PostProcessing settings) {
        shade.fit();
    }

    @Override
    public void run(PostProcessing settings) {
        PostProcessing.Ssao ssao = settings.ssao().orElseThrow();
        shade.gather()
                .constants()
                .putFloat(ssao.radius())
                .putInt(ssao.samples())
                .putFloat(ssao.totalStrength());
        shade.run();
    }
}
