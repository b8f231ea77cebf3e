package game;

import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.launcher.Game;
import dev.colonnade.launcher.Launcher;
import dev.colonnade.level.LevelManager;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;

/** Says what the game is made of, and starts it. */
public final class MyGame implements Game {
    static void main(String[] args) {
        System.exit(Launcher.run("game", new MyGame(), args));
    }

    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("my-game")
                .entityClasses(Player.class, Crate.class)
                .systems(Rescue.class);
    }

    @Override
    public void configure(EngineBuilder engine) {
        engine.title("My game");
    }

    @Override
    public void start(Engine engine) {
        Walking.bind(engine.input());
        LevelManager levels = engine.levels();
        levels.register("yard.yaml");
        levels.await(levels.transition("Yard"));
    }
}
