package dev.colonnade.input;

import dev.colonnade.ecs.internal.event.ActionType;
import dev.colonnade.ecs.internal.event.EventSink;
import java.util.ArrayList;
import java.util.List;

/** One action of one player. Wires change what they give it, and then it is settled, so that one sample makes one change. */
final class Channel {
    /** Hears how channels change. */
    interface Listener {
        /** The level is the channel's new one. */
        void changed(Channel channel, boolean pressed, boolean released, Report report);

        void added(Channel channel, float delta);
    }

    /** Counts the router's channels from 0. */
    final int number;

    final ActionType action;
    final boolean isAnalog;
    final int player;
    final EventSink subscribers;

    /** Whether it is on the list of those to settle. */
    boolean touched;

    // Its edges and delta in the frame with this number.
    long frame;
    int presses;
    boolean released;
    float delta;

    /** The wires that give it something other than zero. Only these are looked at, however many there are. */
    private final List<Wire> driving = new ArrayList<>();

    private float level;
    private Report lastReport = Report.NONE;
    private Report onPress = Report.NONE;
    private Report onRelease = Report.NONE;
    private Report onChange = Report.NONE;
    private int toggles;
    private boolean toggledOn;
    private float toggleValue;

    Channel(int number, ActionType action, boolean isAnalog, int player, EventSink subscribers) {
        this.number = number;
        this.action = action;
        this.isAnalog = isAnalog;
        this.player = player;
        this.subscribers = subscribers;
    }

    /** The nearest finite number, and never minus zero. */
    static float finite(float value) {
        return Math.clamp(value, -Float.MAX_VALUE, Float.MAX_VALUE) + 0f;
    }

    float level() {
        return level;
    }

    Report lastReport() {
        return lastReport;
    }

    void setDriving(Wire wire, boolean drives) {
        if (drives) {
            driving.add(wire);
        } else {
            driving.remove(wire);
        }
    }

    /** Asks for an event if the next settling finds one of these edges. */
    void reportEdges(boolean press, boolean release) {
        onPress = press ? Report.EDGE : onPress;
        onRelease = release ? Report.EDGE : onRelease;
    }

    /** Asks for an event if the next settling finds any change. */
    void reportLevel() {
        onChange = Report.LEVEL;
    }

    void addToggle(ToggleBinding toggle) {
        toggledOn = toggles++ == 0 ? toggle.initialState() : toggledOn;
        toggleValue = toggledOn ? toggle.onValue() : toggle.offValue();
    }

    void removeToggle() {
        if (--toggles == 0) {
            toggleValue = 0;
            reportLevel();
        }
    }

    void flip(ToggleBinding toggle) {
        toggledOn = !toggledOn;
        toggleValue = toggledOn ? toggle.onValue() : toggle.offValue();
        reportLevel();
    }

    /** Finds the new level. {@code byPlayer} is false where the bindings changed and no source, which is not a press. */
    void settle(boolean byPlayer, Listener listener) {
        float before = level;
        level = combined();
        boolean rose = before == 0 && level != 0;
        boolean fell = before != 0 && level == 0;
        Report report = onChange.or(rose ? onPress : Report.NONE).or(fell ? onRelease : Report.NONE);
        onPress = Report.NONE;
        onRelease = Report.NONE;
        onChange = Report.NONE;
        touched = false;
        if (level != before) {
            lastReport = report;
            listener.changed(this, rose && byPlayer, fell, report);
        }
    }

    private float combined() {
        float most = Math.max(0, toggleValue);
        float least = Math.min(0, toggleValue);
        for (int i = 0; i < driving.size(); i++) {
            most = Math.max(most, driving.get(i).output());
            least = Math.min(least, driving.get(i).output());
        }
        return most + least;
    }
}
