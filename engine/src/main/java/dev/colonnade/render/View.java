package dev.colonnade.render;

import dev.colonnade.mesh.Texture;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One more camera's picture of a scene. It has the scene's light, shadows and fog. Start with {@link #inRegion} or {@link
 * #intoTexture}; each {@code with} returns a changed copy.
 */
public sealed interface View permits ViewValues {
    /** Where a view's picture goes. */
    sealed interface Target {}

    /** A rectangle that is laid over the frame, in shares of its size from the top left corner. */
    record Region(float x, float y, float width, float height) implements Target {
        public Region {
            if (!(x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= 1.0001f && y + height <= 1.0001f)) {
                throw new IllegalArgumentException(
                        "A region of %s x %s at (%s, %s) does not lie within the frame, from 0 to 1"
                                .formatted(width, height, x, y));
            }
        }
    }

    /** A texture from {@link Texture#ofView}. Such views are drawn first, so the others show them in the same frame. */
    record Into(Texture texture) implements Target {
        public Into {
            if (texture.source() != Texture.Source.VIEW) {
                throw new IllegalArgumentException(
                        "A view cannot draw into " + texture.name() + ". Use Texture.ofView.");
            }
        }
    }

    static View inRegion(Camera camera, float x, float y, float width, float height) {
        return new ViewValues(camera, new Region(x, y, width, height), Layers.ALL, Optional.empty());
    }

    static View intoTexture(Camera camera, Texture texture) {
        return new ViewValues(camera, new Into(texture), Layers.ALL, Optional.empty());
    }

    Camera camera();

    Target target();

    /** It draws the instances whose {@link Layers} have any of these bits. */
    int layers();

    /** Empty for the scene's. */
    Optional<PostProcessing> postProcessing();

    View withCamera(Camera other);

    View withLayers(int mask);

    View withPostProcessing(@Nullable PostProcessing own);
}
