package dev.colonnade.gltf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How one number of an accessor is stored. */
enum ComponentType {
    BYTE(5120, 1, 127),
    UNSIGNED_BYTE(5121, 1, 255),
    SHORT(5122, 2, 32_767),
    UNSIGNED_SHORT(5123, 2, 65_535),
    UNSIGNED_INT(5125, 4, 4_294_967_295L),
    FLOAT(5126, 4, 1);

    final int bytes;
    private final int code;
    private final long fullScale;

    ComponentType(int code, int bytes, long fullScale) {
        this.code = code;
        this.bytes = bytes;
        this.fullScale = fullScale;
    }

    static ComponentType of(@Nullable Integer code, Document document, String place) {
        int wanted = document.required(code, place);
        return Arrays.stream(values())
                .filter(type -> type.code == wanted)
                .findFirst()
                .orElseThrow(() -> document.error(place, wanted + " is not a component type"));
    }

    double read(ByteBuffer data, int offset) {
        return switch (this) {
            case BYTE -> data.get(offset);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(offset));
            case SHORT -> data.getShort(offset);
            case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(offset));
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(offset));
            case FLOAT -> data.getFloat(offset);
        };
    }

    double normalize(double value) {
        return this == FLOAT ? value : Math.max(value / fullScale, -1);
    }
}
