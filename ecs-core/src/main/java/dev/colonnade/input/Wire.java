package dev.colonnade.input;

import org.jspecify.annotations.Nullable;

/** A binding at work, from one slot to one player's channel. A binding to any gamepad has a wire for each. */
final class Wire {
    /** More in one frame are not a hand's work, and are dropped. */
    private static final int MAX_NOTCHES = 100;

    final Binding binding;
    final int slot;
    final Contexts.State context;

    private final Channels channels;
    private @Nullable Channel channel;
    private boolean live;

    /** Whether the source is past the threshold. */
    private boolean down;

    private float output;

    /** How far the wheel has turned in the threshold's direction, less what has been counted as presses. */
    private float travel;

    Wire(Binding binding, int slot, Contexts.State context, Channels channels) {
        this.binding = binding;
        this.slot = slot;
        this.context = context;
        this.channels = channels;
    }

    float output() {
        return output;
    }

    /** Leads it to a player's channel, and leaves it off if that is another than before. */
    void leadTo(int player) {
        if (channel == null || channel.player != player) {
            cut();
            channel = channels.open(binding.action(), player);
            if (binding instanceof ToggleBinding toggle) {
                channel.addToggle(toggle);
            }
        }
    }

    void cut() {
        if (channel != null) {
            setLive(false, 0);
            if (binding instanceof ToggleBinding) {
                channel.removeToggle();
                channels.touch(channel);
            }
            channel = null;
        }
    }

    /**
     * Switches it on or off while its source reads {@code level}. A value takes up that level, but what is already past a
     * threshold must come back before it counts. A trigger that is switched off reports the release only to those who
     * were told of the press.
     */
    void setLive(boolean value, float level) {
        if (live == value || channel == null) {
            return;
        }
        live = value;
        switch (binding) {
            case TriggerBinding trigger -> {
                down = reaches(level, trigger.threshold());
                if (drive(channel, 0)) {
                    channel.reportEdges(false, trigger.edge() == Edge.BOTH);
                }
            }
            case ToggleBinding toggle -> down = reaches(level, toggle.threshold());
            case DeltaBinding _ -> down = reaches(level, Slots.DOWN);
            case ValueBinding scaled -> follow(channel, live ? scaled.apply(level) : 0);
        }
    }

    /** Only for a wire that is switched on. */
    void sample(float value) {
        if (channel == null) {
            return;
        }
        switch (binding) {
            case TriggerBinding trigger -> {
                boolean holds = crosses(value, trigger.threshold()) || (down && output != 0);
                if (drive(channel, !holds ? 0 : channel.isAnalog ? value : 1)) {
                    channel.reportEdges(trigger.edge() != Edge.FALLING, trigger.edge() != Edge.RISING);
                }
            }
            case ToggleBinding toggle -> {
                if (crosses(value, toggle.threshold())) {
                    channel.flip(toggle);
                    channels.touch(channel);
                }
            }
            case DeltaBinding delta -> {
                if (!Slots.isButton(delta.source())) {
                    channels.added(channel, delta.apply(value));
                } else if (crosses(value, Slots.DOWN)) {
                    channels.added(channel, delta.apply(1));
                }
            }
            case ValueBinding scaled -> follow(channel, scaled.apply(value));
        }
    }

    /** Takes in a turn of the wheel. A delta adds it at once, and the others keep it for {@link #pressNotch}. */
    void turn(float notches) {
        if (binding instanceof DeltaBinding) {
            sample(notches);
        } else {
            float along = notches * Math.signum(threshold());
            travel = along < 0 ? 0 : Math.min(travel + along, MAX_NOTCHES);
        }
    }

    /** Presses, and returns true, if the wheel has turned as far as the threshold. A press uses up at least a notch. */
    boolean pressNotch() {
        float threshold = threshold();
        if (travel < Math.abs(threshold)) {
            return false;
        }
        float used = Math.max(1, Math.abs(threshold));
        travel -= used;
        sample(Math.copySign(used, threshold));
        return true;
    }

    private float threshold() {
        return switch (binding) {
            case TriggerBinding trigger -> trigger.threshold();
            case ToggleBinding toggle -> toggle.threshold();
            case DeltaBinding _, ValueBinding _ -> Slots.DOWN;
        };
    }

    private void follow(Channel to, float value) {
        if (drive(to, value)) {
            to.reportLevel();
        }
    }

    /** Sets the output, and returns whether that is a change. */
    private boolean drive(Channel to, float value) {
        if (value == output) {
            return false;
        }
        if (value == 0 || output == 0) {
            to.setDriving(this, value != 0);
        }
        output = value;
        channels.touch(to);
        return true;
    }

    /** Notes where the source is, and returns whether it has just reached the threshold. */
    private boolean crosses(float value, float threshold) {
        boolean wasDown = down;
        down = reaches(value, threshold);
        return down && !wasDown;
    }

    private static boolean reaches(float value, float threshold) {
        return threshold > 0 ? value >= threshold : value <= threshold;
    }
}
