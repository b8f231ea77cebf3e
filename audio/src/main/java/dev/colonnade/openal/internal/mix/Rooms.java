package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.openal.internal.device.Al;
import org.lwjgl.openal.EXTEfx;

/** A reverb for each {@link Room}, on the send of the same number. */
final class Rooms {
    private final Al al;
    private final int[] effects = new int[Room.values().length];
    private final int[] slots = new int[effects.length];
    private final float[] levels = new float[effects.length];

    Rooms(Al al) {
        this.al = al;
        for (Room room : Room.values()) {
            effects[indexOf(room)] = Reverb.of(room).newEffect(al);
            slots[indexOf(room)] = al.newSlot();
        }
    }

    @SuppressWarnings("EnumOrdinal") // Only as an index into arrays that are sized by the same enum.
    private static int indexOf(Room room) {
        return room.ordinal();
    }

    float level(Room room) {
        return levels[indexOf(room)];
    }

    void setLevel(Room room, float level) {
        int index = indexOf(room);
        if ((level > 0) != (levels[index] > 0)) {
            // OpenAL mixes nothing into or out of a slot that has no effect.
            al.slotInt(slots[index], EXTEfx.AL_EFFECTSLOT_EFFECT, level > 0 ? effects[index] : EXTEfx.AL_EFFECT_NULL);
        }
        al.slotFloat(slots[index], EXTEfx.AL_EFFECTSLOT_GAIN, level);
        levels[index] = level;
    }

    void connect(int source, boolean echoes) {
        for (int send = 0; send < slots.length; send++) {
            int slot = echoes ? slots[send] : EXTEfx.AL_EFFECTSLOT_NULL;
            al.sourceInts(source, EXTEfx.AL_AUXILIARY_SEND_FILTER, slot, send, EXTEfx.AL_FILTER_NULL);
        }
    }
}
