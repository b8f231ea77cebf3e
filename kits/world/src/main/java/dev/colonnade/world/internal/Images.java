package dev.colonnade.world.internal;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlValue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Checks an image as its level is read, since it is first decoded when a frame is drawn, which is too late to refuse the level. */
public final class Images {
    private static final int MAX_FILE_BYTES = 256 << 20;

    /** How KTX2 and Radiance files begin, of which only a renderer reads more. */
    private static final List<String> SIGNATURES = List.of("\u00abKTX 20\u00bb", "#?");

    private Images() {}

    /** The path from the asset root. Only the header is checked, so that a server pays for no pixels. */
    public static String readPath(YamlValue value, Asset level) {
        String written = Located.read(value).value();
        try {
            Asset image = level.resolve(written);
            if (!image.exists()) {
                value.error("is '" + written + "', but there is no such file");
            } else if (!hasHeader(image.read(MAX_FILE_BYTES))) {
                value.error("is '" + written + "', which is damaged, or is no PNG, JPEG or KTX2 image");
            }
            return image.path();
        } catch (AssetException e) {
            value.error("cannot be used: " + e.getMessage());
            return written;
        }
    }

    private static boolean hasHeader(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, 8), StandardCharsets.ISO_8859_1);
        if (SIGNATURES.stream().anyMatch(start::startsWith)) {
            return true;
        }
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return false;
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                return reader.getWidth(0) > 0;
            } finally {
                reader.dispose();
            }
        } catch (IOException _) {
            return false;
        }
    }
}
