package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.TextureMap;
import dev.colonnade.mesh.internal.ShaderStruct;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.GameShaders;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.Shader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A material's textures and shaders on the device. One whose own shader does not compile stands in as plain magenta. */
public final class GpuMaterial implements Residents.Copy {
    /** Those of the layout of {@link #set}. */
    public static final List<Access> ACCESSES = Stream.concat(
                    Stream.of(Material.Slot.values()).map(_ -> Access.SAMPLE), Stream.of(Access.GRAPHICS_UNIFORM))
            .toList();

    /** The set at which a game's shader has its {@link #uniforms}. */
    public static final int UNIFORM_SET = 2;

    private static final System.Logger LOG = System.getLogger(GpuMaterial.class.getName());
    private static final Material BROKEN =
            Material.of(new Color(1, 0, 1)).withUnlit(true).withDoubleSided(true);
    private static final String VERTEX_SHADER = "mesh.vert";

    private final RenderContext context;
    private final Scope held = new Scope();
    private final Scope descriptors = new Scope();
    private final DescriptorSet set;
    private final @Nullable GpuUniforms uniforms;
    private final Material values;

    GpuMaterial(RenderContext context, Assets assets, Material material) {
        this.context = context;
        MaterialShader own = material.shader().orElse(null);
        values = own == null || compiles(own) ? material : BROKEN;
        try {
            // Not a storage buffer, which Mesa's software driver does not read for the pixels that only give
            // derivatives.
            GpuBuffer numbers =
                    held.own(new GpuBuffer(context.gpu(), GpuBuffer.Kind.UNIFORM, MaterialWords.SIZE_BYTES));
            context.uploader()
                    .upload(
                            numbers,
                            0,
                            MaterialWords.SIZE_BYTES,
                            Access.GRAPHICS_UNIFORM,
                            target -> MaterialWords.write(values, target));
            Stream<Binding> maps = Stream.of(Material.Slot.values()).map(slot -> binding(assets, slot));
            set = assets.bind(
                    descriptors,
                    Stream.concat(maps, Stream.of(Binding.of(numbers, Access.GRAPHICS_UNIFORM)))
                            .toList());
            uniforms = values.shader().isEmpty()
                    ? null
                    : assets.uniforms(held, values.shader().orElseThrow().uniforms());
        } catch (RuntimeException e) {
            free();
            throw e;
        }
    }

    public Material values() {
        return values;
    }

    /** A texture for each slot, and then its numbers. They are always ready, so passes need not declare them. */
    public DescriptorSet set() {
        return set;
    }

    public @Nullable GpuUniforms uniforms() {
        return uniforms;
    }

    public Shader vertexShader() {
        return vertexShader(values.shader().orElse(null));
    }

    /** One of the engine's fragment shaders that includes {@code material.glsl}, with the game's code if there is any. */
    public Shader fragmentShader(String file) {
        return fragmentShader(values.shader().orElse(null), file);
    }

    @Override
    public boolean refresh() {
        return false;
    }

    @Override
    public void free() {
        context.gpu().queue().retire(descriptors::close);
        held.close();
    }

    private Binding binding(Assets assets, Material.Slot slot) {
        TextureMap map = values.maps().get(slot);
        GpuTexture.Use use = switch (slot) {
            case BASE_COLOR ->
                values.alphaMode() == Material.AlphaMode.OPAQUE ? GpuTexture.Use.COLOR : GpuTexture.Use.COLOR_AND_ALPHA;
            case EMISSIVE -> GpuTexture.Use.COLOR;
            case METALLIC_ROUGHNESS, NORMAL, OCCLUSION -> GpuTexture.Use.DATA;
        };
        return map == null
                ? assets.blank(held)
                : assets.texture(held, map.texture(), use).binding();
    }

    private boolean compiles(MaterialShader own) {
        try {
            vertexShader(own);
            fragmentShader(own, "forward.frag");
            return true;
        } catch (IllegalArgumentException | RenderException e) {
            LOG.log(
                    System.Logger.Level.ERROR,
                    "The shader '" + own.name() + "' is drawn in magenta, because it does not compile:\n"
                            + e.getMessage());
            return false;
        }
    }

    private Shader vertexShader(@Nullable MaterialShader own) {
        return own == null || own.vertex().isEmpty()
                ? Shader.of(VERTEX_SHADER)
                : compile(own, VERTEX_SHADER, "vertex_hook.glsl", own.vertex());
    }

    private Shader fragmentShader(@Nullable MaterialShader own, String file) {
        return own == null || own.surface().isEmpty()
                ? Shader.of(file)
                : compile(own, file, "surface_hook.glsl", own.surface());
    }

    private Shader compile(MaterialShader own, String file, String hook, String source) {
        String code = GameShaders.declare(own.uniforms(), UNIFORM_SET)
                + GameShaders.declare(
                        own.instances().map(ShaderStruct::of).orElse(null),
                        "instance",
                        "loadInstance(uint row)",
                        word -> "attributeOf(draw.instanceColumn + " + word + ", row)")
                + GameShaders.named(own.name(), source);
        return context.pipelines().gameShaders().compile(file, hook, code);
    }
}
