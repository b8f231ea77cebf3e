package dev.colonnade.gameplay.player;

/** The names of the input actions that the kit reads. */
public final class Controls {
    public static final String FORWARD = "forward";
    public static final String RIGHT = "right";
    public static final String RUN = "run";
    public static final String JUMP = "jump";
    public static final String CROUCH = "crouch";
    public static final String INTERACT = "interact";
    public static final String ATTACK = "attack";
    public static final String NEXT_MOVE = "nextMove";
    public static final String CYCLE_TARGET = "cycleTarget";
    public static final String SWITCH_CAMERA = "switchCamera";

    private Controls() {}
}
