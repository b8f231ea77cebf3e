package dev.colonnade.vulkan.internal.post;

import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.Features;
import dev.colonnade.vulkan.internal.light.ViewLighting;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import dev.colonnade.vulkan.internal.view.Targets;
import java.util.List;

/** Dims the radiance by the air in front of it, and adds the light which that air scatters towards the eye. */
final class HazePass implements Effect {
    /** The blur softens shadows anyway. */
    private static final int USED_FEATURES = Features.SHADOWS | Features.CLUSTERS | Features.SPOT_LIGHTS;

    private final ViewLighting lighting;
    private final Targets targets;
    private final GpuImage clearRadiance;
    private final ScreenDraw copy;
    private final HalfSizePass haze;

    HazePass(Scope scope, PostInputs in) {
        lighting = in.lighting();
        targets = in.targets();
        clearRadiance = ScreenDraw.image(scope, in.context(), Targets.LIGHT_FORMAT);
        copy = new ScreenDraw(
                scope,
                in.context(),
                PipelineSpec.screen("copy.frag"),
                clearRadiance,
                List.of(in.exact(targets.radiance())));
        haze = new HalfSizePass(
                scope,
                in,
                PipelineSpec.screen("haze.frag"),
                Targets.LIGHT_FORMAT,
                PipelineSpec.screen("haze_apply.frag"),
                in.exact(clearRadiance));
    }

    @Override
    public void prepare(PostProcessing settings) {
        clearRadiance.resize(targets.radiance().width(), targets.radiance().height());
        haze.fit();
    }

    @Override
    public void run(PostProcessing settings) {
        PostProcessing.Volumetric air = settings.volumetric().orElseThrow();
        haze.gather().setFeatures(lighting.features() & USED_FEATURES);
        haze.gather().constants().putFloat(air.extinction()).putFloat(air.scattering());
        haze.apply().constants().putFloat(air.extinction()).putFloat(air.scattering());
        haze.apply().setFeatures(targets.isMultisampled() ? 1 : 0);
        copy.run();
        haze.run();
    }
}
