package dev.colonnade.openal.internal.decode;

import java.nio.ByteBuffer;

/** How a WAV file stores one sample. */
enum WavEncoding {
    UNSIGNED_8(1, 1),
    SIGNED_16(1, 2),
    SIGNED_24(1, 3),
    SIGNED_32(1, 4),
    FLOAT_32(3, 4),
    FLOAT_64(3, 8);

    private final int code;
    private final int bytes;

    WavEncoding(int code, int bytes) {
        this.code = code;
        this.bytes = bytes;
    }

    static WavEncoding of(int code, int bits) {
        for (WavEncoding encoding : values()) {
            if (encoding.code == code && encoding.bytes == Math.ceilDiv(bits, 8)) {
                return encoding;
            }
        }
        String name = switch (code) {
            case 1, 3 -> bits + "-bit";
            case 2, 0x11 -> "ADPCM";
            case 6 -> "A-law";
            case 7 -> "mu-law";
            case 0x55 -> "MP3";
            default -> "type " + code;
        };
        throw new SoundFormatException(
                "it is a WAV file of " + name + " samples; save it as PCM of 8, 16, 24 or 32 bits, or as float");
    }

    int bytes() {
        return bytes;
    }

    short sample(ByteBuffer data, int at) {
        return switch (this) {
            case UNSIGNED_8 -> (short) ((Byte.toUnsignedInt(data.get(at)) - 128) << 8);
            case SIGNED_16 -> data.getShort(at);
            case SIGNED_24 -> data.getShort(at + 1);
            case SIGNED_32 -> data.getShort(at + 2);
            case FLOAT_32 -> Samples.toShort(data.getFloat(at));
            case FLOAT_64 -> Samples.toShort((float) data.getDouble(at));
        };
    }
}
