package dev.colonnade.input;

/** A kind of input device. */
public enum DeviceType {
    KEYBOARD,
    MOUSE,
    GAMEPAD
}
