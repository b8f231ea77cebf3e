package dev.colonnade.input;

import dev.colonnade.simulation.EventBus;
import org.jspecify.annotations.Nullable;

/** One frame's routing: it takes each sample to the devices' state, the captures and the wires. */
final class Routing implements Samples.Receiver {
    private final Samples samples;
    private final Devices devices;
    private final Readers readers;
    private final Channels channels;
    private final Wiring wiring;
    private final Captures captures;
    private final DeviceChangedEmitter deviceChanged;
    private @Nullable DeviceType lastActive;
    private boolean running;

    final Interception interception = new Interception();
    boolean releasesAll;

    Routing(
            EventBus bus,
            Samples samples,
            Devices devices,
            Readers readers,
            Channels channels,
            Wiring wiring,
            Captures captures) {
        this.samples = samples;
        this.devices = devices;
        this.readers = readers;
        this.channels = channels;
        this.wiring = wiring;
        this.captures = captures;
        deviceChanged = bus.emitter(DeviceChangedEmitter.class);
    }

    @Nullable
    DeviceType lastActive() {
        return lastActive;
    }

    void run() {
        if (running) {
            throw new IllegalStateException("A reader or a capture cannot route, since a frame is being routed");
        }
        running = true;
        try {
            DeviceType before = lastActive;
            channels.beginFrame();
            wiring.refresh();
            devices.beginFrame();
            if (releasesAll) {
                releaseAll();
            }
            samples.flush(this);
            if (lastActive != null && lastActive != before) {
                deviceChanged.emit(lastActive);
            }
            captures.finish();
            pollReaders();
        } finally {
            running = false;
        }
    }

    @Override
    public void sample(int slot, float value) {
        float before = interception.set(slot, value);
        if (value == before) {
            return;
        }
        if (isDeliberate(slot, before, value)) {
            lastActive = Slots.typeOf(slot);
        }
        captures.sample(slot, before, value);
        deliver(slot, interception.offer(slot, value));
    }

    @Override
    public void typed(int codePoint) {
        if (!interception.takesTyped(codePoint)) {
            devices.type(codePoint);
        }
    }

    private void releaseAll() {
        releasesAll = false;
        for (int slot = 0; slot < Slots.COUNT; slot++) {
            if (!Slots.isPosition(slot)) {
                interception.withhold(slot);
                deliver(slot, 0);
            }
        }
    }

    private void deliver(int slot, float value) {
        if (devices.set(slot, value) == value) {
            return;
        }
        if (Slots.isWheel(slot)) {
            wiring.turn(slot, value);
            return;
        }
        wiring.sample(slot, value);
        if (Slots.isOneShot(slot)) {
            wiring.sample(slot, 0);
        }
    }

    @Override
    public void connection(int gamepad, @Nullable String name) {
        devices.setGamepad(gamepad, name);
        wiring.refreshGamepads();
    }

    private void pollReaders() {
        for (int i = 0; i < readers.all().size(); i++) {
            Readers.Entry entry = readers.all().get(i);
            float value = entry.reader.read(devices);
            entry.value = Float.isFinite(value) ? value : 0;
            wiring.sample(entry.slot, entry.value);
        }
    }

    /** A release, a drifting stick or a cursor that the window has moved does not show which device is in use. */
    private static boolean isDeliberate(int slot, float before, float value) {
        return Slots.isOneShot(slot)
                || (!Slots.isPosition(slot) && Math.abs(value) >= Slots.DOWN && Math.abs(before) < Slots.DOWN);
    }
}
