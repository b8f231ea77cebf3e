package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.Camera;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A camera, as {@code view.glsl} declares it. */
public final class ViewUniform {
    private static final int SIZE_BYTES = 112;

    final StreamBuffer stream;

    private final StructWriter writer = new StructWriter();
    private final Quaternionf toView = new Quaternionf();
    private final Vector3f column = new Vector3f();

    ViewUniform(Scope scope, Gpu gpu) {
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.UNIFORM);
    }

    public GpuBuffer buffer() {
        return stream.buffer();
    }

    void update(Camera camera, float aspect) {
        writer.start(stream.rewrite(SIZE_BYTES));
        camera.rotation().conjugate(toView).normalize();
        for (int axis = 0; axis < 3; axis++) {
            writer.putVec3(toView.transform(column.zero().setComponent(axis, 1)))
                    .align();
        }
        writer.putVec3(camera.position()).align();

        float tanY = (float) Math.tan(camera.fovY() / 2.0);
        float tanX = tanY * aspect;
        // Depth falls from 1 at the near plane to 0 at the far one. An infinite far plane makes the slope 0.
        float depthSlope = camera.near() / (camera.far() - camera.near());
        writer.putFloat(1 / tanX).putFloat(-1 / tanY).putFloat(depthSlope).putFloat(camera.near() * (1 + depthSlope));
        putSidePlane(tanX);
        putSidePlane(tanY);
        writer.putFloat(camera.near()).putFloat(Math.min(camera.far(), Float.MAX_VALUE));
    }

    private void putSidePlane(float tangent) {
        float cosine = 1 / (float) Math.sqrt(1 + tangent * tangent);
        writer.putFloat(cosine).putFloat(tangent * cosine);
    }
}
