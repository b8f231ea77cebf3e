package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Keeps on the device the textures that a pass has drawn lately, each with its descriptor set. */
public final class RecentTextures {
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
    private final int keptFrames;
    private final BiFunction<Texture, GpuTexture, Binding> sampling;
    private final SetLayout layout;
    private final Map<Texture, Held> byTexture = new HashMap<>();
    private final List<Held> all = new ArrayList<>();
    private long frame;

    /**
     * Starts with none.
     *
     * @param keptFrames how long one outlasts its last use, so that what blinks is not decoded each time
     */
    public RecentTextures(
            Scope scope,
            RenderContext context,
            Assets assets,
            int keptFrames,
            BiFunction<Texture, GpuTexture, Binding> sampling) {
        gpu = context.gpu();
        this.assets = assets;
        this.keptFrames = keptFrames;
        this.sampling = sampling;
        layout = context.pipelines().setLayout(List.of(Access.SAMPLE));
        scope.onClose(() -> all.forEach(held -> held.scope.close()));
    }

    public SetLayout layout() {
        return layout;
    }

    /** Lets go of those that have not been asked for lately. */
    public void beginFrame() {
        frame++;
        for (int i = all.size() - 1; i >= 0; i--) {
            if (frame - all.get(i).lastFrame > keptFrames) {
                Held old = all.remove(i);
                byTexture.remove(old.texture);
                gpu.queue().retire(old.scope::close);
            }
        }
    }

    /** The first call for a texture in a frame may upload, so it must come before the pass. */
    public DescriptorSet set(Texture texture) {
        Held held = byTexture.get(texture);
        if (held == null) {
            held = hold(texture);
            byTexture.put(texture, held);
            all.add(held);
        }
        held.lastFrame = frame;
        return held.set;
    }

    private Held hold(Texture texture) {
        Scope scope = new Scope();
        try {
            Binding binding = sampling.apply(texture, assets.texture(scope, texture, GpuTexture.Use.COLOR_AND_ALPHA));
            DescriptorSet set = new DescriptorSet(scope, gpu.device(), layout, List.of(binding));
            set.update();
            return new Held(texture, scope, set);
        } catch (RuntimeException e) {
            gpu.queue().retire(scope::close);
            throw e;
        }
    }
}
