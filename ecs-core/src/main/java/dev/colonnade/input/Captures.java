package dev.colonnade.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The captures that are waiting. They end after the frame's samples, so that what they call may change the bindings. */
final class Captures {
    /** One capture. */
    private static final class Waiting {
        final CaptureOptions options;
        final CompletableFuture<Captured> future = new CompletableFuture<>();
        boolean cancelled;

        @Nullable
        Captured result;

        Waiting(CaptureOptions options) {
            this.options = options;
        }

        boolean isOver() {
            return cancelled || result != null || future.isDone();
        }
    }

    private final List<Waiting> waiting = new ArrayList<>();

    CompletableFuture<Captured> start(CaptureOptions options) {
        waiting.add(new Waiting(options));
        return waiting.getLast().future;
    }

    void sample(int slot, float before, float value) {
        for (int i = 0; i < waiting.size(); i++) {
            Waiting capture = waiting.get(i);
            if (capture.isOver() || !reaches(capture.options, slot, before, value)) {
                continue;
            }
            Source source = Slots.source(slot);
            Device device = new Device(Slots.typeOf(slot), Math.max(0, Slots.gamepadOf(slot)));
            Set<Source> cancels = capture.options.cancelledBy();
            if (cancels.contains(source)
                    || (source instanceof GamepadControl control && cancels.contains(control.on(device.index())))) {
                capture.cancelled = true;
            } else if (capture.options.deviceTypes().contains(device.type())) {
                capture.result = new Captured(source, device, value);
            }
        }
    }

    void finish() {
        for (int i = 0; i < waiting.size(); i++) {
            if (waiting.get(i).isOver()) {
                Waiting capture = waiting.remove(i--);
                if (capture.result == null) {
                    capture.future.cancel(false);
                } else {
                    capture.future.complete(capture.result);
                }
            }
        }
    }

    private static boolean reaches(CaptureOptions options, int slot, float before, float value) {
        if (Slots.source(slot) instanceof MouseAxis axis) {
            return switch (axis) {
                case POSITION_X, POSITION_Y -> false;
                case MOVEMENT_X, MOVEMENT_Y -> Math.abs(value) >= options.movementThreshold();
                case WHEEL_X, WHEEL_Y -> value != 0;
            };
        }
        return Math.abs(value) >= options.threshold() && before * Math.signum(value) < options.threshold();
    }
}
