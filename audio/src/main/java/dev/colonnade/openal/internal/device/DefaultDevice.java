package dev.colonnade.openal.internal.device;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.ALUtil;
import org.lwjgl.system.MemoryUtil;

/**
 * Opens the system's default device, as often as it is asked to. On a machine with no sound card ALSA prints several lines at
 * each attempt, so until one has succeeded, attempts are made ever more seldom unless the list of devices changes.
 */
public final class DefaultDevice implements Supplier<Device> {
    private final int voices;
    private @Nullable List<String> listed;
    private long requests;
    private boolean hasOpened;

    public DefaultDevice(int voices) {
        this.voices = voices;
    }

    /** Throws {@link IllegalStateException} while there is none. */
    @Override
    public Device get() {
        if (!hasOpened) {
            List<String> before = listed;
            listed = ALUtil.getStringList(MemoryUtil.NULL, ALC11.ALC_ALL_DEVICES_SPECIFIER);
            requests++;
            if (Long.bitCount(requests) != 1 && Objects.equals(listed, before)) {
                throw new IllegalStateException("no device has appeared");
            }
        }
        Device device = Device.speakers(voices);
        hasOpened = true;
        return device;
    }
}
