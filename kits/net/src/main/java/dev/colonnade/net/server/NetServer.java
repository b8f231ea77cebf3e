package dev.colonnade.net.server;

import dev.colonnade.net.Avatar;
import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.OwnedBy;
import dev.colonnade.net.Protocol;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Hosts zones, and decides all that happens in them. It belongs to the thread that started it; only {@link #stop} is for any. No
 * method waits for a client.
 *
 * {@snippet :
 * try (NetServer server = NetServer.builder(protocol, (zone, account) -> zone.spawn(Hero.class)).zone(meadow).port(7777).start()) {
 *     server.run();
 * }
 * }
 */
public final class NetServer implements AutoCloseable {
    /**
     * Counts since the start.
     *
     * @param bytesSent in updates, without what TCP and TLS add
     * @param bytesReceived in the clients' steps that have been parsed, whether they have been taken yet or not
     * @param refusedIntents steering included
     */
    public record Statistics(
            int connected, long bytesSent, long bytesReceived, long admittedIntents, long refusedIntents) {}

    /** A player that the server keeps. {@code simulation} is its zone's, or the store of those who are away. */
    public record Member(Avatar avatar, Simulation simulation, long entity) {}

    private static final int MAX_STEPS_BEHIND = 5;

    private final Schema schema;
    private final Zones zones;
    private final Roster roster;
    private final Players players;
    private final Transfers transfers;
    private final Admission admission;
    private final @Nullable ServerSaves saves;
    private final Listener listener;
    private final double stepSeconds;
    private long steps;
    private long bytesSent;
    private boolean isSound = true;
    private boolean closed;
    private volatile boolean stopping;

    private NetServer(ServerBuilder plan, Schema schema, @Nullable ServerSaves saves) {
        this.schema = schema;
        stepSeconds = plan.zones.getFirst().simulation().stepSeconds();
        this.saves = saves;
        zones = new Zones(plan.zones.stream()
                .map(zone -> new Zone(zone.simulation(), zone.step(), schema))
                .toList());
        admission = new Admission(schema, stepSeconds);
        roster = new Roster(plan.simulations(), zones, schema);
        players = new Players(plan, roster, schema);
        transfers = new Transfers(zones, roster, plan.avatars);
        try {
            listener = new Listener(plan, schema);
        } catch (UncheckedIOException e) {
            stopHearing();
            throw e;
        }
    }

    static NetServer start(ServerBuilder plan) {
        Schema schema = new Schema(plan.protocol);
        if (plan.saving == null) {
            return new NetServer(plan, schema, null);
        }
        ServerSaves saves = new ServerSaves(plan.saving, plan.simulations());
        try {
            saves.resume();
            return new NetServer(plan, schema, saves);
        } catch (RuntimeException e) {
            saves.finish(false);
            throw e;
        }
    }

    public static ServerBuilder builder(Protocol protocol, Avatars avatars) {
        return new ServerBuilder(protocol, avatars);
    }

    /** A copy of a builder with what a zone, and the store of absent players, must know. */
    public static SimulationBuilder addTo(SimulationBuilder game) {
        return game.copy().components(Avatar.class, OwnedBy.class);
    }

    /** Where it listens, with the port that it was given. */
    public InetSocketAddress address() {
        return listener.address();
    }

    /**
     * Lets players come and go, admits their intents, steps each zone, moves players between zones, and sends an update if one is due.
     *
     * @throws IllegalStateException if an earlier step has failed, and so left the game half changed
     */
    public void step() {
        checkOpen();
        checkSound();
        isSound = false;
        players.comeAndGo(listener, steps);
        admission.beginStep();
        for (int i = 0; i < zones.all().size(); i++) {
            zones.all().get(i).step(admission);
        }
        transfers.carryOut();
        players.replaceDespawned();
        if (++steps % schema.protocol().updateSteps() == 0) {
            for (int i = 0; i < zones.all().size(); i++) {
                bytesSent += zones.all().get(i).sendUpdates();
            }
        }
        isSound = true;
        if (saves != null) {
            saves.saveIfDue(steps);
        }
    }

    /** Steps in real time until {@link #stop} or an interrupt. After a stall it catches up by five steps at most. */
    public void run() {
        long stepNanos = Math.round(stepSeconds * 1e9);
        for (long due = System.nanoTime(); !stopping && !Thread.currentThread().isInterrupted(); ) {
            long early = due - System.nanoTime();
            if (early > 0) {
                LockSupport.parkNanos(early);
            } else {
                step();
                due += stepNanos + Math.max(0, -early - MAX_STEPS_BEHIND * stepNanos);
            }
        }
    }

    /** Makes {@link #run} return. Any thread may call it. */
    public void stop() {
        stopping = true;
    }

    /** All players that it keeps, connected or not, in the order in which they first joined. */
    public List<Member> members() {
        return roster.alive()
                .map(player -> new Member(
                        player.simulation.get(player.entity, Avatar.class), player.simulation, player.entity))
                .toList();
    }

    /** What clients know an entity of a zone by; 0 if it is dead. */
    public long networkIdOf(String zone, long entity) {
        return zones.named(zone).identities().applyAsLong(entity);
    }

    /**
     * Moves a player to a place in another zone at the end of the next step, as the event {@code net:transfer} does. Its avatar and
     * that one's descendants go as they are then. One who is away goes too.
     *
     * @throws IllegalArgumentException if there is no such player or zone
     */
    public void transfer(String account, String zone, Position place) {
        transfers.request(account, zone, place);
    }

    /** Ends a player's connection, if it has one. */
    public void kick(String account, String reason) {
        Player player = roster.find(account);
        if (player != null && player.session != null) {
            player.session.connection.end(Cause.KICKED, reason);
        }
    }

    /**
     * Saves now. It waits only for a save that is still being written.
     *
     * @return done once the file is on the disk
     * @throws IllegalStateException if it has nowhere to {@linkplain ServerBuilder#saveTo save to}, or a step has failed
     */
    public CompletableFuture<Void> save() {
        checkOpen();
        checkSound();
        if (saves == null) {
            throw new IllegalStateException("The server has no file. Give its builder one with saveTo.");
        }
        return saves.save();
    }

    /**
     * How many players and clients' steps have arrived, and wait for the server's steps. A test or a bot that waits for its own to be among
     * them before each step gets a run that repeats.
     */
    public int waiting() {
        return listener.waiting() + zones.all().stream().mapToInt(Zone::waiting).sum();
    }

    public Statistics statistics() {
        return new Statistics(
                players.connected(), bytesSent, listener.bytesReceived(), admission.admitted(), admission.refused());
    }

    /**
     * Tells the clients, stops listening, saves, and waits for that. After a step that failed it keeps the last save instead. Safe to call twice.
     *
     * @throws CompletionException if the save cannot be written
     */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            listener.close();
            stopHearing();
            if (saves != null) {
                saves.finish(isSound);
            }
        }
    }

    /** The simulations outlive the server. */
    private void stopHearing() {
        transfers.close();
        zones.all().forEach(Zone::close);
    }

    private void checkSound() {
        if (!isSound) {
            throw new IllegalStateException("A step has failed. Close the server, and start one from its last save.");
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The server is closed");
        }
    }
}
