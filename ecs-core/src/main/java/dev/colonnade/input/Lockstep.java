package dev.colonnade.input;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.event.ActionType;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Keeps simulations equal that exchange nothing but their players' input. Each host takes its own players' input and sends
 * it to the others, by any means and in any order; a step runs only when everyone's has been submitted.
 *
 * {@snippet :
 * input.route();
 * while (lockstep.isDue(me)) {
 *     network.send(lockstep.take(me).toBytes());
 * }
 * network.poll(bytes -> lockstep.submit(PlayerInput.fromBytes(bytes)));
 * simulation.advance(elapsedSeconds);
 * }
 *
 * <p>All hosts start one at the same tick, with the same players, delay and actions. It belongs to the router's thread.
 *
 * @see InputRouter#lockstep
 */
public final class Lockstep implements AutoCloseable {
    public static final int MAX_DELAY_STEPS = 255;

    /** Well beyond twice the delay, which is as far ahead as another host gets. */
    private static final int MAX_STEPS_AHEAD = 1024;

    private final Channels channels;
    private final Wiring wiring;
    private final LockstepConnection connection;
    private final Subscription subscription;
    private final int delaySteps;

    /** For each player, the tick that {@link #take} fills next. */
    private final long[] nextTaken;

    private boolean closed;

    Lockstep(Simulation simulation, int players, int delaySteps, Channels channels, Wiring wiring, Connections all) {
        Checks.require(
                players >= 1 && players <= Actions.MAX_PLAYERS,
                "A lockstep has from 1 to " + Actions.MAX_PLAYERS + " players, not " + players);
        this.delaySteps = Checks.index("The delay in steps", delaySteps, MAX_DELAY_STEPS + 1);
        this.channels = channels;
        this.wiring = wiring;
        connection = new LockstepConnection(simulation, channels, players);
        nextTaken = new long[players];
        for (int player = 0; player < players; player++) {
            for (nextTaken[player] = simulation.tick(); isWithinDelay(player); nextTaken[player]++) {
                connection.put(PlayerInput.none(player, nextTaken[player]));
            }
        }
        subscription = all.add(connection, channels);
    }

    /** Returns whether it is time to {@link #take} a local player's next input, which is for the step after the delay. */
    public boolean isDue(int player) {
        check(player);
        return nextTaken[player] <= connection.nextTick() + delaySteps;
    }

    /**
     * Takes what a local player has done since the last call as their input for their next tick, and submits it here.
     *
     * @throws IllegalStateException if it is not due, or no device is assigned to the player
     */
    public PlayerInput take(int player) {
        if (!isDue(player)) {
            throw new IllegalStateException("Player " + player + "'s next input is not due yet. Check isDue first.");
        }
        if (!wiring.hasSourceOf(player)) {
            throw new IllegalStateException(
                    "No device here drives player %d. Call the router's assignAll(%1$d) first.".formatted(player));
        }
        Taken taken = new Taken();
        Objects.requireNonNull(connection.bufferOf(player)).take(taken);
        PlayerInput input = new PlayerInput(player, nextTaken[player], taken.events, taken.readings);
        submit(input);
        nextTaken[player]++;
        return input;
    }

    /**
     * Gives a player's input to its step. Returns false, and does nothing, if that input is here or that step has run, so
     * input may be sent again until it is acknowledged.
     *
     * @throws IllegalArgumentException if it names an unknown player or action, gives a digital action a number, is more
     *     than 1,024 steps ahead, or differs from what is here for that player and tick
     */
    public boolean submit(PlayerInput input) {
        check(input.player());
        long ahead = input.tick() - connection.nextTick();
        PlayerInput earlier = connection.find(input.player(), input.tick());
        if (ahead < 0 || input.equals(earlier)) {
            return false;
        }
        require(ahead <= MAX_STEPS_AHEAD, input, "is " + ahead + " steps ahead, and the limit is " + MAX_STEPS_AHEAD);
        require(earlier == null, input, "differs from what is here already. Check that all hosts use one delay.");
        input.events().forEach(event -> checkValue(input, event.action(), event.value(), 0));
        Set<String> polled = new HashSet<>();
        for (PlayerInput.Reading reading : input.readings()) {
            checkValue(input, reading.action(), reading.level(), reading.delta());
            require(polled.add(reading.action()), input, "gives the action '" + reading.action() + "' two states");
        }
        connection.put(input);
        return true;
    }

    /** Returns the players whose input the next step lacks. */
    public List<Integer> waitingFor() {
        checkOpen();
        return connection.missing(connection.simulation.tick());
    }

    /** Lets the simulation step freely again, with the router's earlier connection to it if there is one. */
    @Override
    public void close() {
        subscription.close();
        closed = true;
    }

    private boolean isWithinDelay(int player) {
        return nextTaken[player] < connection.nextTick() + delaySteps;
    }

    private void check(int player) {
        checkOpen();
        Checks.index("A player of this lockstep", player, nextTaken.length);
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The lockstep is closed");
        }
    }

    private void checkValue(PlayerInput input, String name, float level, float delta) {
        Action action = channels.find(name);
        require(action != null, input, "names the action '" + name + "', which is not declared here");
        boolean isOnOrOff = (level == 0 || level == 1) && delta == 0;
        require(
                isOnOrOff || Action.analog(name).equals(action),
                input,
                "gives the digital action '" + name + "' a number");
    }

    private static void require(boolean condition, PlayerInput input, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(
                    "The input of player %d for tick %d %s".formatted(input.player(), input.tick(), problem));
        }
    }

    /** Copies one player's buffer. */
    private static final class Taken implements StepBuffer.Receiver {
        final List<PlayerInput.Occurrence> events = new ArrayList<>();
        final List<PlayerInput.Reading> readings = new ArrayList<>();

        @Override
        public void event(ActionType type, int player, float value) {
            events.add(new PlayerInput.Occurrence(type.action(), value));
        }

        @Override
        public void polled(ActionType type, int player, float level, float delta, int presses, boolean released) {
            readings.add(new PlayerInput.Reading(type.action(), level, delta, presses, released));
        }
    }
}
