package dev.colonnade.vulkan.internal.custom;

import static java.util.Objects.requireNonNull;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.OnDemand;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.Backdrop;
import dev.colonnade.vulkan.internal.draw.ForwardPass;
import dev.colonnade.vulkan.internal.draw.Midground;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A view's screen passes at all their stages. They are set up again when their list changes. */
public final class GamePasses implements Backdrop, Midground {
    private record Stages(
            @Nullable GamePass background, @Nullable SurfacePasses surfaces, FilterChain light, FilterChain picture) {}

    private final RenderContext context;
    private final Assets assets;
    private final ViewUniform view;
    private final Targets targets;
    private final List<Binding> lighting;
    private final ForwardPass forward;
    private final OnDemand<Stages> stages;
    private List<ScreenPass> passes = List.of();

    /** It adds itself to the forward pass, where its background replaces the backdrops that were added before. */
    public GamePasses(
            Scope scope,
            RenderContext context,
            Assets assets,
            ViewUniform view,
            Targets targets,
            List<Binding> lighting,
            ForwardPass forward) {
        this.context = context;
        this.assets = assets;
        this.view = view;
        this.targets = targets;
        this.lighting = lighting;
        this.forward = forward;
        stages = new OnDemand<>(scope, context.gpu().queue(), this::build);
        forward.add(this);
        forward.setMidground(this);
    }

    /** Makes room for the frame, before its first pass. */
    public void prepare(List<ScreenPass> wanted) {
        if (!wanted.equals(passes)) {
            stages.drop();
        }
        passes = wanted;
        if (isShown()) {
            surfaces().fit();
        }
        stages.get().light().fit();
        stages.get().picture().fit();
    }

    public boolean needsDepth() {
        return !stages.get().light().isEmpty() || !stages.get().picture().isEmpty();
    }

    public void filterLight() {
        stages.get().light().run();
    }

    public void filterPicture() {
        stages.get().picture().run();
    }

    @Override
    public boolean replacesEarlier() {
        return stages.get().background() != null;
    }

    @Override
    public void declare(Uses uses) {
        GamePass background = stages.get().background();
        if (background != null) {
            background.inputs().declare(uses);
        }
    }

    @Override
    public void draw(VkCommandBuffer commands) {
        GamePass background = stages.get().background();
        if (background != null) {
            Color plain = forward.background();
            background
                    .inputs()
                    .constants()
                    .putFloat(plain.r())
                    .putFloat(plain.g())
                    .putFloat(plain.b());
            background.inputs().pushConstants(commands);
            background.draw(commands);
        }
    }

    @Override
    public boolean isShown() {
        return stages.get().surfaces() != null;
    }

    @Override
    public void copyBehind() {
        surfaces().copyBehind();
    }

    @Override
    public void declareOver(Uses uses) {
        surfaces().declare(uses);
    }

    @Override
    public void drawOver(VkCommandBuffer commands, int features) {
        surfaces().draw(commands, features);
    }

    private SurfacePasses surfaces() {
        return requireNonNull(stages.get().surfaces());
    }

    private Stages build(Scope scope) {
        List<GamePass.Compiled> surfaces = GamePass.compile(context, passes, ScreenPass.Stage.SURFACE);
        List<GamePass.Compiled> backgrounds = GamePass.compile(context, passes, ScreenPass.Stage.BACKGROUND);
        List<Binding> camera = List.of(Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM));
        // Each background would wholly cover the one before it.
        return new Stages(
                backgrounds.isEmpty()
                        ? null
                        : new GamePass(scope, context, assets, backgrounds.getLast(), forward.attachments(), camera),
                surfaces.isEmpty()
                        ? null
                        : new SurfacePasses(
                                scope, context, assets, view, targets, forward.attachments(), lighting, surfaces),
                chain(scope, ScreenPass.Stage.LIGHT, targets.radiance()),
                chain(scope, ScreenPass.Stage.PICTURE, targets.picture()));
    }

    private FilterChain chain(Scope scope, ScreenPass.Stage stage, GpuImage image) {
        return new FilterChain(
                scope, context, assets, view, targets.depth(), image, GamePass.compile(context, passes, stage));
    }
}
