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
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads each image once, and makes one texture for each way that it is sampled. */
final class TextureImporter {
    private static final short PNG_START = (short) 0x8950;
    private static final short JPEG_START = (short) 0xFFD8;
    private static final String LEFT_OUT = "; its material is drawn without it";

    private record Encoded(String name, ByteBuffer bytes) {}

    private record Key(int image, Sampling sampling) {}

    private final Document document;
    private final Buffers buffers;
    private final Map<Integer, Optional<Encoded>> images = new HashMap<>();
    private final Map<Key, Texture> textures = new HashMap<>();

    TextureImporter(Document document, Buffers buffers) {
        this.document = document;
        this.buffers = buffers;
    }

    /** The texture that the index at {@code referrer} names, or null, with a warning, if it has no usable image. */
    @Nullable
    Texture texture(@Nullable Integer index, String referrer) {
        var source = document.get(document.root.getTextures(), index, referrer);
        String place = "textures[" + index + "]";
        if (source.getSource() == null) {
            document.warn(place, "has no PNG or JPEG image" + LEFT_OUT);
            return null;
        }
        Image image = document.get(document.root.getImages(), source.getSource(), place + ".source");
        Sampling sampling =
                source.getSampler() == null ? Sampling.DEFAULT : sampling(source.getSampler(), place + ".sampler");
        return images.computeIfAbsent(source.getSource(), at -> load(image, "images[" + at + "]"))
                .map(encoded -> textures.computeIfAbsent(
                        new Key(source.getSource(), sampling),
                        _ -> new Texture(encoded.name(), encoded.bytes(), sampling)))
                .orElse(null);
    }

    private Optional<Encoded> load(Image image, String place) {
        Optional<Encoded> found = image.getUri() != null
                ? read(image.getUri(), place)
                : Optional.of(new Encoded(
                        document.file + " " + place,
                        buffers.view(image.getBufferView(), place + ".bufferView")
                                .bytes()));
        if (found.isPresent() && !isPngOrJpeg(found.get().bytes())) {
            document.warn(place, found.get().name() + " is not a PNG or JPEG image" + LEFT_OUT);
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
            throw document.error(place, String.valueOf(e.getMessage()));
        }
    }

    private static boolean isPngOrJpeg(ByteBuffer bytes) {
        short start = bytes.limit() < Short.BYTES
                ? 0
                : bytes.duplicate().order(ByteOrder.BIG_ENDIAN).getShort(0);
        return start == PNG_START || start == JPEG_START;
    }

    private Sampling sampling(int index, String referrer) {
        Sampler sampler = document.get(document.root.getSamplers(), index, referrer);
        String place = "samplers[" + index + "]";
        boolean smooth = !Objects.equals(sampler.getMagFilter(), GltfConstants.GL_NEAREST);
        return new Sampling(
                wrap(sampler.getWrapS(), place + ".wrapS"), wrap(sampler.getWrapT(), place + ".wrapT"), smooth);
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
