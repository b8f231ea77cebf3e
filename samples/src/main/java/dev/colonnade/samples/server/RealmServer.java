package dev.colonnade.samples.server;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.script.ActionRunView;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.net.Avatar;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.net.server.ServerBuilder;
import dev.colonnade.net.server.ServerLimits;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.samples.server.realm.RealmProtocol;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The realm's zones, each a level on an engine of its own, and the server that hosts them. It belongs to one thread. */
public final class RealmServer implements AutoCloseable {
    /** So long a player who has dropped stays in its zone. */
    private static final double LINGER_SECONDS = 5;

    static final ServerLimits LIMITS = ServerLimits.DEFAULTS.withPlayers(Seats.COUNT, ServerLimits.DEFAULTS.accounts());

    private final Map<String, Engine> engines = new LinkedHashMap<>();

    /** What it has opened, the latest first. */
    private final Deque<Runnable> closers = new ArrayDeque<>();

    private final NetServer net;

    /**
     * Loads the zones and starts to listen, by default on a free port of the loopback address.
     *
     * @param rules from {@link Realm#simulation}
     * @param first an engine for the first zone, which stays the caller's; or null to open one
     * @param settings may set the address, the limits and the file to save to
     */
    public RealmServer(Realm realm, SimulationBuilder rules, @Nullable Engine first, Consumer<ServerBuilder> settings) {
        try {
            ServerBuilder plan =
                    NetServer.builder(RealmProtocol.PROTOCOL, new Seats()).limits(LIMITS);
            for (String zone : Realm.ZONES) {
                Engine engine = first != null && engines.isEmpty() ? first : open(realm, rules);
                engines.put(zone, engine);
                plan.zone(realm.load(engine, zone), engine::undrawnFrame);
                engine.bus().on(ActionRunView.class, action -> travel(engine.simulation(), action));
            }
            Simulation absent =
                    engine(Realm.VAULT).build(rules.copy().name("Absent").threads(1));
            closers.push(absent::close);
            settings.accept(plan.keepAbsentIn(absent, LINGER_SECONDS));
            net = plan.start();
        } catch (RuntimeException | Error e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** With the samples' files, on a free port of the loopback address. */
    public static RealmServer start() {
        Realm realm = Realm.read();
        return new RealmServer(realm, realm.simulation(), null, _ -> {});
    }

    /** Step or run this. */
    public NetServer net() {
        return net;
    }

    public Simulation zone(String name) {
        return engine(name).simulation();
    }

    /** Saves, if it has a file. Safe to call twice. */
    @Override
    public void close() {
        try {
            net.close();
        } finally {
            while (!closers.isEmpty()) {
                closers.pop().run();
            }
        }
    }

    private Engine engine(String zone) {
        return Objects.requireNonNull(engines.get(zone), zone);
    }

    private Engine open(Realm realm, SimulationBuilder rules) {
        Engine engine = realm.openUnseen(rules);
        closers.push(engine::close);
        return engine;
    }

    /** The signal {@code travel} takes its actor, and nobody else, to the entrance of the zone that is its value. */
    private void travel(Simulation from, ActionRunView action) {
        if (action.verb() == Verb.SIGNAL && action.name().equals("travel") && from.isAlive(action.actor())) {
            long avatar = action.actor();
            Position place = Seats.placeAt(
                    zone(action.value()),
                    Seats.ENTRANCE,
                    from.get(avatar, Player.class).index());
            net.transfer(from.get(avatar, Avatar.class).account(), action.value(), place);
        }
    }
}
