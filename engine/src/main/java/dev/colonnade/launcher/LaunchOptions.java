package dev.colonnade.launcher;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that every game has. */
@SuppressWarnings("FieldCanBeFinal") // picocli sets them.
final class LaunchOptions {
    record Size(int width, int height) {
        static final Size DEFAULT = new Size(1280, 720);
    }

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames of exactly one step each.")
    @Nullable
    Integer frames;

    @Option(names = "--headless", description = "Render off screen. This is the default without a display.")
    boolean headless;

    @Option(names = "--no-render", description = "Only simulate, and load no graphics library.")
    boolean noRender;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "The frame's size in pixels. The default is 1280x720.")
    @Nullable
    Size size;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last frame as a PNG.")
    @Nullable
    Path screenshot;

    @Option(names = "--validate", description = "Turn on Vulkan's validation layer, with synchronization checks.")
    boolean validate;

    @Option(names = "--seed", paramLabel = "S", description = "The random seed: a whole number, or any text.")
    @Nullable
    String seed;

    @Option(names = "--threads", paramLabel = "N", description = "The most threads to use. The default is all cores.")
    @Nullable
    Integer threads;

    @Option(names = "--scalar", description = "Use no SIMD.")
    boolean scalar;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Write the run's figures as JSON; - is standard output.")
    @Nullable
    String report;

    @Option(names = "--dump", description = "Add the entities to the report.")
    boolean dump;

    @Option(
            names = "--events",
            paramLabel = "PATTERN",
            description = "Add the events of a type, or that match prefix:* or *, to the report. Repeatable.")
    List<String> events = new ArrayList<>();

    @Option(
            names = "--rollback",
            paramLabel = "N",
            description = "After every step, restore the state of N steps before and step forward again.")
    int rollback;

    /** Whether the report has something that was asked for, even if no report was. */
    boolean addsToReport() {
        return dump || !events.isEmpty();
    }

    /** Whether the run is pointless without a renderer. */
    boolean needsRenderer() {
        return screenshot != null || validate || size != null;
    }

    /** Throws {@link IllegalArgumentException} for values and combinations that cannot be honoured. */
    void check() {
        if (frames != null && frames < 0) {
            throw new IllegalArgumentException("--frames cannot be negative, but is " + frames);
        }
        if (threads != null && (threads < 1 || threads > SimulationBuilder.MAX_THREADS)) {
            throw new IllegalArgumentException(
                    "--threads must be from 1 to " + SimulationBuilder.MAX_THREADS + ", not " + threads);
        }
        if (rollback < 0 || rollback > History.MAX_STEPS) {
            throw new IllegalArgumentException(
                    "--rollback must be from 0 to " + History.MAX_STEPS + ", not " + rollback);
        }
        if (report != null && report.isEmpty()) {
            throw new IllegalArgumentException("--report needs a file name, or - for standard output");
        }
        if (report != null && screenshot != null && resolved(screenshot).equals(resolved(Path.of(report)))) {
            throw new IllegalArgumentException("--screenshot and --report name the same file");
        }
        if (noRender && needsRenderer()) {
            String option = validate ? "--validate" : screenshot != null ? "--screenshot" : "--size";
            throw new IllegalArgumentException(option + " needs a renderer, so it cannot go with --no-render");
        }
    }

    SimulationBuilder applyTo(SimulationBuilder simulation) {
        if (seed != null) {
            simulation.seed(seedOf(seed));
        }
        if (threads != null) {
            simulation.threads(threads);
        }
        return scalar ? simulation.simd(false) : simulation;
    }

    private static Path resolved(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static long seedOf(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException notANumber) {
            return GameRandom.seedOf(text);
        }
    }

    static final class SizeConverter implements ITypeConverter<Size> {
        private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,5})[xX]([1-9]\\d{0,5})");

        @Override
        public Size convert(String text) {
            Matcher matcher = SIZE.matcher(text);
            if (!matcher.matches()) {
                throw new TypeConversionException("'" + text + "' is not a size such as 1280x720");
            }
            return new Size(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
        }
    }
}
