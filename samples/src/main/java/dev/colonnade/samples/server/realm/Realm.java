package dev.colonnade.samples.server.realm;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.Replication;
import dev.colonnade.level.LevelManager;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.samples.arena.cast.Effects;
import dev.colonnade.samples.arena.cast.Foes;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.Outdoors;
import java.util.List;

/** The game that the server hosts, as both sides build it. Immutable. */
public record Realm(AssetRoots assets, GameData data) {
    public static final int DEFAULT_PORT = 7460;

    /** New players start here. */
    public static final String COURTYARD = "Courtyard";

    public static final String VAULT = "Vault";
    public static final List<String> ZONES = List.of(COURTYARD, VAULT);

    /** A zone has a few hundred colliders and at most 256 players, and a process may have many predictions. */
    private static final PhysicsLimits PHYSICS = PhysicsLimits.of(2048, 4096, 2048);

    /** With the files that the samples come with. */
    public static Realm read() {
        return read(AssetRoots.classpath(Realm.class.getClassLoader(), "assets"));
    }

    public static Realm read(AssetRoots assets) {
        return new Realm(assets, GameData.read(assets.asset("server/game.yaml")));
    }

    /** Its classes and rules. A client gives the same to its engine, and holds the replicas in a level from {@code loadForRestore}. */
    public SimulationBuilder simulation() {
        SimulationBuilder game = Simulation.builder("realm")
                .entityClasses(Foes.Guard.class, Foes.Imp.class, Fixture.class)
                .systems(Climate.class, Litter.class);
        return NetServer.addTo(Replication.addTo(Gameplay.addTo(Outdoors.addTo(game), data)));
    }

    /** Gives an engine the game's files, and physics of its size. */
    public EngineBuilder configure(EngineBuilder engine) {
        return engine.assets(assets).physicsLimits(PHYSICS);
    }

    /** An engine with no display and no sound. */
    public Engine openUnseen(SimulationBuilder rules) {
        return configure(Engine.builder(rules)).display(Display.NONE).open();
    }

    /** Makes a zone's level current, with its entities, and with no flow, HUD or controls. */
    public Simulation load(Engine engine, String zone) {
        LevelManager levels = engine.levels();
        if (levels.configs().isEmpty()) {
            Gameplay.registerLevels(engine, data);
            // Nobody hears the braziers here.
            levels.propertyHandlers().register("sound", (_, _, _) -> {});
            levels.afterBuild(level -> Effects.define(level.scene()));
        }
        return levels.await(levels.activate(zone)).simulation();
    }
}
