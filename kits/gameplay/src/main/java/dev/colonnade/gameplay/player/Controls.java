package dev.colonnade.gameplay.player;

import dev.colonnade.input.Binding;
import java.util.List;

/** The names of the input actions that the kit reads.  */
public final class Controls {
    public static final String FORWARD = "forward";
    public static final String RIGHT = "right";

    /** Radians, as a mouse adds them up. */
    public static final String LOOK_RIGHT = "lookRight";

    public static final String LOOK_DOWN = "lookDown";

    /** A share of the camera's {@code turnSpeed}, as a stick holds it. */
    public static final String TURN_RIGHT = "turnRight";

    public static final String TURN_DOWN = "turnDown";
    /** The way along +X and +Z in which a player faces at once, unless its camera looks around. The top-down cursor sets them. */
    public static final String FACE_RIGHT = "faceRight";

    public static final String FACE_DOWN = "faceDown";

    public static final String RUN = "run";
    public static final String JUMP = "jump";
    public static final String CROUCH = "crouch";
    public static final String INTERACT = "interact";
    public static final String ATTACK = "attack";
    public static final String NEXT_MOVE = "nextMove";
    public static final String CYCLE_TARGET = "cycleTarget";
    public static final String SWITCH_CAMERA = "switchCamera";

    /** They play the game's first emotes. */
    public static final List<String> EMOTES = List.of("emote1", "emote2", "emote3", "emote4");

    private Controls() {}

    /** For the keyboard, the mouse and every gamepad. */
    public static List<Binding> defaultBindings() {
        return PlayerBindings.defaults();
    }
}
