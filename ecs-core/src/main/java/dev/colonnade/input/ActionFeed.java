package dev.colonnade.input;

import dev.colonnade.ecs.internal.event.ActionInbox;
import dev.colonnade.ecs.internal.event.ActionType;
import dev.colonnade.ecs.internal.event.StepActions;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.EngineAccess;

/**
 * Gives one action to simulations with no router, as a server does for its players. Call it between steps, at most once for a player
 * and a step. It remembers nothing, so an action is at rest in a step for which it is not given.
 *
 * <p>The values need not be trusted: one that is not finite, and a player that cannot be, throw {@link IllegalArgumentException}.
 */
public final class ActionFeed {
    private final ActionType type;
    private final boolean isAnalog;

    public ActionFeed(Action action) {
        type = Channels.typeFor(action);
        isAnalog = action.type() == Action.Type.ANALOG;
    }

    /** Gives a digital action, with an event for each edge. One that is pressed and released ends as {@code held} says. */
    public void button(Simulation simulation, int player, boolean held, boolean pressed, boolean released) {
        ActionInbox inbox = inboxOf(simulation, player, false);
        if (released && held) {
            inbox.addEvent(type, player, 0);
        }
        if (pressed) {
            inbox.addEvent(type, player, 1);
        }
        if (released && !held) {
            inbox.addEvent(type, player, 0);
        }
        if (held || pressed || released) {
            inbox.addPolled(type, player, held ? 1 : 0, 0, pressed ? 1 : 0, released);
        }
    }

    /** Gives an analog action a level, as of a stick. Unless that is zero, the action is held and has an event. */
    public void level(Simulation simulation, int player, float level) {
        analog(simulation, player, level, 0);
    }

    /** Adds to an analog action, as a mouse does. Unless that is zero, it has an event. */
    public void delta(Simulation simulation, int player, float delta) {
        analog(simulation, player, 0, delta);
    }

    private void analog(Simulation simulation, int player, float level, float delta) {
        float value = level + delta;
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The action '" + type.action() + "' cannot be " + value);
        }
        ActionInbox inbox = inboxOf(simulation, player, true);
        if (value != 0) {
            inbox.addEvent(type, player, value);
            inbox.addPolled(type, player, level, delta, 0, false);
        }
    }

    private ActionInbox inboxOf(Simulation simulation, int player, boolean wantsAnalog) {
        Checks.player(player);
        if (wantsAnalog != isAnalog) {
            throw new IllegalArgumentException("The action '" + type.action()
                    + (isAnalog ? "' is analog. Use level or delta." : "' is digital. Use button."));
        }
        if (!simulation.isIdle()) {
            throw simulation.service(EngineAccess.class).notIdle("Actions are given between steps");
        }
        ActionInbox inbox = simulation.service(StepActions.class).inbox();
        inbox.declare(type);
        return inbox;
    }
}
