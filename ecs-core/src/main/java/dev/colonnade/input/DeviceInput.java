package dev.colonnade.input;

/**
 * Where a window or a host reports what its devices do. Samples are collected in order and take effect together when
 * the frame is routed. A sample that repeats what is known changes nothing, so a device may be polled and reported whole
 * every frame. On any thread but the router's it throws {@link IllegalStateException}. A number that is not finite is ignored.
 */
public interface DeviceInput {
    /** The number of gamepads that can be connected; their indices start at 0. */
    int MAX_GAMEPADS = 16;

    /** Reports that a key is down or up. */
    void key(Key key, boolean down);

    /** Reports a character that the user typed, after layout, dead keys and key repeat. */
    void typed(int codePoint);

    /** Reports that a mouse button is down or up. */
    void mouseButton(MouseButton button, boolean down);

    /** Reports where the cursor is, in window coordinates from the top left corner. It implies no movement. */
    void mousePosition(float x, float y);

    /** Reports that the mouse moved right and down by so much. The movements of a frame add up. */
    void mouseMovement(float dx, float dy);

    /** Reports that the wheel turned by so many notches; {@code dy} is positive away from the user. */
    void wheel(float dx, float dy);

    /** Reports a gamepad, also one that was there at launch. Samples of a gamepad that is not connected are ignored. */
    void gamepadConnected(int index, String name);

    /** Reports that a gamepad is gone, which releases its buttons and centres its sticks. */
    void gamepadDisconnected(int index);

    /** Reports how far a button is down, from 0 to 1. */
    void gamepadButton(int index, GamepadButton button, float value);

    /** Reports the raw position of a stick's axis, from -1 to 1. The router applies the dead zone. */
    void gamepadAxis(int index, GamepadAxis axis, float value);

    /**
     * Releases every key and button that is held and centres the sticks. The releases that a window system may send
     * afterwards change nothing. A host that polls gamepads stops reporting them until it has the focus again.
     */
    void focusLost();
}
