package dev.colonnade.vulkan.internal.particle;

import dev.colonnade.mesh.Texture;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.RecentTextures;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import java.util.List;

/** The particles' textures on the device. Those with none are given a blank one. */
final class Sprites {
    /** So that an effect that comes and goes is not uploaded each time. */
    private static final int KEPT_FRAMES = 600;

    private final Texture blank = Texture.ofPixels("no sprite", 1, 1, Texture.Sampling.PLAIN);
    private final RecentTextures textures;

    Sprites(Scope scope, RenderContext context, Assets assets) {
        textures = new RecentTextures(scope, context, assets, KEPT_FRAMES, (_, uploaded) -> uploaded.binding());
    }

    SetLayout layout() {
        return textures.layout();
    }

    /** That of a look of this frame. */
    DescriptorSet of(ParticleLook look) {
        return textures.set(look.texture().orElse(blank));
    }

    /** Uploads what this frame needs, and frees what has long been unused. */
    void keepFor(List<? extends ParticleBatch> batches) {
        textures.beginFrame();
        for (int i = 0; i < batches.size(); i++) {
            var _ = of(batches.get(i).look());
        }
    }
}
