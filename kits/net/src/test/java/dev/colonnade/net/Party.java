package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.net.client.ClientBuilder;
import dev.colonnade.net.client.ClientWorld;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.net.server.ServerBuilder;
import dev.colonnade.simulation.Simulation;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** A server of the {@link Meadow} and its clients, over loopback sockets, stepped together on the test's thread. */
public final class Party implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Held, since a logger that nobody holds forgets its level. */
    private static final Logger LOG = Logger.getLogger("dev.colonnade.net");

    public final Simulation meadow = Meadow.open("meadow");
    public final Simulation cave = Meadow.open("cave");
    public final Simulation absent = Meadow.open("absent");
    public final NetServer server;

    private final List<NetClient> clients = new ArrayList<>();
    private final List<Simulation> shown = new ArrayList<>();

    public Party() {
        this(_ -> {});
    }

    public Party(Consumer<ServerBuilder> settings) {
        this(Meadow.protocol(), settings);
    }

    public Party(Protocol protocol, Consumer<ServerBuilder> settings) {
        LOG.setLevel(Level.SEVERE);
        ServerBuilder builder = NetServer.builder(protocol, (zone, _) -> zone.spawn(Meadow.Hero.class))
                .zone(meadow)
                .zone(cave)
                .authenticator(who -> Optional.of(who.name()))
                .keepAbsentIn(absent, 1);
        settings.accept(builder);
        try {
            server = builder.start();
        } catch (RuntimeException e) {
            Stream.of(meadow, cave, absent).forEach(Simulation::close);
            throw e;
        }
    }

    /** Describes a client that predicts. */
    public ClientBuilder client(String name, Protocol protocol) {
        ClientWorld world = new ClientWorld() {
            @Override
            public Simulation enter(String zone) {
                shown.add(Meadow.open(zone));
                return shown.getLast();
            }

            @Override
            public Optional<Simulation> predictor(String zone) {
                return Optional.of(Meadow.open(zone));
            }
        };
        return NetClient.builder(protocol, world).credentials(new Credentials(name, "secret"));
    }

    /** From now on it is polled and stepped with the rest. */
    public NetClient connect(ClientBuilder client, InetSocketAddress address) {
        clients.add(client.connect(address));
        return clients.getLast();
    }

    /** Connects a client, and waits until it plays. */
    public NetClient join(String name) {
        NetClient client = connect(client(name, Meadow.protocol()), server.address());
        until(() -> client.state() == NetClient.State.PLAYING);
        return client;
    }

    public void leave(NetClient client) {
        clients.remove(client);
        client.close();
    }

    public NetServer.Member member(String name) {
        return server.members().stream()
                .filter(member -> member.avatar().account().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** One step of everything, and a moment for the sockets. */
    public void step() {
        clients.forEach(NetClient::step);
        LockSupport.parkNanos(200_000);
        server.step();
        LockSupport.parkNanos(200_000);
        clients.forEach(NetClient::poll);
        clients.forEach(client -> client.replicas().ifPresent(Simulation::step));
    }

    /** Steps until something holds. The patience only keeps a failure from hanging. */
    public void until(BooleanSupplier condition) {
        repeat(this::step, condition);
    }

    /** Waits for other threads, and steps nothing. */
    public static void await(BooleanSupplier condition) {
        repeat(() -> LockSupport.parkNanos(20_000), condition);
    }

    public static void repeat(Runnable action, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("the wait")
                    .isLessThan(PATIENCE);
            action.run();
        }
    }

    /** Fails unless the client's intents still reach the server, and its answers come back. */
    public void assertPlays(NetClient client) {
        assertThat(outcomeOf(client.send(new Meadow.Whistle(Meadow.Call.COME, true, client.avatar(), List.of()))))
                .isEqualTo(Outcome.ADMITTED);
    }

    /** Steps until the client's connection ends, and returns why. */
    public String endingOf(NetClient client) {
        until(() -> client.state() == NetClient.State.ENDED);
        return client.ending().orElseThrow().reason();
    }

    /** Steps until the client has an update of a later tick than its zone's now. */
    public void sync(NetClient client, Simulation zone) {
        long now = zone.tick();
        AtomicLong latest = new AtomicLong();
        try (Subscription _ = client.onUpdate(latest::set)) {
            until(() -> latest.get() > now);
        }
    }

    public Outcome outcomeOf(CompletableFuture<Outcome> asked) {
        until(asked::isDone);
        return asked.join();
    }

    /** A client's replica of an entity of the meadow, or none. */
    public long replica(NetClient client, long entity) {
        return client.replicaOf(server.networkIdOf("meadow", entity));
    }

    @Override
    public void close() {
        clients.forEach(NetClient::close);
        server.close();
        Stream.concat(shown.stream(), Stream.of(meadow, cave, absent)).forEach(Simulation::close);
    }
}
