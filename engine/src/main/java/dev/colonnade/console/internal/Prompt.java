package dev.colonnade.console.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads lines on a daemon thread, and has the game's thread answer one at a time. */
final class Prompt {
    private final BufferedReader input;
    private final Supplier<PrintStream> output;
    private final Executor game;
    private final UnaryOperator<String> answerer;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final Thread thread =
            Thread.ofPlatform().name("colonnade-console").daemon().unstarted(this::converse);

    Prompt(InputStream input, Supplier<PrintStream> output, Executor game, UnaryOperator<String> answerer) {
        this.input = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        this.output = output;
        this.game = game;
        this.answerer = answerer;
    }

    CompletableFuture<Void> start() {
        thread.start();
        return ended;
    }

    /** A read from a terminal cannot be interrupted, so the thread may stay until the next line, which it ignores. */
    void stop() {
        thread.interrupt();
    }

    private void converse() {
        try {
            for (String line = ask(); line != null && !thread.isInterrupted(); line = ask()) {
                String command = line;
                CompletableFuture.runAsync(() -> tell(answerer.apply(command)), game)
                        .get();
            }
            ended.complete(null);
        } catch (InterruptedException stopped) {
            ended.complete(null);
        } catch (IOException | ExecutionException e) {
            output.get().println("error: The console has stopped: " + e.getMessage());
            ended.completeExceptionally(e);
        }
    }

    private @Nullable String ask() throws IOException {
        output.get().append("> ").flush();
        return input.readLine();
    }

    private void tell(String answer) {
        if (!answer.isEmpty()) {
            output.get().println(answer);
        }
    }
}
