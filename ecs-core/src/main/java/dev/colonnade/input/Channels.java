package dev.colonnade.input;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.internal.event.ActionType;
import dev.colonnade.ecs.internal.event.Bus;
import dev.colonnade.ecs.internal.event.EventSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A router's actions and their channels. It tells the bus and the connections of each change, and keeps a frame's edges. */
final class Channels implements Actions, Channel.Listener {
    /** A declared action, with a channel for each player that a wire has led to. */
    private static final class Declared {
        final Action action;
        final ActionType type;
        final EventSink subscribers;

        @Nullable
        Channel[] players = {};

        Declared(Action action, ActionType type, EventSink subscribers) {
            this.action = action;
            this.type = type;
            this.subscribers = subscribers;
        }
    }

    private final Bus bus;
    private final Connections connections;
    private final Map<String, Declared> declared = new LinkedHashMap<>();
    final UnknownActions unknown = new UnknownActions(declared.keySet());
    private final List<Channel> all = new ArrayList<>();
    private final List<Channel> touched = new ArrayList<>();
    private long frame;

    Channels(Bus bus, Connections connections) {
        this.bus = bus;
        this.connections = connections;
    }

    static ActionType typeFor(Action action) {
        return new ActionType(action.name(), action.type() == Action.Type.ANALOG);
    }

    /** Throws {@link IllegalArgumentException} if the bus or a connected simulation has another event by that name. */
    void check(ActionType type) {
        bus.check(type);
        connections.check(type);
    }

    /** Does nothing for a name that is declared. */
    void declare(Action action) {
        if (!declared.containsKey(action.name())) {
            ActionType type = typeFor(action);
            declared.put(action.name(), new Declared(action, type, bus.subscriberSink(type)));
            connections.declare(type);
        }
    }

    @Nullable
    Action find(String name) {
        Declared entry = declared.get(name);
        return entry == null ? null : entry.action;
    }

    ActionType type(String name) {
        return Objects.requireNonNull(declared.get(name)).type;
    }

    int actionCount() {
        return declared.size();
    }

    List<Action> actions() {
        return declared.values().stream().map(entry -> entry.action).toList();
    }

    List<Channel> all() {
        return all;
    }

    /** Returns the channel of a declared action, which the next {@link #settle} will look at. */
    Channel open(String action, int player) {
        Declared entry = Objects.requireNonNull(declared.get(action));
        if (player >= entry.players.length) {
            entry.players = Arrays.copyOf(entry.players, player + 1);
        }
        Channel channel = entry.players[player];
        if (channel == null) {
            boolean isAnalog = entry.action.type() == Action.Type.ANALOG;
            channel = new Channel(all.size(), entry.type, isAnalog, player, entry.subscribers);
            entry.players[player] = channel;
            all.add(channel);
        }
        touch(channel);
        return channel;
    }

    void beginFrame() {
        frame++;
    }

    void touch(Channel channel) {
        if (!channel.touched) {
            channel.touched = true;
            touched.add(channel);
        }
    }

    void settle(boolean byPlayer) {
        for (int i = 0; i < touched.size(); i++) {
            touched.get(i).settle(byPlayer, this);
        }
        touched.clear();
    }

    @Override
    public void changed(Channel channel, boolean pressed, boolean released, Report report) {
        enterFrame(channel);
        channel.presses += pressed ? 1 : 0;
        channel.released |= released;
        if (report != Report.NONE) {
            channel.action.emit(channel.subscribers, channel.player, channel.level());
        }
        connections.changed(channel, pressed, released, report);
    }

    @Override
    public void added(Channel channel, float delta) {
        if (delta != 0) {
            enterFrame(channel);
            channel.delta = Channel.finite(channel.delta + delta);
            channel.action.emit(channel.subscribers, channel.player, delta);
            connections.added(channel, delta);
        }
    }

    @Override
    public boolean isHeld(String action, int player) {
        Channel channel = channel(action, player);
        return channel != null && channel.level() != 0;
    }

    @Override
    public int presses(String action, int player) {
        Channel channel = channel(action, player);
        return channel != null && channel.frame == frame ? channel.presses : 0;
    }

    @Override
    public boolean wasReleased(String action, int player) {
        Channel channel = channel(action, player);
        return channel != null && channel.frame == frame && channel.released;
    }

    @Override
    public float value(String action, int player) {
        Channel channel = channel(action, player);
        return channel == null ? 0 : channel.level() + (channel.frame == frame ? channel.delta : 0);
    }

    private @Nullable Channel channel(String action, int player) {
        Declared entry = declared.get(action);
        if (entry == null) {
            unknown.notePoll(action);
            return null;
        }
        return player < 0 || player >= entry.players.length ? null : entry.players[player];
    }

    private void enterFrame(Channel channel) {
        if (channel.frame != frame) {
            channel.frame = frame;
            channel.presses = 0;
            channel.released = false;
            channel.delta = 0;
        }
    }
}
