package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.CameraPerspective;
import dev.colonnade.render.Camera;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Converts perspective cameras. */
final class CameraImporter {
    private CameraImporter() {}

    /** The camera that the index at {@code referrer} names, or null, with a warning, if it is one we cannot use. */
    static @Nullable Camera convert(Document document, int index, Matrix4fc world, String referrer) {
        var source = document.get(document.root.getCameras(), index, referrer);
        String place = "cameras[" + index + "]";
        if ("orthographic".equals(source.getType())) {
            document.warn(place, "orthographic cameras are not supported, so it is left out");
            return null;
        }
        CameraPerspective lens = document.required(source.getPerspective(), place + ".perspective");
        try {
            return new Camera(
                    world.getTranslation(new Vector3f()),
                    NodeTree.rotationOf(world),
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
