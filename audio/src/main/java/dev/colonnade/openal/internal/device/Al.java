package dev.colonnade.openal.internal.device;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.openal.AL10;
import org.lwjgl.system.MemoryStack;

/** The calls on one context, through AL_EXT_direct_context. They are safe on any thread and make no garbage. */
public final class Al {
    private static final NativeFunction GET_ERROR = new NativeFunction("alGetErrorDirect", "p>i");
    private static final NativeFunction DEFER_UPDATES = new NativeFunction("alDeferUpdatesDirectSOFT", "p");
    private static final NativeFunction PROCESS_UPDATES = new NativeFunction("alProcessUpdatesDirectSOFT", "p");
    private static final NativeFunction GEN_SOURCES = new NativeFunction("alGenSourcesDirect", "pip");
    private static final NativeFunction SOURCE_I = new NativeFunction("alSourceiDirect", "piii");
    private static final NativeFunction SOURCE_F = new NativeFunction("alSourcefDirect", "piif");
    private static final NativeFunction SOURCE_3I = new NativeFunction("alSource3iDirect", "piiiii");
    private static final NativeFunction SOURCE_3F = new NativeFunction("alSource3fDirect", "piifff");
    private static final NativeFunction GET_SOURCE_I = new NativeFunction("alGetSourceiDirect", "piip");
    private static final NativeFunction PLAY = new NativeFunction("alSourcePlayvDirect", "pip");
    private static final NativeFunction REWIND = new NativeFunction("alSourceRewindvDirect", "pip");
    private static final NativeFunction QUEUE = new NativeFunction("alSourceQueueBuffersDirect", "piip");
    private static final NativeFunction UNQUEUE = new NativeFunction("alSourceUnqueueBuffersDirect", "piip");
    private static final NativeFunction GEN_BUFFERS = new NativeFunction("alGenBuffersDirect", "pip");
    private static final NativeFunction DELETE_BUFFERS = new NativeFunction("alDeleteBuffersDirect", "pip");
    private static final NativeFunction BUFFER_DATA = new NativeFunction("alBufferDataDirect", "piipii");
    private static final NativeFunction GEN_EFFECTS = new NativeFunction("alGenEffectsDirect", "pip");
    private static final NativeFunction EFFECT_I = new NativeFunction("alEffectiDirect", "piii");
    private static final NativeFunction EFFECT_F = new NativeFunction("alEffectfDirect", "piif");
    private static final NativeFunction GEN_SLOTS = new NativeFunction("alGenAuxiliaryEffectSlotsDirect", "pip");
    private static final NativeFunction SLOT_I = new NativeFunction("alAuxiliaryEffectSlotiDirect", "piii");
    private static final NativeFunction SLOT_F = new NativeFunction("alAuxiliaryEffectSlotfDirect", "piif");

    private final long context;

    Al(long context) {
        this.context = context;
    }

    /** Throws if a call has failed since the last check. */
    public void check(String doing) {
        int error = GET_ERROR.query(context);
        if (error != AL10.AL_NO_ERROR) {
            throw new IllegalStateException("OpenAL error 0x" + Integer.toHexString(error) + " while " + doing);
        }
    }

    public void deferUpdates() {
        DEFER_UPDATES.call(context);
    }

    public void processUpdates() {
        PROCESS_UPDATES.call(context);
    }

    public int newSource() {
        return onOneName(GEN_SOURCES, 0);
    }

    public void sourceInt(int source, int property, int value) {
        SOURCE_I.call(context, source, property, value);
    }

    public void sourceFloat(int source, int property, float value) {
        SOURCE_F.call(context, source, property, value);
    }

    public void sourceInts(int source, int property, int first, int second, int third) {
        SOURCE_3I.call(context, source, property, first, second, third);
    }

    public void sourceFloats(int source, int property, float x, float y, float z) {
        SOURCE_3F.call(context, source, property, x, y, z);
    }

    public int getSourceInt(int source, int property) {
        return onSource(GET_SOURCE_I, source, property, 0);
    }

    public void play(int source) {
        onOneName(PLAY, source);
    }

    /** Starts sources on the same sample. */
    public void play(IntBuffer sources) {
        PLAY.call(context, sources.remaining(), memAddress(sources));
    }

    /** Stops a source and takes its buffers off it. */
    public void clear(int source) {
        onOneName(REWIND, source);
        sourceInt(source, AL10.AL_BUFFER, 0);
    }

    public void queue(int source, int buffer) {
        onSource(QUEUE, source, 1, buffer);
    }

    public void unqueue(int source) {
        onSource(UNQUEUE, source, 1, 0);
    }

    public int newBuffer() {
        return onOneName(GEN_BUFFERS, 0);
    }

    public void deleteBuffer(int buffer) {
        onOneName(DELETE_BUFFERS, buffer);
    }

    /** Copies samples, which are in native memory, to a buffer. */
    public void fill(int buffer, ShortBuffer samples, int channels, int rate) {
        int format = channels == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16;
        BUFFER_DATA.call(context, buffer, format, memAddress(samples), samples.remaining() * Short.BYTES, rate);
    }

    public int newEffect() {
        return onOneName(GEN_EFFECTS, 0);
    }

    public void effectInt(int effect, int property, int value) {
        EFFECT_I.call(context, effect, property, value);
    }

    public void effectFloat(int effect, int property, float value) {
        EFFECT_F.call(context, effect, property, value);
    }

    public int newSlot() {
        return onOneName(GEN_SLOTS, 0);
    }

    public void slotInt(int slot, int property, int value) {
        SLOT_I.call(context, slot, property, value);
    }

    public void slotFloat(int slot, int property, float value) {
        SLOT_F.call(context, slot, property, value);
    }

    /** Calls {@code function(context, 1, &name)}, and returns what the name then is. */
    private int onOneName(NativeFunction function, int name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long cell = stack.nmalloc(Integer.BYTES, Integer.BYTES);
            memPutInt(cell, name);
            function.call(context, 1, cell);
            return memGetInt(cell);
        }
    }

    /** Calls {@code function(context, source, argument, &value)}, and returns what the value then is. */
    private int onSource(NativeFunction function, int source, int argument, int value) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long cell = stack.nmalloc(Integer.BYTES, Integer.BYTES);
            memPutInt(cell, value);
            function.call(context, source, argument, cell);
            return memGetInt(cell);
        }
    }
}
