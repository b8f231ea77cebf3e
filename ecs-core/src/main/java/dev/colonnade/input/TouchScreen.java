package dev.colonnade.input;

import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Int2ObjectHashMap;

/**
 * Takes a host's fingers to a router. One that lands on a {@link #button} or a {@link #stick} works that until it is lifted. Of
 * the others, one at a time is the mouse with its left button down. Coordinates are the mouse's, and a sample with one that is
 * not finite is ignored. Use it on the router's thread.
 */
public final class TouchScreen {
    /** A part of the screen. It is asked when a finger lands, so it can follow the window's size. */
    @FunctionalInterface
    public interface Zone {
        boolean contains(float x, float y);
    }

    /** The axes of a stick, from -1 to 1, which grow to the right and downwards as a gamepad's do. */
    public record Stick(Source.Custom x, Source.Custom y) {}

    /** What one finger works. */
    private static final class Control {
        final Zone zone;
        boolean held;
        float startX;
        float startY;
        float x;
        float y;

        /** Landings and liftings that a button has yet to read. It reads one a frame, so that no tap is too short. */
        int edges;

        Control(Zone zone) {
            this.zone = zone;
        }

        float readButton() {
            edges = Math.max(0, edges - 1);
            return held == (edges % 2 == 0) ? 1 : 0;
        }

        float readAxis(float offset, float radius) {
            float distance = (float) Math.sqrt((x - startX) * (x - startX) + (y - startY) * (y - startY));
            return held ? offset / Math.max(radius, distance) : 0;
        }
    }

    private final InputRouter router;
    private final List<Control> controls = new ArrayList<>();
    private final Control pointer = new Control((_, _) -> true);
    private final Int2ObjectHashMap<Control> byFinger = new Int2ObjectHashMap<>();

    public TouchScreen(InputRouter router) {
        this.router = router;
    }

    /** Adds a {@linkplain InputRouter#addReader reader} that is 1 while a finger holds it. Where zones overlap, the first counts. */
    public Source.Custom button(String name, Zone zone) {
        Control button = new Control(zone);
        Source.Custom source = router.addReader(name, _ -> button.readButton());
        controls.add(button);
        return source;
    }

    /** Adds the readers {@code name.x} and {@code name.y}. The stick's middle is where the finger lands, and its rim {@code radius} away. */
    public Stick stick(String name, Zone zone, float radius) {
        Checks.require(radius > 0 && Float.isFinite(radius), "A stick's radius must be positive, not " + radius);
        Control stick = new Control(zone);
        Stick axes = new Stick(
                router.addReader(name + ".x", _ -> stick.readAxis(stick.x - stick.startX, radius)),
                router.addReader(name + ".y", _ -> stick.readAxis(stick.y - stick.startY, radius)));
        controls.add(stick);
        return axes;
    }

    /** Reports where a finger is, which lands it unless it is down. {@code finger} is any number that the host has for it. */
    public void touch(int finger, float x, float y) {
        router.checkReportingThread();
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            return;
        }
        Control control = byFinger.get(finger);
        if (control == null) {
            control = land(x, y);
            byFinger.put(finger, control);
        }
        if (control.equals(pointer)) {
            router.devices().mousePosition(x, y);
            router.devices().mouseMovement(x - control.x, y - control.y);
            router.devices().mouseButton(MouseButton.LEFT, true);
        }
        control.x = x;
        control.y = y;
    }

    /** Reports that a finger was lifted, or that the system took it away. One that is not down changes nothing. */
    public void lift(int finger) {
        router.checkReportingThread();
        Control control = byFinger.remove(finger);
        if (control != null) {
            control.held = false;
            control.edges++;
            if (control.equals(pointer)) {
                router.devices().mouseButton(MouseButton.LEFT, false);
            }
        }
    }

    private Control land(float x, float y) {
        Control under = pointer;
        for (int i = controls.size() - 1; i >= 0; i--) {
            under = controls.get(i).zone.contains(x, y) ? controls.get(i) : under;
        }
        // A second finger on a control gets one that nothing reads.
        Control control = under.held ? new Control(under.zone) : under;
        control.held = true;
        control.edges++;
        control.startX = x;
        control.startY = y;
        control.x = x;
        control.y = y;
        return control;
    }
}
