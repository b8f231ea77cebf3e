package dev.colonnade.input;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.event.ActionType;
import dev.colonnade.ecs.internal.event.StepActions;
import dev.colonnade.simulation.internal.EngineAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A router's connections. Of several to one simulation the last is in force, until it is closed. */
final class Connections implements Channel.Listener {
    private final List<Connection> open = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} if the simulation has another event by the name of an action. */
    Subscription add(Connection connection, Channels channels) {
        List<ActionType> types = channels.actions().stream()
                .map(action -> channels.type(action.name()))
                .toList();
        types.forEach(connection.inbox::check);
        connection.simulation.service(EngineAccess.class).setInput(connection);
        types.forEach(connection.inbox::declare);
        connection.simulation.service(StepActions.class).onUndriven(channels.unknown::notePoll);
        for (Channel channel : channels.all()) {
            StepBuffer buffer = connection.bufferOf(channel.player);
            if (buffer != null && channel.level() != 0) {
                buffer.missed(channel, channel.lastReport());
            }
        }
        open.forEach(other -> other.isReplaced |= other.simulation.equals(connection.simulation));
        open.add(connection);
        return () -> close(connection);
    }

    void check(ActionType type) {
        open.forEach(connection -> connection.inbox.check(type));
    }

    void declare(ActionType type) {
        open.forEach(connection -> connection.inbox.declare(type));
    }

    @Override
    public void changed(Channel channel, boolean pressed, boolean released, Report report) {
        for (int i = 0; i < open.size(); i++) {
            StepBuffer buffer = open.get(i).bufferOf(channel.player);
            if (buffer != null && open.get(i).isListening()) {
                buffer.changed(channel, pressed, released, report);
            } else if (buffer != null) {
                buffer.missed(channel, report);
            }
        }
    }

    @Override
    public void added(Channel channel, float delta) {
        for (int i = 0; i < open.size(); i++) {
            StepBuffer buffer = open.get(i).bufferOf(channel.player);
            if (buffer != null && open.get(i).isListening()) {
                buffer.added(channel, delta);
            }
        }
    }

    private void close(Connection connection) {
        if (open.contains(connection) && !connection.isReplaced && !connection.inbox.isClosed()) {
            Optional<Connection> earlier = open.reversed().stream()
                    .filter(other -> other.isReplaced && other.simulation.equals(connection.simulation))
                    .findFirst();
            connection.simulation.service(EngineAccess.class).setInput(earlier.orElse(null));
            earlier.ifPresent(other -> other.isReplaced = false);
        }
        open.remove(connection);
    }
}
