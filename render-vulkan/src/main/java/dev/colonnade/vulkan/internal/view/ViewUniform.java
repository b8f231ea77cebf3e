package dev.colonnade.vulkan.internal.view;

import static dev.colonnade.vulkan.internal.memory.StructWriter.UNIFORM_GAP_BYTES;

import dev.colonnade.render.Camera;
import dev.colonnade.render.Shadows;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A camera, as {@code view.glsl} declares it, and the frusta that its passes cull and draw with. Those take points that are
 * measured from the eye.
 */
public final class ViewUniform implements Pass {
    /** The camera's own frustum. */
    public static final int CAMERA = 0;

    /** That of the depth which hides instances. */
    public static final int OCCLUSION = 1;

    public static final int FIRST_SHADOW = 2;

    private static final int FRUSTA = FIRST_SHADOW + Shadows.MAX_CASCADES + Shadows.MAX_SPOT_LIGHTS;
    private static final int HEADER_BYTES = UNIFORM_GAP_BYTES + 128;
    private static final int FRUSTUM_BYTES = 160;

    private final StreamBuffer stream;
    private final StructWriter writer = new StructWriter();
    private final Quaternionf toView = new Quaternionf();
    private final Vector3d eye = new Vector3d();
    private final Vector3f axis = new Vector3f();
    private final Vector4f plane = new Vector4f();
    private final Vector4f row = new Vector4f();
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f clip = new Matrix4f();
    private Camera camera = Camera.lookingAt(new Vector3f(0, 0, 1), new Vector3f());
    private int width;
    private int height;
    private int layers;

    public ViewUniform(Scope scope, Gpu gpu) {
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.UNIFORM);
    }

    /** Sets a perspective whose depth falls from 1 at the near plane to 0 at the far one, and whose y runs down. */
    public static Matrix4f perspective(Matrix4f result, float tanX, float tanY, float near, float far) {
        // An infinite far plane makes the slope 0.
        float slope = near / (far - near);
        return result.zero().m00(1 / tanX).m11(-1 / tanY).m22(slope).m23(-1).m32(near * (1 + slope));
    }

    /** The same with parallel rays. */
    public static Matrix4f orthographic(Matrix4f result, float halfWidth, float halfHeight, float near, float far) {
        return result.zero()
                .m00(1 / halfWidth)
                .m11(-1 / halfHeight)
                .m22(1 / (far - near))
                .m32(far / (far - near))
                .m33(1);
    }

    public GpuBuffer buffer() {
        return stream.buffer();
    }

    public Camera camera() {
        return camera;
    }

    public Vector3dc eye() {
        return eye;
    }

    /** From points measured from the eye to the camera's clip space. */
    public Matrix4fc clip() {
        return clip;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int layers() {
        return layers;
    }

    /** Half the diagonal of what the camera sees at a depth, in metres. */
    public double halfDiagonalAt(double depth) {
        return Math.hypot(1 / projection.m00(), 1 / projection.m11()) * (camera.isOrthographic() ? 1 : depth);
    }

    /** Starts a frame. */
    public void update(Camera newCamera, int newWidth, int newHeight, int newLayers, double seconds) {
        camera = newCamera;
        width = newWidth;
        height = newHeight;
        layers = newLayers;
        eye.set(camera.position()).add(camera.remainder());
        camera.rotation().conjugate(toView).normalize();
        float aspect = (float) width / height;
        if (camera.isOrthographic()) {
            orthographic(
                    projection,
                    aspect * camera.orthoHeight() / 2,
                    camera.orthoHeight() / 2,
                    camera.near(),
                    camera.far());
        } else {
            float tanY = (float) Math.tan(camera.fovY() / 2.0);
            perspective(projection, aspect * tanY, tanY, camera.near(), camera.far());
        }
        writeHeader((float) seconds);
        setFrustum(CAMERA, projection.rotate(toView, clip));
    }

    /** Sets a frustum for this frame, given its matrix. */
    public void setFrustum(int index, Matrix4fc matrix) {
        writer.seek(HEADER_BYTES + (long) index * FRUSTUM_BYTES).putMat4(matrix);
        // Inside, w + x, w - x, w + y, w - y, w - z and z are not negative.
        for (int side = 0; side < 6; side++) {
            matrix.getRow(3, plane).mul(side == 4 ? 0 : 1).fma(side % 2 == 0 ? 1 : -1, matrix.getRow(side / 2, row));
            float length = Vector3f.length(plane.x, plane.y, plane.z);
            plane.div(length > 0 ? length : 1);
            writer.putFloat(plane.x).putFloat(plane.y).putFloat(plane.z).putFloat(plane.w);
        }
    }

    @Override
    public void declare(Uses uses) {
        stream.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        stream.record(commands);
    }

    private void writeHeader(float seconds) {
        writer.start(stream.rewrite(HEADER_BYTES + FRUSTA * FRUSTUM_BYTES)).skip(UNIFORM_GAP_BYTES);
        for (int column = 0; column < 3; column++) {
            writer.putVec3(toView.transform(axis.zero().setComponent(column, 1)))
                    .align();
        }
        writer.putVec3(camera.position()).putFloat(seconds);
        writer.putVec3(camera.remainder()).putInt(camera.isOrthographic() ? 1 : 0);
        writer.putFloat(projection.m00())
                .putFloat(projection.m11())
                .putFloat(projection.m22())
                .putFloat(projection.m32());
        writer.putFloat(width)
                .putFloat(height)
                .putFloat(camera.near())
                .putFloat(Math.min(camera.far(), Float.MAX_VALUE));
        writer.putInt(layers);
    }
}
