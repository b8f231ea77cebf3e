package dev.colonnade.world.internal.sky.stars;

import static java.util.Objects.requireNonNull;

import dev.colonnade.world.sky.Constellation;
import dev.colonnade.world.sky.Star;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** The earth's brightest stars and their constellations, from the tables beside this class. They are read when first asked for. */
final class RealStars {
    /** The spectral classes, from blue to red. */
    private static final String CLASSES = "BAFGKM";

    private static final float[] WARMTHS = {-0.8f, -0.35f, 0, 0.3f, 0.65f, 1};

    static final List<Star> STARS = rows("stars.txt").map(RealStars::star).toList();
    static final List<Constellation> CONSTELLATIONS =
            rows("constellations.txt").map(RealStars::constellation).toList();

    private RealStars() {}

    private static Star star(String[] row) {
        String[] facts = row[1].split(" +", -1);
        double hours = Double.parseDouble(facts[0]) + Double.parseDouble(facts[1]) / 60;
        return new Star(
                row[0],
                (float) (Math.TAU * hours / 24),
                (float) Math.toRadians(Double.parseDouble(facts[2])),
                Float.parseFloat(facts[3]),
                WARMTHS[CLASSES.indexOf(facts[4])]);
    }

    private static Constellation constellation(String[] row) {
        List<List<String>> lines = Stream.of(row[1].split("; ", -1))
                .map(line -> List.of(line.split(", ", -1)))
                .toList();
        return new Constellation(row[0], List.of(), lines, Constellation.DEFAULT_COLOR);
    }

    private static Stream<String[]> rows(String file) {
        try (InputStream table = requireNonNull(RealStars.class.getResourceAsStream(file), file)) {
            return new String(table.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(": ", -1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
