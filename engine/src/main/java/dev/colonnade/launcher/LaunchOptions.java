package dev.colonnade.launcher;

import dev.colonnade.audio.AudioOutput;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that every game has. */
@SuppressWarnings("FieldCanBeFinal") // picocli sets them.
final class LaunchOptions {
    record Size(int width, int height) {}

    /** Those that a {@link ServerGame} has. */
    static final Set<String> OF_HOSTS = Set.of(
            "--help",
            "--frames",
            "--headless",
            "--no-render",
            "--seed",
            "--threads",
            "--scalar",
            "--report",
            "--dump",
            "--events");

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
            description = "The frame's size in pixels. Unless the game sets one, the default is 1280x720.")
    @Nullable
    Size size;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last frame as a PNG.")
    @Nullable
    Path screenshot;

    @Option(
            names = "--audio-out",
            paramLabel = "FILE",
            description = "Write the run's sound as a WAV, and do not play it.")
    @Nullable
    Path audioOut;

    @Option(names = "--validate", description = "Turn on Vulkan's validation layer, with synchronization checks.")
    boolean validate;

    @Option(names = "--show-colliders", description = "Draw every collider as lines.")
    boolean showColliders;

    @Option(names = "--figures", description = "Show the frame figures from the start, as F3 does.")
    boolean figures;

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

    @Option(
            names = "--press",
            paramLabel = "KEY@FROM-TO",
            converter = Press.Converter.class,
            description = "Hold a key, such as KeyW or Space, over those frames. They count from 0. Repeatable.")
    List<Press> presses = new ArrayList<>();

    @Option(names = "--console", description = "Read debug commands from standard input; help lists them.")
    boolean console;

    @Option(names = "--watch", description = "Reload levels, models, textures and sounds when their files change.")
    boolean watch;

    /** Whether the report has something that was asked for, even if no report was. */
    boolean addsToReport() {
        return dump || !events.isEmpty();
    }

    /** Whether the run is pointless without a renderer. */
    boolean needsRenderer() {
        return screenshot != null || validate || size != null || showColliders || figures;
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
            String option = validate
                    ? "--validate"
                    : screenshot != null
                            ? "--screenshot"
                            : size != null ? "--size" : figures ? "--figures" : "--show-colliders";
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

    /** Does without the window, and then without rendering, unless the options ask for what would be lost. */
    EngineBuilder applyTo(EngineBuilder engine) {
        List<Display> displays = new ArrayList<>(List.of(Display.values()));
        displays.removeIf(display -> switch (display) {
            case WINDOW -> noRender || headless || !hasDisplay();
            case OFF_SCREEN -> noRender;
            case NONE -> needsRenderer();
        });
        engine.display(displays.removeFirst(), displays.toArray(Display[]::new));
        if (size != null) {
            engine.size(size.width(), size.height());
        }
        if (watch) {
            engine.watch(true);
        }
        if (noRender || headless || !hasDisplay()) {
            engine.audioOutput(AudioOutput.SILENT);
        }
        return validate ? engine.validate(true) : engine;
    }

    private static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux") || isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
    }

    private static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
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
