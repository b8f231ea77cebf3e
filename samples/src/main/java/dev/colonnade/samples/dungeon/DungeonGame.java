package dev.colonnade.samples.dungeon;

import dev.colonnade.engine.Engine;
import dev.colonnade.launcher.Game;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;
import picocli.CommandLine.Command;

/** The dungeon under the launcher, to look into with its options. */
@Command(description = "A game of behaviors, with nothing to draw.")
public final class DungeonGame implements Game {
    public DungeonGame() {}

    @Override
    public SimulationBuilder simulation() {
        return Dungeon.describe();
    }

    @Override
    public void start(Engine engine) {
        Dungeon.populate(engine.simulation());
        engine.simulation().bus().emitter(OpenEmitter.class).emit("chest");
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        Dungeon.Tally tally = engine.simulation().resource(Dungeon.Tally.class);
        return Map.of("deaths", tally.deaths(), "damage", tally.damage());
    }
}
