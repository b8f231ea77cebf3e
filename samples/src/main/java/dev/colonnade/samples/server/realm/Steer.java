package dev.colonnade.samples.server.realm;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.input.Action;
import dev.colonnade.input.ActionFeed;
import dev.colonnade.net.Intent;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.stream.Stream;

/**
 * One player's {@link Controls} for one step, which is all that a client says of moving, fighting and using things. The server and the
 * prediction give it to the gameplay kit as that player's actions.
 *
 * @param held the {@link #bit} of each button that is down
 */
@Event("realm:steer")
public record Steer(
        float forward,
        float right,
        float lookRight,
        float lookDown,
        float turnRight,
        float turnDown,
        float faceRight,
        float faceDown,
        short held,
        short pressed,
        short released) {
    /** The radians that a mouse may turn the view in one step. */
    private static final float MAX_LOOK = 4;

    private static final List<String> BUTTONS = Stream.concat(
                    Stream.of(
                            Controls.RUN,
                            Controls.JUMP,
                            Controls.CROUCH,
                            Controls.INTERACT,
                            Controls.ATTACK,
                            Controls.NEXT_MOVE,
                            Controls.CYCLE_TARGET,
                            Controls.SWITCH_CAMERA),
                    Controls.EMOTES.stream())
            .toList();

    /** Reads the local player's, in a system of the client's simulation. */
    public static Steer of(Actions actions, int player) {
        int held = 0;
        int pressed = 0;
        int released = 0;
        for (int i = 0; i < BUTTONS.size(); i++) {
            held |= actions.isHeld(BUTTONS.get(i), player) ? 1 << i : 0;
            pressed |= actions.wasPressed(BUTTONS.get(i), player) ? 1 << i : 0;
            released |= actions.wasReleased(BUTTONS.get(i), player) ? 1 << i : 0;
        }
        float faceRight = actions.value(Controls.FACE_RIGHT, player);
        float faceDown = actions.value(Controls.FACE_DOWN, player);
        float longest = Math.max(1, Math.max(Math.abs(faceRight), Math.abs(faceDown)));
        return new Steer(
                Math.clamp(actions.value(Controls.FORWARD, player), -1, 1),
                Math.clamp(actions.value(Controls.RIGHT, player), -1, 1),
                Math.clamp(actions.value(Controls.LOOK_RIGHT, player), -MAX_LOOK, MAX_LOOK),
                Math.clamp(actions.value(Controls.LOOK_DOWN, player), -MAX_LOOK, MAX_LOOK),
                Math.clamp(actions.value(Controls.TURN_RIGHT, player), -1, 1),
                Math.clamp(actions.value(Controls.TURN_DOWN, player), -1, 1),
                faceRight / longest,
                faceDown / longest,
                (short) held,
                (short) pressed,
                (short) released);
    }

    /** With the stick so, and these buttons pressed and let go within the step. */
    public static Steer of(float forward, float right, int held, int tapped) {
        return new Steer(forward, right, 0, 0, 0, 0, 0, 0, (short) held, (short) tapped, (short) tapped);
    }

    /** Of one of the digital {@link Controls}. */
    public static int bit(String button) {
        if (!BUTTONS.contains(button)) {
            throw new IllegalArgumentException(
                    "There is no button '" + button + "'. " + Spelling.advice(button, BUTTONS));
        }
        return 1 << BUTTONS.indexOf(button);
    }

    /** This step and a later one as a single step, which loses no press and no movement of the mouse. */
    Steer then(Steer later) {
        return new Steer(
                later.forward,
                later.right,
                Math.clamp(lookRight + later.lookRight, -MAX_LOOK, MAX_LOOK),
                Math.clamp(lookDown + later.lookDown, -MAX_LOOK, MAX_LOOK),
                later.turnRight,
                later.turnDown,
                later.faceRight,
                later.faceDown,
                later.held,
                (short) (pressed | later.pressed),
                (short) (released | later.released));
    }

    /** Its fields are named as the actions are. */
    static Intent<Steer> intent() {
        Intent<Steer> intent = Intent.steering(Steer.class, Steer::then).deliveredBy(new Feeds());
        for (String stick : List.of(
                Controls.FORWARD,
                Controls.RIGHT,
                Controls.TURN_RIGHT,
                Controls.TURN_DOWN,
                Controls.FACE_RIGHT,
                Controls.FACE_DOWN)) {
            intent = intent.range(stick, -1, 1);
        }
        return intent.range(Controls.LOOK_RIGHT, -MAX_LOOK, MAX_LOOK).range(Controls.LOOK_DOWN, -MAX_LOOK, MAX_LOOK);
    }

    private static final class Feeds implements Intent.Delivery<Steer> {
        private final ActionFeed forward = analog(Controls.FORWARD);
        private final ActionFeed right = analog(Controls.RIGHT);
        private final ActionFeed lookRight = analog(Controls.LOOK_RIGHT);
        private final ActionFeed lookDown = analog(Controls.LOOK_DOWN);
        private final ActionFeed turnRight = analog(Controls.TURN_RIGHT);
        private final ActionFeed turnDown = analog(Controls.TURN_DOWN);
        private final ActionFeed faceRight = analog(Controls.FACE_RIGHT);
        private final ActionFeed faceDown = analog(Controls.FACE_DOWN);
        private final List<ActionFeed> buttons =
                BUTTONS.stream().map(Action::digital).map(ActionFeed::new).toList();

        @Override
        public void deliver(Simulation zone, long avatar, Steer steer) {
            int player = zone.access(PlayerLookup.class).index(avatar);
            forward.level(zone, player, steer.forward());
            right.level(zone, player, steer.right());
            lookRight.delta(zone, player, steer.lookRight());
            lookDown.delta(zone, player, steer.lookDown());
            turnRight.level(zone, player, steer.turnRight());
            turnDown.level(zone, player, steer.turnDown());
            faceRight.level(zone, player, steer.faceRight());
            faceDown.level(zone, player, steer.faceDown());
            for (int i = 0; i < buttons.size(); i++) {
                buttons.get(i)
                        .button(zone, player, has(steer.held(), i), has(steer.pressed(), i), has(steer.released(), i));
            }
        }

        private static boolean has(short bits, int index) {
            return (bits >> index & 1) != 0;
        }

        private static ActionFeed analog(String action) {
            return new ActionFeed(Action.analog(action));
        }
    }
}
