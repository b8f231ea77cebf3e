package dev.colonnade.vulkan.internal.custom;

import dev.colonnade.render.ScreenPass;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.GpuUniforms;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GameShaders;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.ShaderInputs;
import java.util.List;
import java.util.Optional;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A game's screen pass that has compiled, bound to what it reads and draws to. */
final class GamePass implements Pass {
    private static final System.Logger LOG = System.getLogger(GamePass.class.getName());
    private static final int UNIFORM_SET = 1;

    /** A pass with the shader that its code is part of. */
    record Compiled(ScreenPass pass, PipelineSpec spec) {}

    private final Attachments attachments;
    private final GraphicsPipeline pipeline;
    private final GpuUniforms uniforms;

    GamePass(
            Scope scope,
            RenderContext context,
            Assets assets,
            Compiled code,
            Attachments attachments,
            List<Binding> bindings) {
        this.attachments = attachments;
        uniforms = assets.uniforms(scope, code.pass().uniforms());
        pipeline = new GraphicsPipeline(
                scope,
                context,
                code.spec(),
                attachments,
                bindings,
                context.pipelines().setLayout(GpuUniforms.ACCESSES));
    }

    /** Those of one stage that compile, in their order. Each of the others is logged once. */
    static List<Compiled> compile(RenderContext context, List<ScreenPass> passes, ScreenPass.Stage stage) {
        return passes.stream()
                .filter(pass -> pass.stage() == stage)
                .flatMap(pass -> compile(context, pass).stream())
                .toList();
    }

    void setFeatures(int features) {
        pipeline.setFeatures(features);
    }

    ShaderInputs inputs() {
        return pipeline.inputs();
    }

    @Override
    public void declare(Uses uses) {
        pipeline.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        attachments.begin(commands);
        try {
            draw(commands);
        } finally {
            attachments.end(commands);
        }
    }

    /** Draws into attachments that have begun. */
    void draw(VkCommandBuffer commands) {
        pipeline.bind(commands);
        pipeline.inputs().bind(commands, UNIFORM_SET, uniforms.set());
        pipeline.draw(commands, 3);
    }

    private static Optional<Compiled> compile(RenderContext context, ScreenPass pass) {
        return switch (pass.stage()) {
            case BACKGROUND -> compile(context, pass, "game_background.frag", PipelineSpec.Depth.TEST);
            case SURFACE -> compile(context, pass, "game_surface.frag", PipelineSpec.Depth.TEST_AND_WRITE);
            case LIGHT, PICTURE -> compile(context, pass, "game_filter.frag", PipelineSpec.Depth.NONE);
        };
    }

    private static Optional<Compiled> compile(
            RenderContext context, ScreenPass pass, String file, PipelineSpec.Depth depth) {
        PipelineSpec spec = PipelineSpec.screen(file).with(depth);
        String code = GameShaders.declare(pass.uniforms(), UNIFORM_SET) + GameShaders.named(pass.name(), pass.source());
        return context.pipelines()
                .gameShaders()
                .compileOrReport(
                        file,
                        "pass_hook.glsl",
                        code,
                        error -> LOG.log(
                                System.Logger.Level.ERROR,
                                "The pass '" + pass.name() + "' is left out, because it does not compile:\n"
                                        + error.getMessage()))
                .map(shader -> new Compiled(pass, spec.withFragment(shader)));
    }
}
