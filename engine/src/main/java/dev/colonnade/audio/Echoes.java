package dev.colonnade.audio;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.Mixer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Raises the echo of the room that the listener is in, and lowers the others. */
final class Echoes {
    private static final double RAMP_SECONDS = 0.25;

    private final List<Room> rooms = List.of(Room.values());
    private final float[] levels = new float[rooms.size()];
    private @Nullable Room around;

    @Nullable
    Room around() {
        return around;
    }

    void advance(@Nullable Room room, double elapsedSeconds) {
        around = room;
        float step = (float) Math.min(1, elapsedSeconds / RAMP_SECONDS);
        for (int index = 0; index < levels.length; index++) {
            levels[index] = Math.clamp(levels[index] + (rooms.get(index) == room ? step : -step), 0, 1);
        }
    }

    /** A tail outlasts its sounds, so silencing them is not enough for a mute. */
    void applyTo(Mixer mixer, boolean muted) {
        for (int index = 0; index < levels.length; index++) {
            mixer.setEcho(rooms.get(index), muted ? 0 : levels[index]);
        }
    }
}
