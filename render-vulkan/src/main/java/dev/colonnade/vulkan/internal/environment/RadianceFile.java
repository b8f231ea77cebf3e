package dev.colonnade.vulkan.internal.environment;

import dev.colonnade.vulkan.internal.asset.ImageFiles;
import dev.colonnade.vulkan.internal.asset.UnusableImageException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.Pixels;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a Radiance {@code .hdr} panorama: lines of text, and then rows of red, green and blue bytes with a shared exponent. The
 * stb in LWJGL 3.4.3 will not do, as it returns uninitialised memory for all but the first row of a file that has no runs.
 */
final class RadianceFile {
    private static final int MAX_PIXELS = 16_384 * 8192;
    private static final int MAX_HEADER_BYTES = 65_536;
    private static final float LARGEST_HALF_FLOAT = 65_504;

    /** Dividing by more would leave too few bits for the dark parts. */
    private static final float MAX_SCALE = 64;

    private static final Pattern SIZE = Pattern.compile("\n\n-Y +(\\d{1,9}) +\\+X +(\\d{1,9}) *\n");
    private static final int CHANNELS = 4;
    private static final int EXPONENT = 3;
    private static final int EXPONENT_BIAS = 128 + Byte.SIZE;

    /** A row of runs starts with this plus its width. */
    private static final int RUNS = 0x0202_0000;

    /** A count above this repeats one byte; otherwise so many bytes follow. */
    private static final int REPEATS = 128;

    private RadianceFile() {}

    static boolean isOne(ByteBuffer file) {
        return ImageFiles.startsWith(file, new byte[] {'#', '?'});
    }

    static Surroundings.Panorama read(Scope scope, ByteBuffer file, int maxSize) throws UnusableImageException {
        String header = StandardCharsets.ISO_8859_1
                .decode(file.slice(0, Math.min(file.limit(), MAX_HEADER_BYTES)))
                .toString();
        Matcher size = SIZE.matcher(header);
        if (!size.find()) {
            throw new UnusableImageException(
                    "its Radiance header does not end in a size of the form -Y rows +X columns");
        } else if (header.substring(0, size.start()).contains("FORMAT=32-bit_rle_xyze")) {
            throw new UnusableImageException("its colours are XYZ, and only RGB ones are read");
        }
        int height = Integer.parseInt(size.group(1));
        int width = Integer.parseInt(size.group(2));
        ImageFiles.checkSize(width, height, maxSize);
        if (width * height > MAX_PIXELS) {
            throw new UnusableImageException(
                    "it is " + width + "x" + height + " pixels, and the limit is " + MAX_PIXELS + " in all");
        }
        try (Scope temporary = new Scope()) {
            ByteBuffer rgbe = ImageFiles.allocate(temporary, CHANNELS * width * height);
            ByteBuffer rows = file.slice(size.end(), file.limit() - size.end());
            byte[] row = new byte[CHANNELS * width];
            for (int y = 0; y < height; y++) {
                readRow(rows, row, y);
                rgbe.put(row);
            }
            return toHalfFloats(scope, rgbe, width, height);
        } catch (BufferUnderflowException e) {
            throw new UnusableImageException("it ends before its last row", e);
        }
    }

    private static void readRow(ByteBuffer rows, byte[] row, int y) throws UnusableImageException {
        int width = row.length / CHANNELS;
        if (rows.mark().getInt() != RUNS + width) {
            rows.reset().get(row);
            return;
        }
        for (int channel = 0; channel < CHANNELS; channel++) {
            for (int x = 0; x < width; ) {
                int count = Byte.toUnsignedInt(rows.get());
                boolean repeats = count > REPEATS;
                int end = x + (repeats ? count - REPEATS : count);
                if (end == x || end > width) {
                    throw new UnusableImageException("a run in row " + y + " is empty or goes past its end");
                }
                byte repeated = repeats ? rows.get() : 0;
                for (; x < end; x++) {
                    row[CHANNELS * x + channel] = repeats ? repeated : rows.get();
                }
            }
        }
    }

    /** A sun can be brighter than a half float holds, and is often most of the light, so all is scaled to fit. */
    private static Surroundings.Panorama toHalfFloats(Scope scope, ByteBuffer rgbe, int width, int height) {
        int greatest = 0;
        for (int at = 0; at < rgbe.limit(); at += CHANNELS) {
            greatest = Math.max(greatest, Byte.toUnsignedInt(rgbe.get(at + EXPONENT)));
        }
        float scale = Math.clamp(Math.scalb(255f, greatest - EXPONENT_BIAS) / LARGEST_HALF_FLOAT, 1, MAX_SCALE);
        ByteBuffer halves = ImageFiles.allocate(scope, width * height * Surroundings.HALF_FLOAT_PIXEL_BYTES);
        for (int at = 0; at < rgbe.limit(); at += CHANNELS) {
            float unit = Math.scalb(1 / scale, Byte.toUnsignedInt(rgbe.get(at + EXPONENT)) - EXPONENT_BIAS);
            for (int channel = 0; channel < EXPONENT; channel++) {
                halves.putShort(Float.floatToFloat16(
                        Math.min(unit * Byte.toUnsignedInt(rgbe.get(at + channel)), LARGEST_HALF_FLOAT)));
            }
            halves.putShort((short) 0);
        }
        return new Surroundings.Panorama(new Pixels(width, height, halves.flip()), Surroundings.HALF_FLOATS, scale);
    }
}
