package dev.colonnade.world.internal.terrain;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Curves;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image's brightness as heights from 0 to 1. Its top left corner is at the least X and Z. */
final class Heightmap {
    static final int MAX_SIDE = 4097;
    private static final int MAX_FILE_BYTES = 128 << 20;

    private final int width;
    private final int height;
    private final float[] shares;

    private Heightmap(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        shares = new float[width * height];
        // Samples are taken as they are stored, because getRGB would bend a grey image's by its gamma and drop 8 of 16
        // bits.
        Raster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        int bands = model.getNumColorComponents();
        float white = bands * ((1 << model.getComponentSize(0)) - 1);
        for (int at = 0; at < shares.length; at++) {
            int sum = 0;
            if (model instanceof IndexColorModel palette) {
                int entry = raster.getSample(at % width, at / width, 0);
                sum = palette.getRed(entry) + palette.getGreen(entry) + palette.getBlue(entry);
            } else {
                for (int band = 0; band < bands; band++) {
                    sum += raster.getSample(at % width, at / width, band);
                }
            }
            shares[at] = sum / white;
        }
    }

    /** @throws AssetException naming the file, and the place that asks for it */
    static Heightmap load(Located path, AssetScope assets) {
        try {
            Asset file = assets.asset(path.value());
            return decode(file.name(), file.read(MAX_FILE_BYTES));
        } catch (AssetException e) {
            throw new AssetException(path.source() + ": " + e.getMessage(), e);
        }
    }

    /** Between the four nearest pixels, at shares of the width and the height. */
    float at(double across, double down) {
        double x = Math.clamp(across, 0, 1) * (width - 1);
        double y = Math.clamp(down, 0, 1) * (height - 1);
        int left = (int) x;
        int right = Math.min(left + 1, width - 1);
        int top = ((int) y) * width;
        int bottom = Math.min((int) y + 1, height - 1) * width;
        return Curves.mix(
                Curves.mix(shares[top + left], shares[top + right], (float) (x - left)),
                Curves.mix(shares[bottom + left], shares[bottom + right], (float) (x - left)),
                (float) (y - (int) y));
    }

    private static Heightmap decode(String name, byte[] bytes) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MAX_SIDE) {
                throw new AssetException("%s: a height map has at most %d pixels a side, not %dx%d"
                        .formatted(name, MAX_SIDE, reader.getWidth(0), reader.getHeight(0)));
            }
            return new Heightmap(reader.read(0));
        } catch (IOException e) {
            throw new AssetException(name + ": a height map must be a whole PNG file. " + e.getMessage(), e);
        } finally {
            reader.dispose();
        }
    }
}
