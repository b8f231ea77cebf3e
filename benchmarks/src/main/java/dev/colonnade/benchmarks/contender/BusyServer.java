package dev.colonnade.benchmarks.contender;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Step;
import dev.colonnade.net.Protocol;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.net.server.ServerLimits;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.simulation.Simulation;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/**
 * A server whose zone has an entity for each 100 square metres, of which every other one walks. The players walk too, in the middle.
 * A larger world has the entities of a smaller one in the same places, and more around them.
 */
public final class BusyServer implements AutoCloseable {
    public static final int SMALL = 10_000;
    public static final int LARGE = 100_000;
    public static final int CLIENTS = 256;

    private static final float SQUARE_METRES_EACH = 100;
    private static final float PLAYERS_WITHIN_METRES = 400;
    private static final int STEPS_TO_TURN = 300;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    @Component
    record Pace(float x, float z) {}

    @EntityClass(components = {Position.class, Pace.class})
    interface Pacer {}

    @EntityClass(components = Position.class)
    interface Post {}

    private final Protocol protocol =
            Protocol.named("busy").entities(Pacer.class, Post.class).share(Position.class);
    private final Simulation zone;
    private final NetServer server;
    private final DrainingClients clients;
    private final int clientCount;
    private int joined;

    /** Held, since a logger that nobody holds forgets its level. */
    private final Logger log = Logger.getLogger(NetServer.class.getName());

    public BusyServer(int entities, int clientCount) {
        this.clientCount = clientCount;
        log.setLevel(Level.WARNING);
        zone = NetServer.addTo(Simulation.builder("busy"))
                .entityClasses(Pacer.class, Post.class)
                .systems(BusyServer.class)
                .build();
        for (int i = 0; i < entities; i++) {
            Position place = onSpiral(i, Math.sqrt(i * SQUARE_METRES_EACH / Math.PI));
            if (i % 2 == 0) {
                zone.spawn(Pacer.class, place, paceOf(i));
            } else {
                zone.spawn(Post.class, place);
            }
        }
        // They start to pace at once, so that their ways do not depend on when each socket gets through.
        long[] players =
                IntStream.range(0, clientCount).mapToLong(this::spawnPlayer).toArray();
        server = NetServer.builder(protocol, (_, _) -> players[joined++])
                .zone(zone)
                .limits(ServerLimits.DEFAULTS
                        .withConnections(clientCount, clientCount)
                        .withTimeout(Duration.ofHours(1)))
                .start();
        clients = new DrainingClients(server.address(), protocol, clientCount);
        long start = System.nanoTime();
        while (joined < clientCount) {
            if (Duration.ofNanos(System.nanoTime() - start).toMinutes() > 0) {
                throw new IllegalStateException("Only " + joined + " clients have joined");
            }
            serve();
            drain();
        }
    }

    /** What each client is sent in a second of game time, once it has all that it sees. */
    public static double bytesPerClientPerSecond(int entities, int clientCount) {
        try (BusyServer busy = new BusyServer(entities, clientCount)) {
            long bytes = busy.server.statistics().bytesSent();
            long tick = busy.zone.tick();
            while (busy.zone.tick() - tick < 2 * STEPS_TO_TURN) {
                busy.serve();
                busy.drain();
            }
            double seconds = (busy.zone.tick() - tick) * busy.zone.stepSeconds();
            return (busy.server.statistics().bytesSent() - bytes) / seconds / clientCount;
        }
    }

    @EachEntity
    static void pace(PositionRef position, PaceView pace, Step step) {
        float seconds = step.tick() / STEPS_TO_TURN % 2 == 0 ? step.dt() : -step.dt();
        position.x(position.x() + pace.x() * seconds);
        position.z(position.z() + pace.z() * seconds);
    }

    /** The steps from one update to the next. */
    public void serve() {
        for (int i = 0; i < protocol.updateSteps(); i++) {
            server.step();
        }
    }

    /** Waits until the clients have read all that was sent. */
    public void drain() {
        NetServer.Statistics counts = server.statistics();
        if (counts.connected() != joined) {
            throw new IllegalStateException("A client has been dropped");
        }
        clients.readUntil(counts.bytesSent());
    }

    @Override
    public void close() {
        server.close();
        clients.close();
        zone.close();
    }

    private long spawnPlayer(int index) {
        double metres = PLAYERS_WITHIN_METRES * Math.sqrt((double) index / clientCount);
        return zone.spawn(Pacer.class, onSpiral(index, metres), paceOf(index));
    }

    private static Position onSpiral(int index, double metres) {
        double angle = index * GOLDEN_ANGLE;
        return new Position((float) (metres * Math.cos(angle)), 0, (float) (metres * Math.sin(angle)));
    }

    private static Pace paceOf(int index) {
        return new Pace((float) (2 * Math.cos(index)), (float) (2 * Math.sin(index)));
    }
}
