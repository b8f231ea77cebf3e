package dev.colonnade.input;

import dev.colonnade.simulation.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds each step until every player's input for it is here, and delivers those in the order of the players. */
final class LockstepConnection extends Connection {
    private final Channels channels;
    private final StepBuffer[] buffers;

    /** Each player's input, by tick. */
    private final Map<Long, @Nullable PlayerInput[]> arrived = new HashMap<>();

    private long nextTick;

    LockstepConnection(Simulation simulation, Channels channels, int players) {
        super(simulation);
        this.channels = channels;
        buffers = Stream.generate(StepBuffer::new).limit(players).toArray(StepBuffer[]::new);
        nextTick = simulation.tick();
    }

    @Override
    @Nullable
    StepBuffer bufferOf(int player) {
        return player < buffers.length ? buffers[player] : null;
    }

    /** The first tick whose input has not been delivered. */
    long nextTick() {
        return nextTick;
    }

    @Nullable
    PlayerInput find(int player, long tick) {
        @Nullable PlayerInput[] inputs = arrived.get(tick);
        return inputs == null ? null : inputs[player];
    }

    void put(PlayerInput input) {
        arrived.computeIfAbsent(input.tick(), _ -> new PlayerInput[buffers.length])[input.player()] = input;
    }

    List<Integer> missing(long tick) {
        if (tick != nextTick && tick != nextTick - 1) {
            throw new IllegalStateException(
                    "The simulation is at tick %d, and its lockstep at tick %d. Start a new lockstep after a restore."
                            .formatted(tick, nextTick));
        }
        return IntStream.range(0, buffers.length)
                .filter(player -> tick == nextTick && find(player, tick) == null)
                .boxed()
                .toList();
    }

    @Override
    public boolean isReady(long tick) {
        return missing(tick).isEmpty();
    }

    /** A step that is started again, after a hook threw on its input, has had that input. */
    @Override
    public void deliver(long tick) {
        if (tick == nextTick) {
            for (int player = 0; player < buffers.length; player++) {
                deliver(Objects.requireNonNull(find(player, tick)));
            }
            arrived.remove(nextTick++);
        }
    }

    private void deliver(PlayerInput input) {
        for (PlayerInput.Occurrence event : input.events()) {
            event(channels.type(event.action()), input.player(), event.value());
        }
        for (PlayerInput.Reading now : input.readings()) {
            polled(
                    channels.type(now.action()),
                    input.player(),
                    now.level(),
                    now.delta(),
                    now.presses(),
                    now.released());
        }
    }
}
