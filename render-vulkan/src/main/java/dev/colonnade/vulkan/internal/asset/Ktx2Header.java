package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_UNDEFINED;

import dev.colonnade.vulkan.internal.memory.MipLevels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/**
 * What a KTX2 file of Basis Universal data says of itself. It is checked here because libktx allocates and reads by it.
 *
 * <pre>
 * 12 format  20 width  24 height  28 depth  32 layers  36 faces  40 levels  44 supercompression
 * 48 descriptor's place  56 keys' place  64 codebooks' place  80 each level's place and inflated length
 * </pre>
 */
record Ktx2Header(int width, int height, int levels) {
    private static final byte[] MAGIC = HexFormat.of().parseHex("ab4b5458203230bb0d0a1a0a");
    private static final int LEVEL_INDEX = 80;
    private static final int LEVEL_BYTES = 24;
    private static final int BASIS_LZ = 1;
    private static final int ETC1S = 163;
    private static final int UASTC = 166;
    private static final int BLOCK_OF_4_BY_4 = 0x0303;
    private static final int BLOCK_BYTES = 16;

    /** That of the codebooks, and that of each level's slices after it. */
    private static final int CODEBOOK_RECORD_BYTES = 20;

    static boolean startsIn(ByteBuffer file) {
        return ImageFiles.startsWith(file, MAGIC);
    }

    static Ktx2Header read(ByteBuffer encoded, int maxSize) throws UnusableImageException {
        ByteBuffer file = encoded.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        checkWithin(file.limit(), 0, LEVEL_INDEX, "header");
        ImageFiles.checkSize(unsigned(file, 20), unsigned(file, 24), maxSize);
        Ktx2Header header = new Ktx2Header(file.getInt(20), file.getInt(24), Math.max(1, file.getInt(40)));
        if (file.getInt(28) != 0 || file.getInt(32) != 0 || file.getInt(36) != 1) {
            throw new UnusableImageException("it is a cube, an array or a volume, and not one flat image");
        } else if (unsigned(file, 40) > MipLevels.countFor(Math.max(header.width, header.height))) {
            throw new UnusableImageException(
                    "it has " + unsigned(file, 40) + " mip levels, which is too many for its size");
        }
        checkWithin(file.limit(), LEVEL_INDEX, (long) LEVEL_BYTES * header.levels, "list of levels");
        checkWithin(file.limit(), unsigned(file, 48), Math.max(44, unsigned(file, 52)), "format descriptor");
        checkWithin(file.limit(), unsigned(file, 56), unsigned(file, 60), "list of keys");
        checkWithin(file.limit(), file.getLong(64), file.getLong(72), "codebook");
        boolean hasCodebooks = file.getInt(44) == BASIS_LZ;
        int descriptor = file.getInt(48);
        if (file.getInt(12) != VK_FORMAT_UNDEFINED
                || Byte.toUnsignedInt(file.get(descriptor + 12)) != (hasCodebooks ? ETC1S : UASTC)
                || file.getInt(descriptor + 16) != BLOCK_OF_4_BY_4) {
            throw new UnusableImageException("it holds neither ETC1S nor UASTC, as KHR_texture_basisu requires");
        }
        checkDescriptor(file, descriptor, file.getInt(52));
        for (int level = 0; level < header.levels; level++) {
            int at = LEVEL_INDEX + LEVEL_BYTES * level;
            checkWithin(file.limit(), file.getLong(at), file.getLong(at + 8), "level " + level);
            if (file.getLong(at + 16) != (hasCodebooks ? 0 : header.blockBytes(level))) {
                throw new UnusableImageException("the length of its level " + level + " does not fit its size");
            }
        }
        if (hasCodebooks) {
            header.checkCodebooks(file);
        }
        return header;
    }

    int widthAt(int level) {
        return Math.max(1, width >> level);
    }

    int heightAt(int level) {
        return Math.max(1, height >> level);
    }

    /** Of a level in UASTC or BC7. */
    int blockBytes(int level) {
        return BLOCK_BYTES * Math.ceilDiv(widthAt(level), 4) * Math.ceilDiv(heightAt(level), 4);
    }

    private void checkCodebooks(ByteBuffer file) throws UnusableImageException {
        int start = (int) file.getLong(64);
        long recordBytes = CODEBOOK_RECORD_BYTES * (levels + 1L);
        checkWithin(file.getLong(72), 0, recordBytes, "codebook");
        long tableBytes = unsigned(file, start + 4) + unsigned(file, start + 8) + unsigned(file, start + 12);
        checkWithin(file.getLong(72), recordBytes, tableBytes, "codebook");
        int endpoints = start + (int) recordBytes;
        int selectors = endpoints + file.getInt(start + 4);
        int models = selectors + file.getInt(start + 8);
        Etc1sCodebooks.check(
                file.slice(endpoints, selectors - endpoints),
                file.slice(selectors, models - selectors),
                file.slice(models, file.getInt(start + 12)),
                Short.toUnsignedInt(file.getShort(start + 2)));
        for (int level = 0; level < levels; level++) {
            int slices = start + CODEBOOK_RECORD_BYTES * (level + 1);
            long levelBytes = file.getLong(LEVEL_INDEX + LEVEL_BYTES * level + 8);
            checkWithin(levelBytes, unsigned(file, slices + 4), unsigned(file, slices + 8), "level " + level);
            checkWithin(levelBytes, unsigned(file, slices + 12), unsigned(file, slices + 16), "level " + level);
        }
    }

    /** It is one basic block of one or two samples. libktx steps through blocks by their lengths, and can do so for ever. */
    private static void checkDescriptor(ByteBuffer file, int start, int length) throws UnusableImageException {
        boolean isOneBlock =
                file.getInt(start) == length && file.getInt(start + 4) == 0 && file.getShort(start + 10) == length - 4;
        if (!isOneBlock || (length != 44 && length != 60)) {
            throw new UnusableImageException("its format descriptor is damaged");
        }
    }

    private static void checkWithin(long room, long offset, long length, String part) throws UnusableImageException {
        if (offset < 0 || length < 0 || length > room - offset) {
            throw new UnusableImageException("its " + part + " is cut short");
        }
    }

    private static long unsigned(ByteBuffer file, int offset) {
        return Integer.toUnsignedLong(file.getInt(offset));
    }
}
