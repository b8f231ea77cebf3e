package dev.colonnade.input;

import java.util.Optional;

/**
 * The devices as of the frame last routed, for code that runs once a frame: cameras, menus, tools. A key that went down
 * and up within that frame is pressed and released, and not held. It is no part of a simulation, whose code reads
 * actions instead. Read it only on the router's thread.
 */
public interface DeviceState {
    /** Returns whether the key is down. */
    boolean isHeld(Key key);

    /** Returns whether the button is down. */
    boolean isHeld(MouseButton button);

    /** Returns whether the button is at least half way down. */
    boolean isHeld(int gamepad, GamepadButton button);

    /** Returns whether the key went down in this frame. */
    boolean wasPressed(Key key);

    /** Returns whether the button went down in this frame. */
    boolean wasPressed(MouseButton button);

    /** Returns whether the button went down in this frame. */
    boolean wasPressed(int gamepad, GamepadButton button);

    /** Returns whether the key went up in this frame. */
    boolean wasReleased(Key key);

    /** Returns whether the button went up in this frame. */
    boolean wasReleased(MouseButton button);

    /** Returns whether the button went up in this frame. */
    boolean wasReleased(int gamepad, GamepadButton button);

    /** Returns the cursor's distance from the window's left edge, in window coordinates. */
    float mouseX();

    /** Returns the cursor's distance from the window's top edge, in window coordinates. */
    float mouseY();

    /** Returns how far the mouse moved right in this frame. */
    float movementX();

    /** Returns how far the mouse moved down in this frame. */
    float movementY();

    /** Returns the notches that the wheel turned sideways in this frame. */
    float wheelX();

    /** Returns the notches that the wheel turned away from the user in this frame. */
    float wheelY();

    /** Returns the text typed in this frame. */
    String typedText();

    /** Returns how far a button is down, from 0 to 1; 0 if the gamepad is not connected. */
    float value(int gamepad, GamepadButton button);

    /** Returns an axis after the dead zone, from -1 to 1; 0 if the gamepad is not connected. */
    float value(int gamepad, GamepadAxis axis);

    /** Returns whether a gamepad with this index is connected. */
    boolean isConnected(int gamepad);

    /** Returns the name of a gamepad, if it is connected. */
    Optional<String> gamepadName(int gamepad);
}
