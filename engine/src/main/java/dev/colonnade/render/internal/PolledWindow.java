package dev.colonnade.render.internal;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.render.Window;

/** A window as an engine drives it. Its {@link FrameRenderer} owns it. */
public interface PolledWindow extends Window {
    /**
     * Handles the desktop's pending events and reads the devices. While nothing can be drawn, as when minimised, it waits
     * briefly for an event.
     */
    void poll();

    /** Whether the user has asked to close the window. */
    boolean closeRequested();

    /** Sets what each {@link #poll} tells of the keyboard, the mouse and the gamepads, in place of any before it. */
    void setInput(DeviceInput input);
}
