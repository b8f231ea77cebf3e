package dev.colonnade.vulkan.internal.overlay;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdDraw;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.internal.surface.Surface;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.RecentTextures;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.Samplers;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.IntArrayList;
import org.joml.Vector4f;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Draws the overlay on the finished picture. An sRGB target blends light, which makes dark text thin, light text fat and clear
 * panels pale. So the part that the overlay touches is copied bit for bit to a plain image, drawn on there, and copied back.
 */
public final class OverlayPass implements Pass {
    private static final int KEPT_FRAMES = 240;

    private final RenderContext context;
    private final GpuImage picture;
    private final GpuImage sheet;
    private final Quads quads = new Quads();
    private final StreamBuffer stream;
    private final GlyphAtlas atlas;
    private final RecentTextures images;
    private final RegionCopy copyIn;
    private final RegionCopy copyOut;
    private final GraphicsPipeline pipeline;
    private final StructWriter writer = new StructWriter();
    private final Vector4f bounds = new Vector4f();
    private final Texture blank = Texture.ofPixels("blank", 1, 1, Texture.Sampling.PLAIN);

    /** Each draw's image, and the quad before which it ends. */
    private final List<DescriptorSet> drawSets = new ArrayList<>();

    private final IntArrayList drawEnds = new IntArrayList();

    private final Pass upload = new Pass() {
        @Override
        public void declare(Uses uses) {
            atlas.stream().declare(uses);
            stream.declare(uses);
        }

        @Override
        public void record(VkCommandBuffer commands) {
            atlas.stream().record(commands);
            stream.record(commands);
        }
    };

    public OverlayPass(Scope scope, RenderContext context, Assets assets, GpuImage picture) {
        this.context = context;
        this.picture = picture;
        int usage =
                VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        sheet = scope.own(new GpuImage(context.gpu(), VK_FORMAT_B8G8R8A8_UNORM, usage));
        stream = new StreamBuffer(scope, context.gpu(), GpuBuffer.Kind.STORAGE);
        atlas = new GlyphAtlas(scope, context.gpu());
        images = new RecentTextures(
                scope,
                context,
                assets,
                KEPT_FRAMES,
                (texture, uploaded) ->
                        new Binding.Sampled(uploaded.image(), sampler(context.samplers(), texture.sampling())));
        copyIn = new RegionCopy(scope, picture, sheet);
        copyOut = new RegionCopy(scope, sheet, picture);
        pipeline = new GraphicsPipeline(
                scope,
                context,
                PipelineSpec.of("overlay.vert", "overlay.frag").with(PipelineSpec.Blend.ALPHA),
                new Attachments(scope, sheet, null).load(true),
                List.of(
                        Binding.of(stream.buffer(), Access.VERTEX_READ),
                        Binding.of(atlas.stream().buffer(), Access.FRAGMENT_READ)),
                images.layout());
    }

    public Surface surface() {
        return quads;
    }

    /** Draws what the surface holds. With nothing there, it records nothing. */
    public void run() {
        images.beginFrame();
        if (quads.count() == 0) {
            return;
        }
        sheet.resize(picture.width(), picture.height());
        planDraws();
        writeQuads();
        context.barriers().run(upload);
        int left = Math.max(0, (int) bounds.x);
        int top = Math.max(0, (int) bounds.y);
        int right = Math.min(picture.width(), (int) Math.ceil(bounds.z));
        int bottom = Math.min(picture.height(), (int) Math.ceil(bounds.w));
        if (left < right && top < bottom) {
            context.barriers().run(copyIn.of(left, top, right, bottom));
            context.barriers().run(this);
            context.barriers().run(copyOut.of(left, top, right, bottom));
        }
    }

    @Override
    public void declare(Uses uses) {
        pipeline.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        pipeline.begin(commands);
        pipeline.inputs().constants().putFloat(sheet.width()).putFloat(sheet.height());
        pipeline.inputs().pushConstants(commands);
        for (int draw = 0, first = 0; draw < drawSets.size(); first = drawEnds.getInt(draw++)) {
            pipeline.inputs().bind(commands, 1, drawSets.get(draw));
            vkCmdDraw(commands, 6 * (drawEnds.getInt(draw) - first), 1, 6 * first, 0);
            context.countDraw();
        }
        pipeline.end(commands);
    }

    private void planDraws() {
        drawSets.clear();
        drawEnds.clear();
        Texture bound = null;
        for (int i = 0; i < quads.count(); i++) {
            Texture texture = quads.get(i).texture;
            if (texture != null) {
                if (bound != null && !texture.equals(bound)) {
                    drawSets.add(images.set(bound));
                    drawEnds.addInt(i);
                }
                bound = texture;
            }
        }
        drawSets.add(images.set(bound == null ? blank : bound));
        drawEnds.addInt(quads.count());
    }

    private void writeQuads() {
        writer.start(stream.rewrite((long) quads.count() * Quad.BYTES));
        atlas.place(quads);
        bounds.set(picture.width(), picture.height(), 0, 0);
        for (int i = 0; i < quads.count(); i++) {
            quads.get(i).write(writer);
            quads.get(i).addTo(bounds);
        }
    }

    /** Never anisotropic, which nothing here needs and with which some drivers blur. */
    private static long sampler(Samplers samplers, Texture.Sampling sampling) {
        boolean best = sampling.smooth() && sampling.shrinksSmoothly() && sampling.mipmaps() == Texture.Mipmaps.BLENDED;
        return best ? samplers.filtered() : samplers.get(sampling);
    }
}
