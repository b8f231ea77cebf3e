package dev.colonnade.vulkan.internal.environment;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.colonnade.vulkan.internal.asset.ImageFiles;
import dev.colonnade.vulkan.internal.asset.UnusableImageException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.MipLevels;
import dev.colonnade.vulkan.internal.memory.Pixels;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads a Babylon {@code .env} file.
 *
 * <pre>
 * | 8 magic bytes | JSON manifest | 0 | an image for each face of each level, where specular.mipmaps says |
 * </pre>
 *
 * The images are upside down, and hold light as RGBD: colour with a gamma of 2.2, to be divided by alpha.
 */
final class BabylonFile {
    private static final byte[] MAGIC = HexFormat.of().parseHex("86168796f6d69636");
    private static final String PNG = "image/png";
    private static final int MAX_MANIFEST_BYTES = 1 << 20;
    private static final int MAX_FACE_SIZE = 4096;
    private static final double USUAL_LEVELS_PER_OCTAVE = 0.8;
    private static final double GAMMA = 2.2;

    private BabylonFile() {}

    static boolean isOne(ByteBuffer file) {
        return ImageFiles.startsWith(file, MAGIC);
    }

    static Surroundings.Cube read(Scope scope, ByteBuffer file, int maxSize) throws UnusableImageException {
        int end = MAGIC.length;
        while (end < Math.min(file.limit(), MAX_MANIFEST_BYTES) && file.get(end) != 0) {
            end++;
        }
        if (end == file.limit() || file.get(end) != 0) {
            throw new UnusableImageException("its manifest has no end");
        }
        JsonNode manifest = manifest(file.slice(MAGIC.length, end - MAGIC.length));
        ImageFiles.checkSize(
                manifest.path("width").asLong(), manifest.path("width").asLong(), Math.min(maxSize, MAX_FACE_SIZE));
        int width = manifest.path("width").asInt();
        JsonNode places = manifest.at("/specular/mipmaps");
        int images = GpuImage.CUBE_FACES * MipLevels.countFor(width);
        if (Integer.bitCount(width) != 1) {
            throw new UnusableImageException("its width, " + width + ", is not a power of two");
        } else if (places.size() != images) {
            throw new UnusableImageException(
                    "specular.mipmaps lists " + places.size() + " images, and its width needs " + images);
        }
        ByteBuffer payload = file.slice(end + 1, file.limit() - end - 1);
        List<Pixels> levels = new ArrayList<>();
        for (int size = width; size > 0; size /= 2) {
            ByteBuffer light =
                    ImageFiles.allocate(scope, GpuImage.CUBE_FACES * size * size * Surroundings.HALF_FLOAT_PIXEL_BYTES);
            for (int face = 0; face < GpuImage.CUBE_FACES; face++) {
                int index = GpuImage.CUBE_FACES * levels.size() + face;
                try (Scope image = new Scope()) {
                    putFace(light, face(image, payload, places.path(index), size));
                } catch (UnusableImageException e) {
                    throw new UnusableImageException(
                            "specular.mipmaps[" + index + "] is damaged: " + e.getMessage(), e);
                }
            }
            levels.add(new Pixels(size, size, light.flip()));
        }
        double perOctave = manifest.at("/specular/lodGenerationScale").asDouble();
        return new Surroundings.Cube(
                levels, (float) (perOctave > 0 ? Math.min(perOctave, images) : USUAL_LEVELS_PER_OCTAVE));
    }

    private static JsonNode manifest(ByteBuffer text) throws UnusableImageException {
        JsonNode manifest;
        try {
            manifest = new JsonMapper()
                    .readTree(StandardCharsets.ISO_8859_1.decode(text).toString());
        } catch (JsonProcessingException e) {
            throw new UnusableImageException("its manifest is not JSON (" + e.getOriginalMessage() + ")", e);
        }
        int version = manifest.path("version").asInt();
        String type = manifest.path("imageType").asText(PNG);
        if (version != 1 && version != 2) {
            throw new UnusableImageException("its version is " + version + ", and only 1 and 2 are read");
        } else if (version == 2 && !type.equals(PNG)) {
            throw new UnusableImageException("its faces are " + type
                    + ", and only PNG faces are read. Export it again with the image type " + PNG);
        }
        return manifest;
    }

    private static Pixels face(Scope scope, ByteBuffer payload, JsonNode place, int size)
            throws UnusableImageException {
        long position = place.path("position").asLong(-1);
        long length = place.path("length").asLong(-1);
        if (position < 0 || length < 0 || length > payload.limit() - position) {
            throw new UnusableImageException("it lies outside the file");
        }
        Pixels face = ImageFiles.read(scope, payload.slice((int) position, (int) length), size);
        if (face.width() != size || face.height() != size) {
            throw new UnusableImageException(
                    "it is " + face.width() + "x" + face.height() + " pixels, and must be " + size + " a side");
        }
        return face;
    }

    private static void putFace(ByteBuffer light, Pixels face) {
        double[] linear = IntStream.range(0, 256)
                .mapToDouble(value -> 255 * Math.pow(value / 255.0, GAMMA))
                .toArray();
        for (int y = face.height() - 1; y >= 0; y--) {
            for (int x = 0; x < face.width(); x++) {
                int at = ImageFiles.CHANNELS * (y * face.width() + x);
                int divisor = Math.max(1, Byte.toUnsignedInt(face.rgba().get(at + 3)));
                for (int channel = 0; channel < 3; channel++) {
                    light.putShort(Float.floatToFloat16(
                            (float) linear[Byte.toUnsignedInt(face.rgba().get(at + channel))] / divisor));
                }
                light.putShort(Float.floatToFloat16(1));
            }
        }
    }
}
