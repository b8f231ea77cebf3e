package dev.colonnade.net.client;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.net.Ending;
import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.Intent;
import dev.colonnade.net.Outcome;
import dev.colonnade.net.Protocol;
import dev.colonnade.net.internal.Framing;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A player's connection to a server. Call {@link #poll} in each frame, and {@link #step} once for each fixed step. No method waits
 * for the server, and a message that is malformed or does not fit ends the connection. It belongs to one thread.
 *
 * {@snippet :
 * engine.onEveryFrame(_ -> client.poll());
 * engine.onStep(_ -> {
 *     client.steer(new Walk(x, z));
 *     client.step();
 * });
 * }
 */
public final class NetClient implements AutoCloseable {
    public enum State {
        /** It waits for the server, or for its first update in a zone. */
        JOINING,
        PLAYING,
        /** See {@link #ending}. */
        ENDED
    }

    /**
     * Counts since it was made.
     *
     * @param corrections how often the prediction was wrong, and was restored and replayed
     * @param worstErrorMetres the farthest that the predicted avatar was from the server's, at the same step
     * @param stepsAhead how many of its steps the server has yet to answer, which is the round trip and the server's queue
     */
    public record Statistics(long bytesReceived, long corrections, double worstErrorMetres, int stepsAhead) {}

    private static final System.Logger LOG = System.getLogger(NetClient.class.getName());

    private final Schema schema;
    private final ClientWorld world;
    private final Set<String> running;
    private final int delaySteps;
    private final Dialer dialer;
    private final Outbox outbox;
    private final Corrections corrections = new Corrections();
    private final List<LongConsumer> listeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<State>> stateListeners = new CopyOnWriteArrayList<>();
    private State announced = State.JOINING;
    private Link link;
    private @Nullable Visit visit;
    private long bytesReceived;
    private boolean closed;

    NetClient(ClientBuilder plan, InetSocketAddress server) {
        schema = new Schema(plan.protocol);
        world = plan.world;
        running = Set.copyOf(plan.running);
        delaySteps = plan.delaySteps;
        outbox = new Outbox(schema);
        dialer = new Dialer(plan, schema, server);
        link = dialer.dial();
    }

    public static ClientBuilder builder(Protocol protocol, ClientWorld world) {
        return new ClientBuilder(protocol, world);
    }

    public State state() {
        return link.isOver()
                ? State.ENDED
                : visit != null && visit.avatar() != Entities.NONE && outbox.isWelcome()
                        ? State.PLAYING
                        : State.JOINING;
    }

    /** Why the connection has ended, once all that came before that has been polled. */
    public Optional<Ending> ending() {
        return link.isOver() ? Optional.ofNullable(link.ending()) : Optional.empty();
    }

    /** Applies what has come from the server, and completes the outcomes in it. Call it between steps, where the game may change its level. */
    public void poll() {
        checkOpen();
        for (int left = link.waiting(); left > 0 && link.waiting() > 0; left--) {
            ByteBuf message = link.take();
            bytesReceived += Wire.LENGTH_BYTES + message.readableBytes();
            hear(message);
            announceState();
        }
        // A listener may have closed it.
        if (visit != null && !closed) {
            visit.show();
        }
        if (link.isOver()) {
            outbox.reset();
        }
        announceState();
    }

    /**
     * Sets the steering of one kind for the next step, which the prediction hears too. It is dropped unless the client is playing.
     *
     * @throws IllegalArgumentException unless the protocol accepts it as {@linkplain Intent#steering predicted}
     */
    public void steer(Record intent) {
        checkOpen();
        outbox.steer(intent);
    }

    /** Asks for something on behalf of the avatar. */
    public CompletableFuture<Outcome> send(Record intent) {
        return send(avatar(), intent);
    }

    /**
     * Asks for something, with the next step, on behalf of a replica. Entities in the intent are replicas too.
     *
     * @return completed by a later {@link #poll}, or sooner if it cannot be sent, and never with a failure
     * @throws IllegalArgumentException unless the protocol accepts it, and not as predicted
     */
    public CompletableFuture<Outcome> send(long actor, Record intent) {
        checkOpen();
        return outbox.request(state() == State.PLAYING ? visit : null, actor, intent);
    }

    /** Sends this step's intents, moves the avatar by its prediction, and moves the others on towards where the server has them. */
    public void step() {
        checkOpen();
        if (visit != null && state() == State.PLAYING) {
            outbox.flush(link, visit);
        }
        if (visit != null && !closed) {
            visit.advance();
        }
        outbox.dropSteering();
    }

    /** The player's own replica, or {@link Entities#NONE} until it has come. */
    public long avatar() {
        return visit == null ? Entities.NONE : visit.avatar();
    }

    /** The simulation that {@link ClientWorld#enter} last gave. Its replicas stay as they are when the connection ends. */
    public Optional<Simulation> replicas() {
        return Optional.ofNullable(visit).map(Visit::simulation);
    }

    /** What the server and other clients know a replica by; 0 for any other entity. */
    public long networkIdOf(long replica) {
        return visit == null ? 0 : visit.replicas().networkIdOf(replica);
    }

    /** {@link Entities#NONE} if the player does not see it. */
    public long replicaOf(long networkId) {
        return visit == null ? Entities.NONE : visit.replicas().applyAsLong(networkId);
    }

    /** Adds a listener for each update, with the zone's tick. During the call the replicas are exactly as the server had them then. */
    public Subscription onUpdate(LongConsumer listener) {
        // The wrapper tells apart two additions of one listener.
        LongConsumer added = tick -> listener.accept(tick);
        listeners.add(added);
        return () -> listeners.remove(added);
    }

    /** Adds a listener that {@link #poll} tells of each new {@link #state}. A change of zone goes through {@link State#JOINING}. */
    public Subscription onStateChange(Consumer<State> listener) {
        Consumer<State> added = state -> listener.accept(state);
        stateListeners.add(added);
        return () -> stateListeners.remove(added);
    }

    public Statistics statistics() {
        return new Statistics(bytesReceived, corrections.count, corrections.worstMetres, outbox.unanswered());
    }

    /** Connects anew with the same credentials, and so as the same player. */
    public void reconnect() {
        checkOpen();
        link.abandon(Cause.CLOSED, "the client has connected again");
        link = dialer.dial();
        announced = announced == State.ENDED ? State.JOINING : announced;
        outbox.reset();
    }

    /** Ends the connection and frees the prediction. The replicas stay. Safe to call twice. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            link.abandon(Cause.CLOSED, "the client was closed");
            dialer.close();
            outbox.reset();
            if (visit != null) {
                visit.close();
            }
        }
    }

    private void announceState() {
        State state = state();
        if (state != announced) {
            announced = state;
            stateListeners.forEach(listener -> listener.accept(state));
        }
    }

    private void hear(ByteBuf message) {
        if (message.readByte() == Wire.WELCOME) {
            welcome(Welcome.read(message));
            return;
        }
        Visit here = outbox.isWelcome() ? visit : null;
        UpdateReader.Summary update;
        try {
            update = requireNonNull(here, "an update has come before any welcome")
                    .apply(message, outbox.sequence());
            here.reconcile(update.acknowledged());
        } catch (RuntimeException e) {
            link.abandon(
                    Cause.MALFORMED,
                    "the server's update cannot be used: " + Framing.endingOf(e).reason());
            return;
        }
        outbox.acknowledge(update.acknowledged());
        if (!listeners.isEmpty()) {
            here.showExactly();
            listeners.forEach(listener -> listener.accept(update.tick()));
        }
        update.answers().forEach(outbox::answer);
    }

    private void welcome(Welcome welcome) {
        if (visit != null) {
            visit.close();
            visit.replicas().clear();
            visit = null;
        }
        try {
            enter(welcome);
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.WARNING, "Entering a zone has failed", e);
            link.abandon(Cause.ZONE_FAILED, "the zone '" + welcome.zone() + "' cannot be entered: " + e.getMessage());
        }
    }

    private void enter(Welcome welcome) {
        Simulation simulation = world.enter(welcome.zone());
        if (simulation.stepSeconds() != welcome.stepSeconds()) {
            link.abandon(
                    Cause.OTHER_PROTOCOL,
                    "a step is " + welcome.stepSeconds() + " s on the server, and " + simulation.stepSeconds()
                            + " s here");
            return;
        }
        Optional<String> mistake = Presentation.keepOnly(running, simulation);
        if (mistake.isPresent()) {
            link.abandon(Cause.ZONE_FAILED, mistake.get());
            return;
        }
        Prediction prediction = world.predictor(welcome.zone())
                .map(small -> new Prediction(small, schema, corrections))
                .orElse(null);
        visit = new Visit(simulation, schema, welcome.networkId(), delaySteps, prediction);
        outbox.welcome(welcome.messageBytes());
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The client is closed");
        }
    }
}
