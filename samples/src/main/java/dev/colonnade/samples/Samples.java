package dev.colonnade.samples;

import dev.colonnade.launcher.Launcher;
import dev.colonnade.samples.arena.Arena;
import dev.colonnade.samples.crowd.Crowd;
import dev.colonnade.samples.dungeon.DungeonGame;
import dev.colonnade.samples.gallery.Gallery;
import dev.colonnade.samples.hello.HelloCube;
import dev.colonnade.samples.landscape.Hike;
import dev.colonnade.samples.physics.Towers;
import dev.colonnade.samples.pooling.Pooling;
import dev.colonnade.samples.server.Server;
import dev.colonnade.samples.viewer.Inspect;
import dev.colonnade.samples.viewer.LinesCommand;
import dev.colonnade.samples.viewer.Play;
import dev.colonnade.samples.village.Village;
import java.util.Arrays;
import java.util.stream.Stream;

/** Starts the sample that the first argument names. */
public final class Samples {
    private static final String USAGE = """
            Usage: %s [COMMAND] [OPTIONS]

              hello-cube     The smallest game: a lit, spinning cube
              crowd          A crowd of animated characters (the default)
              pooling        A storm of bullets that are spawned and despawned
              physics        Towers of boxes under a rain of bodies
              arena          A short, whole game; --autoplay plays it for you
              village        A small tale of quests and dialogue, in two languages; --autoplay too
              landscape      A walk through six biomes and a lake, as the day passes
              server         Hosts the arena for many players; --bots N plays against it
              gallery        A colonnade at sunset, which shows the renderer
              dungeon        A game of behaviors, with nothing to draw
              play FILE      Plays a level YAML, or shows a glTF file
              inspect FILE   Checks a level, game file, glTF file, sound or save and prints its facts
              lines FILE     Gives a game's lines their IDs, and exports and imports their translations

            COMMAND --help lists a command's options.""".formatted(System.getProperty("colonnade.command", "scripts/run"));

    private Samples() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    /** Returns the exit status. */
    static int run(String... args) {
        if (args.length == 1 && (args[0].equals("--help") || args[0].equals("-h"))) {
            System.out.println(USAGE);
            return 0;
        }
        boolean named = args.length > 0 && !args[0].startsWith("-");
        String command = named ? args[0] : "crowd";
        String[] options = named ? Arrays.copyOfRange(args, 1, args.length) : args;
        return switch (command) {
            case "hello-cube" -> Launcher.run(command, new HelloCube(), options);
            case "pooling" -> Launcher.run(command, new Pooling(), options);
            case "physics" -> Launcher.run(command, new Towers(), options);
            case "gallery" -> Launcher.run(command, new Gallery(), options);
            case "arena" -> {
                try (Arena arena = new Arena()) {
                    yield Launcher.run(command, arena, options);
                }
            }
            case "village" -> {
                try (Village village = new Village()) {
                    yield Launcher.run(command, village, options);
                }
            }
            case "server" -> {
                try (Server server = new Server()) {
                    yield Launcher.run(command, server, options);
                }
            }
            case "landscape" -> Launcher.run(command, new Hike(), options);
            case "crowd" -> Launcher.run(command, new Crowd(), options);
            case "dungeon" -> Launcher.run(command, new DungeonGame(), withoutRendering(options));
            case "play" -> Launcher.run(command, new Play(), options);
            case "lines" -> Launcher.runTool(new LinesCommand(), options);
            case "inspect" -> Launcher.runTool(new Inspect(), options);
            default -> {
                System.err.println("error: there is no command '" + command + "'\n\n" + USAGE);
                yield 2;
            }
        };
    }

    private static String[] withoutRendering(String[] options) {
        return Arrays.asList(options).contains("--no-render")
                ? options
                : Stream.concat(Stream.of("--no-render"), Stream.of(options)).toArray(String[]::new);
    }
}
