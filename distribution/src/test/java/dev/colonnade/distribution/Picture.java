package dev.colonnade.distribution;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.render.internal.RenderOptions;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A screenshot. */
record Picture(BufferedImage image) {
    static Picture read(Path file) throws IOException {
        return new Picture(ImageIO.read(file.toFile()));
    }

    /** Skips the test on a machine that cannot render, unless rendering is required. */
    static void assumeRendering() {
        try {
            RenderBackend backend =
                    ServiceLoader.load(RenderBackend.class).findFirst().orElseThrow();
            backend.open(new RenderOptions("probe", 1, 1, false, false)).close();
        } catch (RenderException e) {
            if (Boolean.getBoolean("colonnade.requireRendering")) {
                throw e;
            }
            abort(e.getMessage());
        }
    }

    Color at(int x, int y) {
        return new Color(image.getRGB(x, y));
    }

    Stream<Color> pixels() {
        int width = image.getWidth();
        return IntStream.range(0, width * image.getHeight()).mapToObj(i -> at(i % width, i / width));
    }
}
