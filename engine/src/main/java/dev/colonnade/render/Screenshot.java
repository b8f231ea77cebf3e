package dev.colonnade.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The pixels of one frame, in sRGB. */
public final class Screenshot {
    private final BufferedImage image;

    /** Copies {@code rgb}: one {@code 0xRRGGBB} for each pixel, row by row from the top left. */
    public Screenshot(int width, int height, int[] rgb) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, rgb, 0, width);
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    /** The pixel's colour as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        return image.getRGB(x, y) & 0xFFFFFF;
    }

    /** Writes a PNG file, replacing any that is there. */
    public void writePng(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", out);
        }
    }
}
