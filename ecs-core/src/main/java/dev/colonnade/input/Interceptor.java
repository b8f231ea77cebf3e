package dev.colonnade.input;

/**
 * Is offered what the devices do before the game is, as a user interface needs. It is called inside {@link InputRouter#route}, in
 * the order in which things happened, so it should only note them and act later in the frame.
 */
public interface Interceptor {
    /**
     * Offers a source's new value. What is taken reads zero for the bindings and the {@link DeviceState}, and a key or button
     * stays so until it has been let go. The cursor's position cannot be taken.
     *
     * @param source for a gamepad, the control of any gamepad
     * @return whether it is taken
     */
    boolean take(Source source, float value);

    /** Offers a typed character, and returns whether it is taken. */
    default boolean takeTyped(int codePoint) {
        return false;
    }
}
