package dev.colonnade.net.internal;

import dev.colonnade.simulation.FlatRecord;
import io.netty.buffer.ByteBuf;
import java.util.BitSet;
import java.util.function.LongUnaryOperator;

/** Writes and reads the fields of records. Entities go as their network IDs. */
public final class Fields {
    private Fields() {}

    /** A bit for each of the record's fields, and then the values of those that are set. */
    public static void writeSome(ByteBuf out, FlatRecord record, BitSet which, LongUnaryOperator networkIds) {
        for (int first = 0; first < record.fields().size(); first += Byte.SIZE) {
            int mask = 0;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                mask |= which.get(first + bit) ? 1 << bit : 0;
            }
            out.writeByte(mask);
        }
        for (int field = which.nextSetBit(0); field >= 0; field = which.nextSetBit(field + 1)) {
            write(out, record, field, networkIds);
        }
    }

    /** Leaves in {@code which} the fields that were there. */
    public static void readSome(ByteBuf in, FlatRecord record, BitSet which) {
        which.clear();
        for (int first = 0; first < record.fields().size(); first += Byte.SIZE) {
            for (int mask = in.readUnsignedByte(); mask != 0; mask &= mask - 1) {
                which.set(first + Integer.numberOfTrailingZeros(mask));
            }
        }
        for (int field = which.nextSetBit(0); field >= 0; field = which.nextSetBit(field + 1)) {
            read(in, record, field);
        }
    }

    public static void writeAll(ByteBuf out, FlatRecord record, LongUnaryOperator networkIds) {
        for (int field = 0; field < record.fields().size(); field++) {
            write(out, record, field, networkIds);
        }
    }

    public static void readAll(ByteBuf in, FlatRecord record) {
        for (int field = 0; field < record.fields().size(); field++) {
            read(in, record, field);
        }
    }

    /** The value of a field that is a number, and NaN for any other. */
    public static double numberOf(FlatRecord record, int field) {
        return switch (record.fields().get(field).type()) {
            case "float" -> Float.intBitsToFloat((int) record.word(field, LongUnaryOperator.identity()));
            case "double" -> Double.longBitsToDouble(record.word(field, LongUnaryOperator.identity()));
            case "byte", "short", "int", "long" -> (double) record.word(field, LongUnaryOperator.identity());
            default -> Double.NaN;
        };
    }

    private static void write(ByteBuf out, FlatRecord record, int index, LongUnaryOperator networkIds) {
        FlatRecord.Field field = record.fields().get(index);
        if (field.sizeBytes() == 0) {
            Wire.writeBytes(out, record.bytes(index, networkIds));
            return;
        }
        long word = record.word(index, networkIds);
        switch (field.holdsEntities() ? 0 : field.sizeBytes()) {
            case 0 -> Wire.writeNumber(out, word);
            case 1 -> out.writeByte((int) word);
            case 2 -> out.writeShortLE((int) word);
            case 4 -> out.writeIntLE((int) word);
            default -> out.writeLongLE(word);
        }
    }

    private static void read(ByteBuf in, FlatRecord record, int index) {
        FlatRecord.Field field = record.fields().get(index);
        if (field.sizeBytes() == 0) {
            record.setBytes(index, Wire.readBytes(in));
            return;
        }
        record.setWord(
                index,
                switch (field.holdsEntities() ? 0 : field.sizeBytes()) {
                    case 0 -> Wire.readNumber(in);
                    case 1 -> in.readByte();
                    case 2 -> in.readShortLE();
                    case 4 -> in.readIntLE();
                    default -> in.readLongLE();
                });
    }
}
