package dev.colonnade.input;

/** What a mouse reports beside its buttons, in the units of {@link DeviceState}. */
public enum MouseAxis implements Source {
    POSITION_X,
    POSITION_Y,
    MOVEMENT_X,
    MOVEMENT_Y,
    WHEEL_X,
    WHEEL_Y;

    /** Returns whether it reports what happened in one frame, and not a level that lasts. */
    public boolean isOneShot() {
        return this != POSITION_X && this != POSITION_Y;
    }
}
