package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.CameraPerspective;
import dev.colonnade.gltf.internal.Orientation;
import dev.colonnade.render.Camera;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Converts cameras. */
final class CameraImporter {
    /** An orthographic camera has it in case a level gives it a perspective. */
    private static final float UNUSED_FOV = 0.8f;

    private CameraImporter() {}

    /** The camera that the index at {@code referrer} names, or null, with a warning, if it is one we cannot use. */
    static @Nullable Camera convert(Document document, int index, Matrix4fc world, String referrer) {
        var source = document.get(document.root.getCameras(), index, referrer);
        String place = "cameras[" + index + "]";
        Vector3f position = world.getTranslation(new Vector3f());
        try {
            if ("orthographic".equals(source.getType())) {
                var box = document.required(source.getOrthographic(), place + ".orthographic");
                float height = 2 * Math.abs(document.required(box.getYmag(), place + ".orthographic.ymag"));
                if (height == 0) {
                    throw new IllegalArgumentException("Its ymag must not be zero");
                }
                return new Camera(
                        position,
                        Orientation.of(world),
                        UNUSED_FOV,
                        document.required(box.getZnear(), place + ".orthographic.znear"),
                        document.required(box.getZfar(), place + ".orthographic.zfar"),
                        new Vector3f(),
                        height);
            }
            CameraPerspective lens = document.required(source.getPerspective(), place + ".perspective");
            return new Camera(
                    position,
                    Orientation.of(world),
                    document.required(lens.getYfov(), place + ".perspective.yfov"),
                    document.required(lens.getZnear(), place + ".perspective.znear"),
                    requireNonNullElse(lens.getZfar(), Float.POSITIVE_INFINITY));
        } catch (IllegalArgumentException e) {
            document.warn(place, "is left out. " + e.getMessage());
            return null;
        }
    }

    static String nameOf(Document document, int index, String referrer) {
        return requireNonNullElse(
                document.get(document.root.getCameras(), index, referrer).getName(), "");
    }
}
