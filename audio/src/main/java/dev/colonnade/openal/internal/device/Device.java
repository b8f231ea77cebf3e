package dev.colonnade.openal.internal.device;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.colonnade.audio.echo.Room;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** An open device and its one context. Closing it frees every source, buffer and effect that was made on it. */
public final class Device implements AutoCloseable {
    private static final NativeFunction RESET = new NativeFunction("alcResetDeviceSOFT", "pp");
    private static final NativeFunction GET_INTEGERS = new NativeFunction("alcGetIntegerv", "piip");
    private static final NativeFunction RENDER = new NativeFunction("alcRenderSamplesSOFT", "ppi");

    private final long handle;
    private final int[] attributes;
    private final long context;
    private final Al al;
    private boolean hrtf;

    private Device(long handle, int voices, int... output) {
        this.handle = handle;
        int[] common = {ALC11.ALC_MONO_SOURCES, voices, EXTEfx.ALC_MAX_AUXILIARY_SENDS, Room.values().length};
        attributes =
                IntStream.concat(Arrays.stream(common), Arrays.stream(output)).toArray();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            context = ALC10.alcCreateContext(handle, attributes(stack));
        }
        if (context == NULL) {
            int error = ALC10.alcGetError(handle);
            ALC10.alcCloseDevice(handle);
            throw new IllegalStateException(
                    "OpenAL error 0x" + Integer.toHexString(error) + " while starting the device");
        }
        al = new Al(context);
    }

    /**
     * The system's default device, with a limiter against overload.
     *
     * @throws IllegalStateException if there is none
     */
    public static Device speakers(int voices) {
        long handle = ALC10.nalcOpenDevice(NULL);
        if (handle == NULL) {
            throw new IllegalStateException("OpenAL finds no device that it can open");
        }
        return new Device(handle, voices, SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT, ALC10.ALC_TRUE);
    }

    /** A device for {@link #render}. Its samples are floats, which OpenAL does not dither, and no limiter delays them. */
    public static Device loopback(int voices, int rate) {
        long handle = SOFTLoopback.nalcLoopbackOpenDeviceSOFT(NULL);
        if (handle == NULL) {
            throw new IllegalStateException("OpenAL cannot open a loopback device");
        }
        return new Device(
                handle,
                voices,
                ALC10.ALC_FREQUENCY,
                rate,
                SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                SOFTLoopback.ALC_STEREO_SOFT,
                SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                SOFTLoopback.ALC_FLOAT_SOFT,
                SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT,
                ALC10.ALC_FALSE);
    }

    private IntBuffer attributes(MemoryStack stack) {
        return stack.mallocInt(attributes.length + 3)
                .put(attributes)
                .put(SOFTHRTF.ALC_HRTF_SOFT)
                .put(hrtf ? ALC10.ALC_TRUE : ALC10.ALC_FALSE)
                .put(0)
                .flip();
    }

    public Al al() {
        return al;
    }

    /** Sources play on. If the device does not start again, it counts as disconnected. */
    public void setHrtf(boolean enabled) {
        if (enabled != hrtf) {
            hrtf = enabled;
            try (MemoryStack stack = MemoryStack.stackPush()) {
                RESET.call(handle, MemoryUtil.memAddress(attributes(stack)));
            }
        }
    }

    public boolean isConnected() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long cell = stack.ncalloc(Integer.BYTES, 1, Integer.BYTES);
            GET_INTEGERS.call(handle, EXTDisconnect.ALC_CONNECTED, 1, cell);
            return MemoryUtil.memGetInt(cell) != ALC10.ALC_FALSE;
        }
    }

    /** Mixes the next frames of a loopback device, left and right in turn, into native memory. */
    public void render(FloatBuffer samples, int frames) {
        Objects.checkFromIndexSize(0, 2 * frames, samples.remaining());
        RENDER.call(handle, MemoryUtil.memAddress(samples), frames);
    }

    @Override
    public void close() {
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(handle);
    }
}
