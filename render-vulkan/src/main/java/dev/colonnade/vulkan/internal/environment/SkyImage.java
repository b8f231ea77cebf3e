package dev.colonnade.vulkan.internal.environment;

import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;

/** The image that the sky shows, if any: a panorama or a cube. The other of the two is blank. */
final class SkyImage {

    enum Kind {
        NONE,
        COLOR_PANORAMA,
        LIGHT_PANORAMA,
        LIGHT_CUBE
    }

    private final RenderContext context;
    private final GpuImage panorama;
    private final GpuImage cube;
    private Kind kind = Kind.NONE;
    private float scale;

    SkyImage(Scope scope, RenderContext context) {
        this.context = context;
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        panorama = scope.own(new GpuImage(context.gpu(), Surroundings.HALF_FLOATS, usage));
        cube = scope.own(new GpuImage(context.gpu(), GpuImage.Kind.CUBE, Surroundings.HALF_FLOATS, usage));
    }

    Binding panorama() {
        return new Binding.Sampled(panorama, context.samplers().panoramic());
    }

    Binding cube() {
        return new Binding.Sampled(cube, context.samplers().filtered());
    }

    Kind kind() {
        return kind;
    }

    /** What its values are to be multiplied by. */
    float scale() {
        return scale;
    }

    void clear() {
        kind = Kind.NONE;
        Surroundings.blank(context.uploader(), panorama, 1);
        Surroundings.blank(context.uploader(), cube, GpuImage.CUBE_FACES);
    }

    void load(Surroundings surroundings) {
        switch (surroundings) {
            case Surroundings.Panorama flat -> {
                flat.upload(context.uploader(), panorama);
                Surroundings.blank(context.uploader(), cube, GpuImage.CUBE_FACES);
                kind = flat.format() == Surroundings.HALF_FLOATS ? Kind.LIGHT_PANORAMA : Kind.COLOR_PANORAMA;
                scale = flat.scale();
            }
            case Surroundings.Cube faces -> {
                context.uploader().uploadAndHalve(cube, faces.levels().getFirst());
                Surroundings.blank(context.uploader(), panorama, 1);
                kind = Kind.LIGHT_CUBE;
                scale = 1;
            }
        }
    }
}
