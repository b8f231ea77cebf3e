package dev.colonnade.vulkan.internal.overlay;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.GpuTexture;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.Samplers;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps on the device the textures that the overlay has drawn lately, each with its descriptor set. */
final class Images {
    /** So that an icon that blinks is not decoded each time. */
    private static final int KEPT_FRAMES = 240;

    private static final class Held {
        final Texture texture;
        final Scope scope;
        final DescriptorSet set;
        long lastFrame;

        Held(Texture texture, Scope scope, DescriptorSet set) {
            this.texture = texture;
            this.scope = scope;
            this.set = set;
        }
    }

    private final Gpu gpu;
    private final Assets assets;
    private final Samplers samplers;
    private final SetLayout layout;
    private final Map<Texture, Held> byTexture = new HashMap<>();
    private final List<Held> all = new ArrayList<>();
    private long frame;

    Images(Scope scope, RenderContext context, Assets assets) {
        gpu = context.gpu();
        this.assets = assets;
        samplers = context.samplers();
        layout = context.pipelines().setLayout(List.of(Access.SAMPLE));
        scope.onClose(() -> all.forEach(held -> held.scope.close()));
    }

    SetLayout layout() {
        return layout;
    }

    /** Lets go of those that have not been asked for lately. */
    void beginFrame() {
        frame++;
        for (int i = all.size() - 1; i >= 0; i--) {
            if (frame - all.get(i).lastFrame > KEPT_FRAMES) {
                Held old = all.remove(i);
                byTexture.remove(old.texture);
                gpu.queue().retire(old.scope::close);
            }
        }
    }

    /** It may upload, so it is not for use inside a pass. */
    DescriptorSet set(Texture texture) {
        Held held = byTexture.get(texture);
        if (held == null) {
            held = hold(texture);
            byTexture.put(texture, held);
            all.add(held);
        }
        held.lastFrame = frame;
        return held.set;
    }

    /** Never anisotropic, which nothing here needs and with which some drivers blur. */
    private long sampler(Texture.Sampling sampling) {
        boolean best = sampling.smooth() && sampling.shrinksSmoothly() && sampling.mipmaps() == Texture.Mipmaps.BLENDED;
        return best ? samplers.filtered() : samplers.get(sampling);
    }

    private Held hold(Texture texture) {
        Scope scope = new Scope();
        try {
            GpuImage image = assets.texture(scope, texture, GpuTexture.Use.COLOR_AND_ALPHA)
                    .image();
            Binding binding = new Binding.Sampled(image, sampler(texture.sampling()));
            DescriptorSet set = new DescriptorSet(scope, gpu.device(), layout, List.of(binding));
            set.update();
            return new Held(texture, scope, set);
        } catch (RuntimeException e) {
            scope.close();
            throw e;
        }
    }
}
