package dev.colonnade.soak;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.render.Renderer;
import dev.colonnade.samples.bot.KitGame;
import dev.colonnade.samples.bot.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command of {@code scripts/soak}. It plays in rounds, and reads the gauges after each, back in the game's first state. */
@Command(name = "scripts/soak", description = "Plays a sample at random, and fails if what it holds keeps growing.")
public final class Soak implements Callable<Integer> {
    private static final int ACTS_PER_ROUND = 40;

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "arena, which is the default, village or landscape.")
    Subject subject = Subject.ARENA;

    @Option(names = "--minutes", description = "How long to play; 20 unless given. It plays at least nine rounds.")
    double minutes = 20;

    @Option(
            names = "--no-validate",
            description = "Leave out Vulkan's validation layer, to tell its memory from the engine's.")
    boolean unvalidated;

    @Option(names = "--seed", description = "What decides the acts; 1 unless given.")
    long seed = 1;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Soak() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Soak())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws ClassNotFoundException, IOException {
        List<String> faults = new ArrayList<>();
        try (NativeObjects objects = new NativeObjects();
                TemporaryFolder folder = new TemporaryFolder();
                Complaints complaints = new Complaints()) {
            List<Gauge> gauges = gauges(objects);
            Renderer renderer;
            KitGame game = subject.newGame();
            try (Engine engine = open(game, folder.path())) {
                game.start(engine);
                renderer = engine.renderer().orElseThrow();
                RandomPlay play = new RandomPlay(engine, game.gameplay(), subject, seed);
                long end = System.nanoTime() + (long) (minutes * 60e9);
                for (int round = 1; round <= Gauge.FEWEST_READINGS || System.nanoTime() < end; round++) {
                    play.act(ACTS_PER_ROUND);
                    play.returnToStart();
                    objects.catchUp(folder.path());
                    System.err.println("Round " + round + ": " + read(gauges));
                }
                System.out.println(play.summary());
            }
            System.out.println("The median of each third of the run:");
            for (Gauge gauge : gauges) {
                System.out.println(gauge.summary());
                if (!gauge.hasSeenAnything()) {
                    faults.add(gauge.name() + " never read above zero");
                } else if (!gauge.isLevel()) {
                    faults.add(gauge.name() + " did not level off");
                }
            }
            objects.catchUp(folder.path());
            if (objects.vulkanObjects() != 0) {
                faults.add(objects.vulkanObjects() + " Vulkan objects outlived the engine");
            }
            if (renderer.validationErrors() > 0) {
                faults.add(renderer.validationErrors() + " Vulkan validation errors");
            }
            complaints.first().ifPresent(first -> faults.add("the engine logged warnings, starting with: " + first));
        }
        faults.forEach(fault -> System.err.println("error: " + fault));
        return faults.isEmpty() ? 0 : 1;
    }

    private Engine open(KitGame game, Path userFolder) {
        EngineBuilder builder = Engine.builder(game.simulation());
        game.configure(builder);
        return builder.display(Display.WINDOW)
                .size(RandomPlay.WIDTH, RandomPlay.HEIGHT)
                .vsync(false)
                .validate(!unvalidated)
                .userFolder(userFolder)
                .open();
    }

    private static List<Gauge> gauges(NativeObjects objects) {
        return List.of(
                new Gauge("heap KiB", 4096, ProcessUsage::heapKibibytes),
                new Gauge("native KiB", 8192, ProcessUsage::nativeKibibytes),
                new Gauge("threads", 1, ProcessUsage::threads),
                new Gauge("open files", 1, ProcessUsage::openFiles),
                new Gauge("Vulkan objects", 4, objects::vulkanObjects),
                new Gauge("OpenAL sources", 0, objects::openAlSources),
                new Gauge("OpenAL buffers", 4, objects::openAlBuffers));
    }

    private static String read(List<Gauge> gauges) {
        return gauges.stream().map(gauge -> gauge.read() + " " + gauge.name()).collect(Collectors.joining(", "));
    }
}
