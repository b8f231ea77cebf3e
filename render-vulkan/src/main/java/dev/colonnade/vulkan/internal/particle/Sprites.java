package dev.colonnade.vulkan.internal.particle;

import dev.colonnade.mesh.Texture;
import dev.colonnade.render.ParticleBatch;
import dev.colonnade.render.ParticleLook;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.GpuTexture;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** The particles' textures on the device. Those with none are given a blank one. */
final class Sprites {
    /** So that an effect that comes and goes is not uploaded each time. */
    private static final int KEPT_FRAMES = 600;

    private static final class Sprite {
        final Scope scope;
        final Texture texture;
        final DescriptorSet set;
        long lastFrame;

        Sprite(Scope scope, Texture texture, DescriptorSet set) {
            this.scope = scope;
            this.texture = texture;
            this.set = set;
        }
    }

    private final RenderContext context;
    private final Assets assets;
    private final SetLayout layout;
    private final Texture blank = Texture.ofPixels("no sprite", 1, 1, Texture.Sampling.PLAIN);
    private final IdentityHashMap<Texture, Sprite> byTexture = new IdentityHashMap<>();
    private final List<Sprite> all = new ArrayList<>();
    private long frame;

    Sprites(Scope scope, RenderContext context, Assets assets) {
        this.context = context;
        this.assets = assets;
        layout = context.pipelines().setLayout(List.of(Access.SAMPLE));
        scope.onClose(() -> all.forEach(sprite -> sprite.scope.close()));
    }

    SetLayout layout() {
        return layout;
    }

    /** That of a look of this frame. */
    DescriptorSet of(ParticleLook look) {
        return Objects.requireNonNull(byTexture.get(textureOf(look))).set;
    }

    /** Uploads what this frame needs, and frees what has long been unused. */
    void keepFor(List<? extends ParticleBatch> batches) {
        frame++;
        for (int i = 0; i < batches.size(); i++) {
            Texture texture = textureOf(batches.get(i).look());
            Sprite sprite = byTexture.get(texture);
            (sprite == null ? upload(texture) : sprite).lastFrame = frame;
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            if (frame - all.get(i).lastFrame > KEPT_FRAMES) {
                Sprite unused = all.remove(i);
                byTexture.remove(unused.texture);
                context.gpu().queue().retire(unused.scope::close);
            }
        }
    }

    private Texture textureOf(ParticleLook look) {
        return Objects.requireNonNullElse(look.texture(), blank);
    }

    private Sprite upload(Texture texture) {
        Scope scope = new Scope();
        try {
            Binding image = assets.texture(scope, texture, GpuTexture.Use.COLOR_AND_ALPHA)
                    .binding();
            DescriptorSet set = new DescriptorSet(scope, context.gpu().device(), layout, List.of(image));
            set.update();
            Sprite sprite = new Sprite(scope, texture, set);
            byTexture.put(texture, sprite);
            all.add(sprite);
            return sprite;
        } catch (RuntimeException e) {
            context.gpu().queue().retire(scope::close);
            throw e;
        }
    }
}
