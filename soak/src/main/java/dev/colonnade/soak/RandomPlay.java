package dev.colonnade.soak;

import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Window;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/** Does to a running game, in an order that follows from a seed, all that makes an engine take and give back resources. */
final class RandomPlay {
    static final int WIDTH = 256;
    static final int HEIGHT = 144;

    private static final String START = "start";
    private static final List<Key> MOVES =
            List.of(Key.W, Key.W, Key.A, Key.S, Key.D, Key.SHIFT_LEFT, Key.SPACE, Key.C, Key.E, Key.Q, Key.V, Key.TAB);

    /** A menu's first button never quits, and these cannot reach another. */
    private static final List<Key> MENU_KEYS = List.of(Key.ENTER, Key.ESCAPE);

    private enum Act {
        PLAY,
        MENU,
        SPAWN,
        DESPAWN,
        TRANSITION,
        SAVE,
        LOAD,
        ROLLBACK,
        RESIZE
    }

    private final Engine engine;
    private final Gameplay game;
    private final Subject subject;
    private final RandomGenerator random;
    private final Map<Act, Integer> done = new EnumMap<>(Act.class);
    private final NavigableMap<String, Long> savedHashes = new TreeMap<>();
    private long frames;

    RandomPlay(Engine engine, Gameplay game, Subject subject, long seed) {
        this.engine = engine;
        this.game = game;
        this.subject = subject;
        random = new SplittableRandom(seed);
        awaitFlow();
        goTo(subject.slots().getFirst());
        save(START);
    }

    void act(int count) {
        for (int i = 0; i < count; i++) {
            Act act = oneOf(List.of(Act.values()));
            done.merge(act, 1, Integer::sum);
            switch (act) {
                case PLAY -> play(random.nextInt(30, 300));
                case MENU -> tap(oneOf(MENU_KEYS));
                case SPAWN -> spawn(random.nextInt(1, 12));
                case DESPAWN -> despawn();
                case TRANSITION -> goTo(random.nextBoolean() ? subject.slots().getFirst() : oneOf(subject.slots()));
                case SAVE -> save("slot " + random.nextInt(3));
                case LOAD -> load(oneOf(List.copyOf(savedHashes.keySet())));
                case ROLLBACK -> rollBack(random.nextInt(1, 30));
                case RESIZE -> window().setSize(random.nextInt(16, 2 * WIDTH), random.nextInt(16, 2 * HEIGHT));
            }
            play(random.nextInt(1, 30));
            awaitFlow();
        }
    }

    /** Goes back to one state, and draws until what the round held has been let go, so that readings can be compared. */
    void returnToStart() {
        window().setSize(WIDTH, HEIGHT);
        load(START);
        for (int i = 0; i < 6; i++) {
            engine.fixedFrame();
        }
        engine.renderer().orElseThrow().awaitIdle();
    }

    String summary() {
        return frames + " frames, with the acts " + done.toString().toLowerCase(Locale.ROOT);
    }

    private void play(int frameCount) {
        DeviceInput devices = engine.input().devices();
        for (int i = 0; i < frameCount; i++) {
            if (game.hud().ui().menu().isPresent()) {
                devices.focusLost();
            } else if (random.nextInt(4) == 0) {
                devices.key(oneOf(MOVES), random.nextBoolean());
                devices.mouseButton(MouseButton.LEFT, random.nextInt(3) == 0);
                devices.mouseMovement(random.nextInt(-80, 81), random.nextInt(-10, 11));
            }
            frame();
        }
        devices.focusLost();
    }

    private void tap(Key key) {
        engine.input().devices().key(key, true);
        frame();
        engine.input().devices().key(key, false);
    }

    private void spawn(int count) {
        long player = game.hud().player();
        Simulation simulation = engine.simulation();
        Position near = simulation.isAlive(player) ? simulation.get(player, Position.class) : new Position(0, 0, 0);
        for (int i = 0; i < count; i++) {
            Position at =
                    new Position(near.x() + random.nextFloat(-6, 6), near.y() + 1, near.z() + random.nextFloat(-6, 6));
            Class<?> type = Objects.requireNonNull(simulation.entityClasses().get(oneOf(subject.classes())));
            simulation.addTag(simulation.spawn(type, at), "soak");
        }
    }

    private void despawn() {
        Simulation simulation = engine.simulation();
        simulation.query(Filter.with().tagged("soak")).forEach(entity -> {
            if (random.nextBoolean()) {
                simulation.despawn(entity);
            }
        });
    }

    private void goTo(String slot) {
        game.flow().goTo(slot, "the soak");
        awaitFlow();
    }

    private void save(String slot) {
        savedHashes.put(slot, engine.simulation().stateHash());
        engine.saves().save(slot).join();
    }

    private void load(String slot) {
        engine.saves().load(slot).join();
        requireHash(Objects.requireNonNull(savedHashes.get(slot)), "Loading '" + slot + "'");
    }

    private void rollBack(int steps) {
        Simulation simulation = engine.simulation();
        try (History history = simulation.keepHistory(steps)) {
            play(steps);
            // The play may have left the level.
            if (engine.simulation().equals(simulation)) {
                long before = simulation.stateHash();
                history.rollBack(history.steps());
                requireHash(before, "A rollback");
            }
        }
    }

    private void requireHash(long expected, String cause) {
        if (engine.simulation().stateHash() != expected) {
            throw new IllegalStateException(cause + " changed the state, in frame " + frames + ".");
        }
    }

    private void awaitFlow() {
        while (game.flow().isChanging()) {
            frame();
        }
    }

    private void frame() {
        if (++frames % subject.framesPerPicture() == 0) {
            engine.fixedFrame();
        } else {
            engine.undrawnFrame();
        }
        if (engine.isQuitRequested()) {
            throw new IllegalStateException("The game was quit in frame " + frames + ".");
        }
    }

    private Window window() {
        return engine.window().orElseThrow();
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
