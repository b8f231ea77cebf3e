package dev.colonnade.input;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one player did for one step: an immutable value, which {@link Lockstep} hands out and takes in. It names actions,
 * never keys, so each player may have bindings of their own.
 */
public final class PlayerInput {
    /** An action's event. */
    record Occurrence(String action, float value) {}

    /** What polling an action gives. */
    record Reading(String action, float level, float delta, int presses, boolean released) {}

    private final int player;
    private final long tick;
    private final List<Occurrence> events;
    private final List<Reading> readings;

    PlayerInput(int player, long tick, List<Occurrence> events, List<Reading> readings) {
        Checks.require(tick >= 0, "A tick cannot be negative, as " + tick + " is");
        this.player = Checks.player(player);
        this.tick = tick;
        this.events = List.copyOf(events);
        this.readings = List.copyOf(readings);
    }

    /** Returns the input of a player who does nothing, such as one who has left. */
    public static PlayerInput none(int player, long tick) {
        return new PlayerInput(player, tick, List.of(), List.of());
    }

    /**
     * Reads what {@link #toBytes} wrote. The bytes need not be trusted.
     *
     * @throws IllegalArgumentException if they are damaged, cut short, over 1 MiB or of another format version
     */
    public static PlayerInput fromBytes(byte[] bytes) {
        return PlayerInputFormat.read(bytes);
    }

    /** Returns it as bytes with a checksum, which are the same on every platform. */
    public byte[] toBytes() {
        return PlayerInputFormat.write(this);
    }

    public int player() {
        return player;
    }

    /** Returns the tick at which its step starts. */
    public long tick() {
        return tick;
    }

    List<Occurrence> events() {
        return events;
    }

    List<Reading> readings() {
        return readings;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerInput input
                && player == input.player
                && tick == input.tick
                && events.equals(input.events)
                && readings.equals(input.readings);
    }

    @Override
    public int hashCode() {
        return Objects.hash(player, tick, events, readings);
    }

    @Override
    public String toString() {
        return "player " + player + " at tick " + tick + ": " + events + " " + readings;
    }
}
