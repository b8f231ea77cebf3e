package dev.colonnade.gameplay.player;

/** What a player is seen to do. A file spells {@code CROUCH_WALK} as {@code crouchWalk}. */
public enum AnimationRole {
    IDLE,
    WALK,
    RUN,
    JUMP,
    FALL,
    CROUCH,
    CROUCH_WALK,
    SWIM_IDLE,
    SWIM,
    EMOTE,
    DEATH;
}
