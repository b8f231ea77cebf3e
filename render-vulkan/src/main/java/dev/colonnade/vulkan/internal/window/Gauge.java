package dev.colonnade.vulkan.internal.window;

/** Measures a window. A test can stand in for it, with sizes and densities that its display does not allow. */
public interface Gauge {
    /** Calls {@link WindowSize#set} with what holds for the GLFW window now. */
    void measure(long window, WindowSize size);
}
