package dev.colonnade.vulkan.internal.frame;

import dev.colonnade.mesh.Texture;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.GpuTexture;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.BlitPass;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of a frame's other views, and the copy of its picture to where that goes. */
final class ExtraView {
    private final RenderContext context;
    private final Assets assets;
    private final ViewPasses passes;
    private final BlitPass blit;
    private final Scope heldTexture = new Scope();
    private @Nullable Texture texture;
    private @Nullable GpuImage textureImage;

    ExtraView(Scope scope, RenderContext context, Assets assets, ViewPasses passes) {
        this.context = context;
        this.assets = assets;
        this.passes = passes;
        blit = new BlitPass(scope, passes.targets().picture());
        scope.onClose(heldTexture::close);
    }

    boolean isIntoTexture() {
        return texture != null;
    }

    /** {@code picture} is the frame's, which has its size. */
    void prepare(Frame frame, View view, GpuImage picture) {
        hold(view.target() instanceof View.Into into ? into.texture() : null);
        GpuImage image = textureImage == null ? picture : textureImage;
        int left = 0;
        int top = 0;
        int right = image.width();
        int bottom = image.height();
        if (view.target() instanceof View.Region region) {
            left = Math.min(Math.round(region.x() * image.width()), right - 1);
            top = Math.min(Math.round(region.y() * image.height()), bottom - 1);
            right = Math.clamp(Math.round((region.x() + region.width()) * image.width()), left + 1, right);
            bottom = Math.clamp(Math.round((region.y() + region.height()) * image.height()), top + 1, bottom);
        }
        PostProcessing effects = view.postProcessing().orElse(frame.graphics().postProcessing());
        passes.prepare(frame, view.camera(), view.layers(), effects, right - left, bottom - top);
        blit.to(image, left, top, right - left, bottom - top);
    }

    void run() {
        passes.run(!isIntoTexture());
        context.barriers().run(blit);
        if (textureImage != null) {
            context.barriers().prepare(textureImage, Access.SAMPLE);
        }
    }

    private void hold(@Nullable Texture target) {
        if (!Objects.equals(target, texture)) {
            heldTexture.close();
            texture = null;
            textureImage = null;
            if (target != null) {
                textureImage = assets.texture(heldTexture, target, GpuTexture.Use.COLOR)
                        .image();
                texture = target;
            }
        }
    }
}
