package dev.colonnade.input;

/** A button or axis of a gamepad. As a source it stands for every gamepad, each of which drives its own player. */
public sealed interface GamepadControl extends Source permits GamepadButton, GamepadAxis {
    /** Returns its number on the W3C standard gamepad, by which bindings files name it. */
    int number();

    /** Returns this control of one gamepad only. */
    default Source on(int gamepad) {
        return new OnGamepad(gamepad, this);
    }
}
