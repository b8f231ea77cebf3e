package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.device.DefaultDevice;
import dev.colonnade.openal.internal.device.Device;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays in real time, on the device that a {@link DeviceKeeper} lends it. */
public final class SpeakerMixer extends DeskMixer {
    private final DeviceKeeper keeper;
    private final Predicate<Device> connected;
    private @Nullable Desk desk;

    /** @param opener throws {@link IllegalStateException} while there is no device */
    SpeakerMixer(int voices, Supplier<Device> opener, Predicate<Device> connected) {
        super(voices);
        this.connected = connected;
        keeper = new DeviceKeeper(() -> new Desk(opener.get(), voices), connected);
        keeper.start();
    }

    /** Returns at once. The device opens in the background. */
    public static Mixer open(int voices) {
        return new SpeakerMixer(voices, new DefaultDevice(voices), Device::isConnected);
    }

    @Override
    @Nullable
    Desk currentDesk() {
        return desk;
    }

    @Override
    public boolean advance(double seconds) {
        desk = keeper.borrow();
        return desk != null;
    }

    @Override
    public boolean hasEnded(int voice) {
        // Losing the device stops every source, a moment before the keeper notices.
        return super.hasEnded(voice) && connected.test(desk().device());
    }

    @Override
    public void commit() {
        if (desk().commit()) {
            keeper.wake();
        }
    }

    @Override
    public void setHrtf(boolean enabled) {
        keeper.setHrtf(enabled);
    }

    @Override
    public void close() {
        desk = null;
        keeper.close();
    }
}
