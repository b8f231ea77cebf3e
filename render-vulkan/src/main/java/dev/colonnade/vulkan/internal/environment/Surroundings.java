package dev.colonnade.vulkan.internal.environment;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8G8B8A8_SRGB;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.asset.ImageFiles;
import dev.colonnade.vulkan.internal.asset.UnusableImageException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.Pixels;
import dev.colonnade.vulkan.internal.memory.Uploader;
import java.nio.ByteBuffer;
import java.util.List;

/** A decoded image of all that is seen from a point. */
sealed interface Surroundings {
    /** The format of light. */
    int HALF_FLOATS = VK_FORMAT_R16G16B16A16_SFLOAT;

    int HALF_FLOAT_PIXEL_BYTES = 8;

    /**
     * Longitude runs across it and latitude down it.
     *
     * @param format {@link #HALF_FLOATS} for light, or sRGB bytes for colours
     * @param scale what its values are to be multiplied by
     */
    record Panorama(Pixels image, int format, float scale) implements Surroundings {
        static Panorama ofColors(Pixels image) {
            return new Panorama(image, VK_FORMAT_R8G8B8A8_SRGB, 1);
        }

        void upload(Uploader uploader, GpuImage target) {
            target.reformat(format);
            uploader.uploadAndHalve(target, image);
        }
    }

    /**
     * A left-handed cube of {@link #HALF_FLOATS} whose levels are blurred already.
     *
     * @param levelsPerOctave how many levels further on a lobe of twice the width is
     */
    record Cube(List<Pixels> levels, float levelsPerOctave) implements Surroundings {}

    /** It is valid until {@code scope} closes. A file is known by its content, whatever its name. */
    static Surroundings decode(Scope scope, Texture texture, int maxSize) throws UnusableImageException {
        ByteBuffer file = texture.encoded();
        return switch (texture.source()) {
            case VIEW -> throw new UnusableImageException("it is the picture of a view, and no panorama");
            case PIXELS -> Panorama.ofColors(ImageFiles.painted(scope, texture));
            case FILE -> {
                if (BabylonFile.isOne(file)) {
                    yield BabylonFile.read(scope, file, maxSize);
                }
                yield RadianceFile.isOne(file)
                        ? RadianceFile.read(scope, file, maxSize)
                        : Panorama.ofColors(ImageFiles.read(scope, file, maxSize));
            }
        };
    }

    /** Makes a flat image or a cube as small as can be, as a shader needs something bound even where it reads nothing. */
    static void blank(Uploader uploader, GpuImage image, int faces) {
        image.reformat(HALF_FLOATS);
        uploader.upload(image, List.of(new Pixels(1, 1, ByteBuffer.allocate(faces * HALF_FLOAT_PIXEL_BYTES))));
    }
}
