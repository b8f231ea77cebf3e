package dev.colonnade.vulkan.internal.draw;

import dev.colonnade.mesh.Color;
import dev.colonnade.vulkan.internal.cull.ViewCulling;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws and lights what a camera sees, in linear colour with no upper bound: opaque surfaces, backdrops, a midground, blended ones, then foregrounds. */
public final class ForwardPass implements Pass {
    private final RenderContext context;
    private final Targets targets;
    private final ViewCulling culling;
    private final Attachments attachments;
    private final MeshDrawer early;
    private final MeshDrawer late;
    private final BlendList blendList;
    private final MeshDrawer blended;
    private final List<Backdrop> backdrops = new ArrayList<>();
    private final List<Foreground> foregrounds = new ArrayList<>();
    private int features;
    private Color background = Color.BLACK;
    private @Nullable Midground midground;

    // What the part that is being run draws.
    private @Nullable MeshDrawer opaque;
    private boolean hasBackdrops;
    private @Nullable Midground over;
    private boolean last;

    /** {@code lighting} has the bindings of {@code forward.frag} that follow those of {@code mesh.glsl}. */
    public ForwardPass(
            Scope scope,
            RenderContext context,
            GpuScene scene,
            ViewUniform view,
            Targets targets,
            List<Binding> lighting) {
        this.context = context;
        this.targets = targets;
        culling = new ViewCulling(scope, context, scene, view, targets);
        attachments = new Attachments(scope, targets.radiance(), targets.depth());
        MeshDrawer.Style style = new MeshDrawer.Style("forward.frag", lighting, part -> !part.isBlended());
        early = new MeshDrawer(scope, context, scene, view, attachments, style, culling.early());
        late = new MeshDrawer(scope, context, scene, view, attachments, style, culling.late());
        blendList = new BlendList(scope, context.gpu(), scene, view);
        blended = new MeshDrawer(scope, context, scene, view, attachments, style, culling.early(), blendList.buffer());
    }

    /** What a backdrop's pipeline is built for. */
    public Attachments attachments() {
        return attachments;
    }

    /** The colour behind everything in this frame. */
    public Color background() {
        return background;
    }

    /** Whether a backdrop covers that colour with others that are not light either. */
    public boolean hasPictureBehind() {
        for (int i = firstBackdrop(); i < backdrops.size(); i++) {
            if (backdrops.get(i).isPicture()) {
                return true;
            }
        }
        return false;
    }

    /** They are drawn in the order of these calls. */
    public void add(Backdrop backdrop) {
        backdrops.add(backdrop);
    }

    public void add(Foreground foreground) {
        foregrounds.add(foreground);
    }

    public void setMidground(Midground value) {
        midground = value;
    }

    /** {@code lightingFeatures} are bits of {@link Features}. */
    public void prepare(Color background, int lightingFeatures) {
        features = lightingFeatures;
        this.background = background;
        // Fog is light, and a background of its colour must go the same way to match it.
        attachments.clearTo(background, (features & Features.FOG) == 0 ? 0 : 1);
        culling.prepare();
        blendList.prepare();
    }

    /** {@code keepsDepth} says whether a later pass reads {@link Targets#depth}. */
    public void run(boolean keepsDepth) {
        context.barriers().run(blendList);
        culling.cullEarly();
        over = null;
        Midground shown = midground != null && midground.isShown() ? midground : null;
        if (culling.hasLate()) {
            run(early, false, false, true);
            culling.cullLate();
            run(late, true, shown == null, keepsDepth || shown != null);
        } else {
            run(early, true, shown == null, keepsDepth || shown != null || culling.usesDepth());
            if (culling.usesDepth()) {
                culling.cullLate();
            }
        }
        if (shown != null) {
            shown.copyBehind();
            over = shown;
            run(null, false, true, keepsDepth);
        }
    }

    /** Waits for the last frame and returns the number of instances that survived culling. */
    public int visibleInstances() {
        return culling.count();
    }

    /** The same for their triangles. */
    public long visibleTriangles() {
        return culling.triangles();
    }

    @Override
    public void declare(Uses uses) {
        attachments.declare(uses);
        if (opaque != null) {
            opaque.declare(uses);
        }
        for (int i = firstBackdrop(); hasBackdrops && i < backdrops.size(); i++) {
            backdrops.get(i).declare(uses);
        }
        if (over != null) {
            over.declareOver(uses);
        }
        if (last) {
            blended.declare(uses);
            for (int i = 0; i < foregrounds.size(); i++) {
                foregrounds.get(i).declare(uses);
            }
        }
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

    private void draw(VkCommandBuffer commands) {
        if (opaque != null) {
            opaque.draw(commands, ViewUniform.CAMERA, features);
        }
        for (int i = firstBackdrop(); hasBackdrops && i < backdrops.size(); i++) {
            backdrops.get(i).draw(commands);
        }
        if (over != null) {
            over.drawOver(commands, features);
        }
        if (last && !blendList.isEmpty()) {
            blendList.draw(commands, context, blended, features);
        }
        for (int i = 0; last && i < foregrounds.size(); i++) {
            foregrounds.get(i).draw(commands);
        }
    }

    private int firstBackdrop() {
        int first = Math.max(0, backdrops.size() - 1);
        while (first > 0 && !backdrops.get(first).replacesEarlier()) {
            first--;
        }
        return first;
    }

    private void run(@Nullable MeshDrawer drawer, boolean withBackdrops, boolean isLast, boolean keepsDepth) {
        opaque = drawer;
        hasBackdrops = withBackdrops;
        last = isLast;
        targets.aim(attachments.load(!early.equals(drawer)), isLast, isLast || withBackdrops, keepsDepth);
        context.barriers().run(this);
    }
}
