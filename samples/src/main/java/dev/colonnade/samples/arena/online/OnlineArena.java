package dev.colonnade.samples.arena.online;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.RemoteGameplay;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.launcher.Game;
import dev.colonnade.level.Level;
import dev.colonnade.net.Credentials;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.samples.arena.cast.Effects;
import dev.colonnade.samples.server.realm.Predictors;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.samples.server.realm.RealmProtocol;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Joins the gameplay kit's client side to a {@link NetClient}. */
public final class OnlineArena implements Game {
    private final Realm realm;
    private final InetSocketAddress server;
    private final String name;
    private final boolean hasFixedFrames;
    private @Nullable NetClient client;
    private @Nullable Connection connection;
    private @Nullable RemoteGameplay gameplay;

    /** @param hasFixedFrames whether each frame is one step even in a window */
    OnlineArena(Realm realm, InetSocketAddress server, String name, boolean hasFixedFrames) {
        this.realm = realm;
        this.server = server;
        this.name = name;
        this.hasFixedFrames = hasFixedFrames;
    }

    @Override
    public SimulationBuilder simulation() {
        return Wheel.addTo(RemoteGameplay.addTo(realm.simulation())).systems(Effects.class);
    }

    @Override
    public void configure(EngineBuilder engine) {
        realm.configure(Gameplay.withSound(engine)).title("Sunstone");
    }

    /** Waits until the player is in a zone, so that the first frame shows it. */
    @Override
    public void start(Engine engine) {
        NetClient net = connect(engine);
        Connection line = new Connection(net);
        client = net;
        connection = line;
        engine.onEveryFrame(seconds -> {
            line.poll(seconds);
            if (line.hasGivenUp()) {
                engine.quit();
            }
        });
        engine.onStep(_ -> {
            net.steer(engine.simulation().service(Wheel.class).steer());
            net.step();
        });
        Forecast forecast = new Forecast();
        net.onUpdate(_ -> forecast.follow(engine.simulation()));

        engine.levels().afterBuild(level -> Effects.define(level.scene()));
        gameplay = RemoteGameplay.start(engine, realm.data(), net::avatar, request -> {
            if (request instanceof DialogueEvents.AnswerRequest || request instanceof ItemEvents.ItemRequest) {
                var _ = net.send(request);
            }
        });
        gameplay.hud().define("connection.loss", line::loss);
        line.join();
        if (hasFixedFrames || engine.window().isEmpty()) {
            Pacer pacer = new Pacer();
            engine.onStep(_ -> pacer.await(engine.simulation().stepSeconds()));
        }
    }

    /** The server does not wait for a slow picture. */
    @Override
    public boolean skipsUnseenFrames(Engine engine) {
        return true;
    }

    @Override
    public Optional<String> failure() {
        return requireNonNull(connection).failure();
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        NetClient net = requireNonNull(client);
        Connection line = requireNonNull(connection);
        Simulation shown = engine.simulation();
        NetClient.Statistics statistics = net.statistics();
        long[] replicas = LongStream.of(shown.query(Filter.with()).toArray())
                .filter(entity -> net.networkIdOf(entity) != 0)
                .toArray();
        Map<String, Object> figures = new TreeMap<>();
        figures.put("joined", line.hasJoined());
        figures.put("rejoins", line.rejoins());
        figures.put("zone", engine.levels().current().map(Level::name).orElse(""));
        figures.put("replicas", replicas.length);
        figures.put(
                "players",
                LongStream.of(replicas)
                        .filter(entity -> shown.has(entity, Player.class))
                        .count());
        figures.put("corrections", statistics.corrections());
        figures.put("worstErrorMetres", statistics.worstErrorMetres());
        figures.put("bytesReceived", statistics.bytesReceived());
        if (shown.isAlive(net.avatar())) {
            Position at = shown.get(net.avatar(), Position.class);
            figures.put("position", List.of(at.x(), at.y(), at.z()));
            figures.put("networkId", net.networkIdOf(net.avatar()));
        }
        return figures;
    }

    RemoteGameplay gameplay() {
        return requireNonNull(gameplay);
    }

    private NetClient connect(Engine engine) {
        InetSocketAddress address = new InetSocketAddress(server.getHostString(), server.getPort());
        Credentials credentials = GuestSecret.credentials(engine.userFolder(), name, address);
        Predictors predictors = new Predictors(realm);
        NetClient net = NetClient.builder(RealmProtocol.PROTOCOL, new Zones(engine.levels(), predictors))
                .credentials(credentials)
                .keepRunning(RemoteGameplay.systems())
                .keepRunning("Reading", "Effects", "WeatherSystems.advance")
                .connect(address);
        engine.onTeardown(() -> {
            net.close();
            predictors.close();
        });
        return net;
    }
}
