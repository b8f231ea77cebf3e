package game;

import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.launcher.Game;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;

/** {@link MyGame} as the tutorial leaves it. */
final class FinishedGame implements Game {
    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("my-game")
                .entityClasses(Player.class, Crate.class, Coin.class)
                .resource(new Score(0))
                .systems(Rescue.class);
    }

    @Override
    public void configure(EngineBuilder engine) {
        engine.title("My game").audioChannels("sfx");
    }

    @Override
    public void start(Engine engine) {
        new MyGame().start(engine);
        Hud.addTo(engine);
        QuickSave.addTo(engine);
    }
}
