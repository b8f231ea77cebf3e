package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.model.GltfConstants;
import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Texture.Sampling;
import dev.colonnade.mesh.Texture.Wrap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystemException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads each image once, and makes one texture for each way that it is sampled. */
final class TextureImporter {
    static final String BASISU = "KHR_texture_basisu";

    private static final short KTX2_START = (short) 0xAB4B;
    private static final short PNG_START = (short) 0x8950;
    private static final short JPEG_START = (short) 0xFFD8;
    private static final String LEFT_OUT = "; as a colour it is drawn magenta, and any other map goes without it";

    record Compressed(@Nullable Integer source) {}

    private record Encoded(String name, ByteBuffer bytes) {}

    private record Key(int image, Sampling sampling) {}

    private final Document document;
    private final Buffers buffers;
    private final Map<Integer, Optional<Encoded>> images = new HashMap<>();
    private final Map<Key, Texture> textures = new HashMap<>();
    private final Texture placeholder = Texture.ofPixels("a missing texture", 1, 1, Sampling.PLAIN);

    TextureImporter(Document document, Buffers buffers) {
        this.document = document;
        this.buffers = buffers;
        placeholder.setPixels(0, 0, 1, 1, new int[] {0xFFFF00FF});
    }

    /** Stands in for a colour map that has no usable image. */
    Texture placeholder() {
        return placeholder;
    }

    /** The texture that the index at {@code referrer} names. Empty, with a warning, if it has no usable image. */
    Optional<Texture> texture(@Nullable Integer index, String referrer) {
        var source = document.get(document.root.getTextures(), index, referrer);
        String place = "textures[" + index + "]";
        String basisPlace = place + ".extensions." + BASISU;
        Optional<Integer> compressed =
                document.extension(source, BASISU, Compressed.class, basisPlace).map(Compressed::source);
        Integer imageIndex = compressed.orElse(source.getSource());
        if (imageIndex == null) {
            document.warn(place, "has no PNG, JPEG or KTX2 image" + LEFT_OUT);
            return Optional.empty();
        }
        Image image = document.get(
                document.root.getImages(), imageIndex, (compressed.isPresent() ? basisPlace : place) + ".source");
        Sampling sampling =
                source.getSampler() == null ? Sampling.DEFAULTS : sampling(source.getSampler(), place + ".sampler");
        return images.computeIfAbsent(imageIndex, at -> load(image, "images[" + at + "]"))
                .map(encoded -> textures.computeIfAbsent(
                        new Key(imageIndex, sampling), _ -> new Texture(encoded.name(), encoded.bytes(), sampling)));
    }

    private Optional<Encoded> load(Image image, String place) {
        Optional<Encoded> found = image.getUri() != null
                ? read(image.getUri(), place)
                : Optional.of(new Encoded(
                        document.file + " " + place,
                        buffers.view(image.getBufferView(), place + ".bufferView")
                                .bytes()));
        if (found.isPresent() && !isImage(found.get().bytes())) {
            document.warn(place, found.get().name() + " is not a PNG, JPEG or KTX2 image" + LEFT_OUT);
            return Optional.empty();
        }
        return found;
    }

    private Optional<Encoded> read(String uri, String place) {
        try {
            Asset file = document.file.resolveUri(uri);
            if (!file.exists()) {
                document.warn(place, file + " is missing" + LEFT_OUT);
                return Optional.empty();
            }
            return Optional.of(new Encoded(file.name(), document.budget.read(file)));
        } catch (AssetException e) {
            // A path or a size that is refused has no such cause.
            if (e.getCause() instanceof FileSystemException) {
                document.warn(place, e.getMessage() + LEFT_OUT);
                return Optional.empty();
            }
            throw document.error(place, String.valueOf(e.getMessage()));
        }
    }

    private static boolean isImage(ByteBuffer bytes) {
        short start = bytes.limit() < Short.BYTES
                ? 0
                : bytes.duplicate().order(ByteOrder.BIG_ENDIAN).getShort(0);
        return start == PNG_START || start == JPEG_START || start == KTX2_START;
    }

    private Sampling sampling(int index, String referrer) {
        Sampler sampler = document.get(document.root.getSamplers(), index, referrer);
        String place = "samplers[" + index + "]";
        boolean smooth = !Objects.equals(sampler.getMagFilter(), GltfConstants.GL_NEAREST);
        int shrinking = requireNonNullElse(sampler.getMinFilter(), GltfConstants.GL_LINEAR_MIPMAP_LINEAR);
        Texture.Mipmaps mipmaps = switch (shrinking) {
            case GltfConstants.GL_NEAREST, GltfConstants.GL_LINEAR -> Texture.Mipmaps.NONE;
            case GltfConstants.GL_NEAREST_MIPMAP_NEAREST, GltfConstants.GL_LINEAR_MIPMAP_NEAREST ->
                Texture.Mipmaps.NEAREST;
            default -> Texture.Mipmaps.BLENDED;
        };
        boolean shrinksSmoothly = shrinking != GltfConstants.GL_NEAREST
                && shrinking != GltfConstants.GL_NEAREST_MIPMAP_NEAREST
                && shrinking != GltfConstants.GL_NEAREST_MIPMAP_LINEAR;
        return new Sampling(
                wrap(sampler.getWrapS(), place + ".wrapS"),
                wrap(sampler.getWrapT(), place + ".wrapT"),
                smooth,
                shrinksSmoothly,
                mipmaps);
    }

    private Wrap wrap(@Nullable Integer code, String place) {
        return switch (requireNonNullElse(code, GltfConstants.GL_REPEAT)) {
            case GltfConstants.GL_REPEAT -> Wrap.REPEAT;
            case GltfConstants.GL_MIRRORED_REPEAT -> Wrap.MIRROR;
            case GltfConstants.GL_CLAMP_TO_EDGE -> Wrap.CLAMP;
            default -> throw document.error(place, code + " is not a wrapping mode");
        };
    }
}
