package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.openal.internal.device.Al;
import dev.colonnade.openal.internal.device.Device;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;

/** The voices, rooms and buffers on one device, which it owns. They are all lost with it. */
final class Desk implements AutoCloseable {
    private final Device device;
    private final Batch batch;
    private final Rooms rooms;
    private final ClipBuffers buffers;
    private final Voice[] voices;
    private final IntBuffer starting;
    private boolean anyStarted;

    Desk(Device device, int voiceCount) {
        this.device = device;
        Al al = device.al();
        batch = new Batch(al);
        rooms = new Rooms(al);
        buffers = new ClipBuffers(al);
        voices = new Voice[voiceCount];
        Arrays.setAll(voices, _ -> new Voice(al, batch));
        starting = BufferUtils.createIntBuffer(voiceCount);
        try {
            al.check("making " + voiceCount + " voices and the rooms");
        } catch (IllegalStateException e) {
            device.close();
            throw e;
        }
    }

    Device device() {
        return device;
    }

    Voice voice(int index) {
        return voices[index];
    }

    void start(int voice, Cue cue) {
        voices[voice].start(cue, buffers, rooms);
        anyStarted = true;
    }

    void setEcho(Room room, float level) {
        if (level != rooms.level(room)) {
            batch.change();
            rooms.setLevel(room, level);
        }
    }

    /** Returns whether a voice began. */
    boolean commit() {
        batch.apply();
        if (!anyStarted) {
            return false;
        }
        anyStarted = false;
        starting.clear();
        for (Voice voice : voices) {
            voice.enlist(starting);
        }
        device.al().play(starting.flip());
        for (Voice voice : voices) {
            voice.begin();
        }
        return true;
    }

    /** Tops up each stream by one chunk, and returns false if all were full. Safe on another thread. */
    boolean feed() {
        boolean fed = false;
        for (Voice voice : voices) {
            fed |= voice.feed();
        }
        return fed;
    }

    void release(Clip clip) {
        buffers.release(clip);
    }

    @Override
    public void close() {
        for (Voice voice : voices) {
            if (!voice.isFree()) {
                voice.stop();
            }
        }
        device.close();
    }
}
