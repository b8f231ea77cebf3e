package dev.colonnade.vulkan.internal.cull;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What a camera sees, in two lists. The early one leaves out the instances with occlusion that the last frame's depth hides.
 * Once it is drawn, the late one gets the optimistic ones among those that this frame's depth does not.
 */
public final class ViewCulling {
    /** A camera that has moved farther has been cut to, or the world's origin has shifted, and the old depth says nothing. */
    private static final double MAX_MOVE_METRES = 10;

    private final GpuScene scene;
    private final ViewUniform view;
    private final DepthPyramid pyramid;
    private final Culling early;
    private final Culling late;
    private final Matrix4f pyramidClip = new Matrix4f();
    private final Vector3d pyramidEye = new Vector3d();
    private final Matrix4f reprojection = new Matrix4f();
    private boolean hasHistory;
    private boolean hasLate;

    public ViewCulling(Scope scope, RenderContext context, GpuScene scene, ViewUniform view, Targets targets) {
        this.scene = scene;
        this.view = view;
        pyramid = new DepthPyramid(scope, context, view, targets);
        early = new Culling(scope, context, scene, view, pyramid.buffer(), pyramid.buffer());
        late = new Culling(scope, context, scene, view, pyramid.buffer(), early.list().buckets);
    }

    public DrawList early() {
        return early.list();
    }

    public DrawList late() {
        return late.list();
    }

    /** Whether this frame's depth is needed, for itself or the next. */
    public boolean usesDepth() {
        return scene.meshes().occlusion() != Mesh.Occlusion.NONE;
    }

    public boolean hasLate() {
        return hasLate;
    }

    public void prepare() {
        early.prepare();
        hasHistory &= usesDepth() && view.eye().distance(pyramidEye) < MAX_MOVE_METRES;
        if (usesDepth()) {
            hasHistory &= pyramid.fit(view.width(), view.height());
        }
        hasLate = hasHistory && scene.meshes().occlusion() == Mesh.Occlusion.OPTIMISTIC;
        if (hasLate) {
            late.prepare();
        }
        if (hasHistory) {
            Vector3dc eye = view.eye();
            pyramidClip.translate(
                    (float) (eye.x() - pyramidEye.x),
                    (float) (eye.y() - pyramidEye.y),
                    (float) (eye.z() - pyramidEye.z),
                    reprojection);
            view.setFrustum(ViewUniform.OCCLUSION, reprojection);
        }
    }

    public void cullEarly() {
        early.run(ViewUniform.CAMERA, hasHistory ? Culling.Test.UNOCCLUDED : Culling.Test.FRUSTUM);
    }

    /** Takes in the depth of the early list, which has been drawn, and fills the late one if there is one. */
    public void cullLate() {
        pyramid.build();
        pyramidClip.set(view.clip());
        pyramidEye.set(view.eye());
        hasHistory = true;
        if (hasLate) {
            late.run(ViewUniform.CAMERA, Culling.Test.DEFERRED);
        }
    }

    /** Waits for the last frame and returns the number of triangles in both lists. */
    public long triangles() {
        return early.triangles() + (hasLate ? late.triangles() : 0);
    }

    /** Waits for the last frame and returns the number of instances in both lists. */
    public int count() {
        return early.count() + (hasLate ? late.count() : 0);
    }
}
