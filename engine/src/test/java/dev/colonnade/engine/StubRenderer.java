package dev.colonnade.engine;

import dev.colonnade.asset.Asset;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.overlay.NotedSurface;
import dev.colonnade.overlay.internal.surface.Surface;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.WindowMode;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.render.internal.frame.Frame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** A renderer and a window that draw nothing, and note what they are asked. */
final class StubRenderer implements FrameRenderer, PolledWindow {
    final List<Float> interpolations = new ArrayList<>();
    Runnable onClose = () -> {};
    final NotedSurface surface = new NotedSurface();

    @Nullable
    DeviceInput devices;

    int timers;
    boolean closed;
    boolean closeRequested;
    int width = 100;

    @Override
    public void render(Frame frame) {
        interpolations.add(frame.interpolation());
    }

    @Override
    public Optional<PolledWindow> window() {
        return Optional.of(this);
    }

    @Override
    public boolean closeRequested() {
        return closeRequested;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return 100;
    }

    @Override
    public void close() {
        closed = true;
        onClose.run();
    }

    @Override
    public void poll() {}

    @Override
    public void setInput(DeviceInput input) {
        devices = input;
    }

    @Override
    public void setTitle(String title) {}

    @Override
    public void setSize(int newWidth, int height) {}

    @Override
    public float contentScale() {
        return 1;
    }

    @Override
    public WindowMode mode() {
        return WindowMode.WINDOWED;
    }

    @Override
    public void setMode(WindowMode mode) {}

    @Override
    public void setVsync(boolean vsync) {}

    @Override
    public boolean isFocused() {
        return true;
    }

    @Override
    public boolean isCursorCaptured() {
        return false;
    }

    @Override
    public void setCursorCaptured(boolean captured) {}

    @Override
    public boolean hasVsync() {
        return true;
    }

    @Override
    public String clipboard() {
        return "";
    }

    @Override
    public void setClipboard(String text) {}

    @Override
    public void loadGamepadMappings(Asset mappings) {}

    @Override
    public Screenshot screenshot() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void awaitIdle() {}

    @Override
    public String deviceName() {
        return "stub";
    }

    @Override
    public int drawCalls() {
        return 0;
    }

    @Override
    public int validationErrors() {
        return 0;
    }

    @Override
    public Surface overlay() {
        return surface;
    }

    @Override
    public Subscription timePasses() {
        timers++;
        return () -> timers--;
    }

    @Override
    public SequencedMap<String, Duration> passTimes() {
        return new LinkedHashMap<>(Map.of("forward", Duration.ofMillis(3)));
    }
}
