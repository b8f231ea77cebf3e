package dev.colonnade.vulkan.internal;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;

/** Acts on one X window from outside, as a user or a window manager would. Bare Xvfb has neither. */
@SuppressWarnings("restricted")
final class Desktop implements AutoCloseable {
    private static final long NORMAL_STATE = 1;
    private static final long ICONIC_STATE = 3;
    private static final int Z_PIXMAP = 2;

    private final Arena arena = Arena.ofConfined();
    private final SymbolLookup xlib = SymbolLookup.libraryLookup("libX11.so.6", Arena.global());
    private final long display = call("XOpenDisplay", 0);
    private final long window;

    Desktop(String title) throws IOException {
        Process search;
        try {
            search = new ProcessBuilder("xdotool", "search", "--name", "^" + title + "$").start();
        } catch (IOException e) {
            Requirements.missing("The window tests need xdotool: " + e.getMessage());
            throw e;
        }
        window = Long.parseLong(search.inputReader().readLine());
    }

    /** Runs xdotool, in whose arguments {@code WINDOW} stands for this window, and returns what it prints. */
    String xdotool(String arguments) throws IOException {
        String[] command = ("xdotool " + arguments.replace("WINDOW", Long.toString(window))).split(" ");
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    int[] screenSize() throws IOException {
        return Arrays.stream(xdotool("getdisplaygeometry").split(" "))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    void moveCursor(int x, int y) {
        call("XWarpPointer", display, 0, window, 0, 0, 0, 0, x, y);
        call("XSync", display, 0);
    }

    void setFocused(boolean focused) {
        call("XSetInputFocus", display, focused ? window : 0, 0, 0);
        call("XSync", display, 0);
    }

    void resize(int width, int height) {
        call("XResizeWindow", display, window, width, height);
        call("XSync", display, 0);
    }

    /** Sets the property by which a window manager tells a window that it is minimised. */
    void setMinimised(boolean minimised) {
        long property =
                call("XInternAtom", display, arena.allocateFrom("WM_STATE").address(), 0);
        MemorySegment state = arena.allocateFrom(JAVA_LONG, minimised ? ICONIC_STATE : NORMAL_STATE, 0);
        call("XChangeProperty", display, window, property, property, Integer.SIZE, 0, state.address(), 2);
        call("XSync", display, 0);
    }

    /** What the window shows at a pixel, as {@code 0xRRGGBB}. */
    int rgb(int x, int y) {
        long image = call("XGetImage", display, window, x, y, 1, 1, -1, Z_PIXMAP);
        int rgb = (int) call("XGetPixel", image, 0, 0) & 0xFFFFFF;
        call("XDestroyImage", image);
        return rgb;
    }

    @Override
    public void close() {
        call("XCloseDisplay", display);
        arena.close();
    }

    /** On 64-bit Linux each integer or pointer argument takes one 64-bit place, so one signature serves for all. */
    private long call(String function, long... arguments) {
        MemoryLayout[] layouts =
                Collections.nCopies(arguments.length, JAVA_LONG).toArray(MemoryLayout[]::new);
        try {
            return (long) Linker.nativeLinker()
                    .downcallHandle(xlib.findOrThrow(function), FunctionDescriptor.of(JAVA_LONG, layouts))
                    .invokeWithArguments(Arrays.stream(arguments).boxed().toList());
        } catch (Throwable e) {
            throw new AssertionError(function + " failed", e);
        }
    }
}
