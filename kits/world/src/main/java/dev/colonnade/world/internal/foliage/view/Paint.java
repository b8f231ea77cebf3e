package dev.colonnade.world.internal.foliage.view;

import dev.colonnade.mesh.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Iterator;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** The colours of a part's base texture, for the processor to read. */
record Paint(int width, int height, IntBuffer argb) {
    private static final Paint WHITE = new Paint(1, 1, IntBuffer.wrap(new int[] {-1}));

    /** A picture's few pixels need no more of a texture. */
    private static final int ENOUGH = 256;

    /** Empty for a file that only a renderer can read, such as KTX2, or that none can. */
    static Optional<Paint> of(@Nullable Texture texture) {
        if (texture == null) {
            return Optional.of(WHITE);
        } else if (texture.source() != Texture.Source.FILE) {
            return Optional.of(new Paint(texture.width(), texture.height(), texture.pixels()));
        }
        byte[] bytes = new byte[texture.encoded().remaining()];
        texture.encoded().get(bytes);
        try (ImageInputStream file = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(file);
            return readers.hasNext() ? read(readers.next(), file) : Optional.empty();
        } catch (IOException _) {
            // The renderer says what is wrong with it.
            return Optional.empty();
        }
    }

    /** It repeats. */
    int at(float u, float v) {
        return argb.get(Math.floorMod((int) Math.floor(v * height), height) * width
                + Math.floorMod((int) Math.floor(u * width), width));
    }

    private static Optional<Paint> read(ImageReader reader, ImageInputStream file) throws IOException {
        reader.setInput(file);
        int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
        if (longest > Texture.MAX_SIZE) {
            return Optional.empty();
        }
        ImageReadParam sparse = reader.getDefaultReadParam();
        sparse.setSourceSubsampling(Math.max(1, longest / ENOUGH), Math.max(1, longest / ENOUGH), 0, 0);
        BufferedImage image = reader.read(0, sparse);
        int width = image.getWidth();
        int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return Optional.of(new Paint(width, image.getHeight(), IntBuffer.wrap(argb)));
    }
}
