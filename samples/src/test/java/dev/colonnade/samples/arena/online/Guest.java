package dev.colonnade.samples.arena.online;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.audio.AudioOutput;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.input.Key;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A client with no display, which a test plays by the keyboard. */
final class Guest implements AutoCloseable {
    final OnlineArena game;
    final Engine engine;

    Guest(InetSocketAddress server, String name, Path userFolder) {
        game = new OnlineArena(Host.REALM, server, name, true);
        EngineBuilder builder = Engine.builder(game.simulation().threads(1));
        game.configure(builder);
        engine = builder.display(Display.NONE)
                .userFolder(userFolder)
                .audioOutput(AudioOutput.SILENT)
                .open();
        game.start(engine);
    }

    Hud hud() {
        return game.gameplay().hud();
    }

    <T extends Record> T own(Class<T> component) {
        return engine.simulation().get(hud().player(), component);
    }

    Object figure(String name) {
        return requireNonNull(game.figures(engine).get(name));
    }

    void holdUntil(Key key, BooleanSupplier condition) {
        engine.input().devices().key(key, true);
        runUntil(condition);
        engine.input().devices().key(key, false);
        engine.fixedFrame();
    }

    /** A step may be passed over when the machine stalls, so it presses again now and then. */
    void tapUntil(Key key, BooleanSupplier condition) {
        int[] frames = {0};
        runUntil(() -> {
            engine.input().devices().key(key, frames[0]++ % 30 == 1);
            return condition.getAsBoolean();
        });
        engine.input().devices().key(key, false);
    }

    void runUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("the time by which it should have happened")
                    .isNegative();
            engine.fixedFrame();
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
