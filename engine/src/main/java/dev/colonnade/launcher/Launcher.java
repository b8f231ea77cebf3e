package dev.colonnade.launcher;

import dev.colonnade.level.internal.link.LoadFailures;
import dev.colonnade.render.RenderException;
import dev.colonnade.storage.MemoryBudgetException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/**
 * Runs a game or a tool from the command line. Results go to standard output and everything else to standard error.
 * The exit status is 0 on success, 1 for bad input or a failure, and 2 for a wrong option.
 */
public final class Launcher {
    private Launcher() {}

    /** Runs a game with the options that every game has, and returns the exit status. */
    public static int run(String name, Game game, String... args) {
        CommandLine command = new CommandLine(new Run(name, game));
        if (game instanceof ServerGame) {
            CommandSpec spec = command.getCommandSpec();
            List.copyOf(spec.options()).stream()
                    .filter(option -> !LaunchOptions.OF_HOSTS.contains(option.longestName()))
                    .forEach(spec::remove);
        }
        command.getCommandSpec().addMixin("game", CommandSpec.forAnnotatedObjectLenient(game));
        return execute(command.setCommandName(name), args);
    }

    /** Runs a picocli command that is not a game, with the same logging and errors, and returns the exit status. */
    public static int runTool(Runnable command, String... args) {
        try (Warnings _ = new Warnings()) {
            return execute(new CommandLine(command), args);
        }
    }

    private static int execute(CommandLine command, String[] args) {
        return command.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler((e, _) -> wrongOption(e))
                .setExecutionExceptionHandler((e, failed, _) -> failure(e, failed))
                .execute(args);
    }

    private static int wrongOption(ParameterException e) {
        PrintWriter err = e.getCommandLine().getErr();
        err.println("error: " + e.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
        err.println("Run with --help to see the options.");
        return CommandLine.ExitCode.USAGE;
    }

    /** What a user can mend gets a message. Anything else is a bug, and keeps its stack trace. */
    private static int failure(Exception thrown, CommandLine command) throws Exception {
        Throwable e = LoadFailures.causeOf(thrown);
        if (LoadFailures.speaksForItself(e)
                || e instanceof GameFailure
                || e instanceof RenderException
                || e instanceof MemoryBudgetException
                || e.getCause() instanceof MemoryBudgetException) {
            command.getErr().println("error: " + e.getMessage());
            return CommandLine.ExitCode.SOFTWARE;
        }
        throw thrown;
    }
}
