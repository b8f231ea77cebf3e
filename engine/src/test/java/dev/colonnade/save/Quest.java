package dev.colonnade.save;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.level.Level;
import dev.colonnade.level.LevelContext;
import dev.colonnade.level.Transition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A game of two levels, in which a knight walks by the keyboard and hears gifts. */
public final class Quest {
    @State
    public record Purse(int coins, int luck) {}

    @Event("quest:gift")
    public record Gift(int coins, String from) {}

    @Behavior
    static final class Questing {
        @OnUpdate
        void walk(PositionRef position, PurseRef purse, GameRandom random, @Reads Actions actions, @Reads Fate fate) {
            position.x(position.x() + actions.value("right"));
            purse.luck(random.wholeBetween(0, 1000) + fate.meddling);
        }

        @OnEvent
        void receive(GiftView gift, PurseRef purse, @Reads Fate fate) {
            if (gift.coins() < 0 || fate.refusesGifts) {
                throw new IllegalArgumentException("a theft");
            }
            purse.coins(purse.coins() + gift.coins());
        }
    }

    /** What is no part of the state, and so can make a replay diverge. */
    public static final class Fate {
        public int meddling;
        public boolean refusesGifts;
    }

    @EntityClass(behaviors = Questing.class)
    public interface Knight extends SceneEntity {}

    private static final class Place extends Level {
        Place(LevelContext context) {
            super(context);
        }

        @Override
        protected void buildScene() {
            if (!context().forRestore()) {
                simulation().spawn(Knight.class);
            }
        }
    }

    private Quest() {}

    /** The coins of a level's first knight. */
    public static int coins(Engine engine, String level) {
        Simulation simulation = engine.levels().level(level).orElseThrow().simulation();
        return simulation.get(simulation.find(level + "-1"), Purse.class).coins();
    }

    public static EngineBuilder builder(Path folder) {
        SimulationBuilder game =
                Simulation.builder("quest").entityClasses(Knight.class).ownService(Fate.class, Fate::new);
        return Engine.builder(game).display(Display.NONE).userFolder(folder);
    }

    public static Engine open(Path folder) {
        return withLevels(builder(folder).open());
    }

    public static Engine withLevels(Engine engine) {
        engine.input().bind(Binding.value("right", Key.D));
        engine.levels().registerClass("place", Place::new);
        for (String name : List.of("town", "cave")) {
            engine.levels()
                    .register(LevelConfig.builder(name).levelClass("place").build());
        }
        return engine;
    }

    public static void go(Engine engine, String level) {
        engine.levels().await(engine.levels().transition(Transition.to(level).keepAlive()));
    }

    public static void play(Engine engine, int frames) {
        IntStream.range(0, frames).forEach(_ -> engine.fixedFrame());
    }

    public static void give(Engine engine, int coins) {
        engine.bus().emitter(GiftEmitter.class).emit(coins, "a friend");
    }
}
