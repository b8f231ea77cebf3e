package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.scene.WorldOrigin;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A checkpoint in a save. Static colliders are only checksummed, since the level builds them again. Numbers are big-endian.
 *
 * <pre>
 * layout, whether there is a solver; and if so:
 * stamp, checksum of the static colliders, origin, gravity,
 * the distinct specs of the entities, the slots, the joints, the solver's state
 * </pre>
 */
final class CheckpointBytes {
    /** Any change to the layout raises this. Bodies in older saves are then rebuilt from their columns. */
    private static final int LAYOUT = 1;

    private static final int NO_SPEC = -1;

    private CheckpointBytes() {}

    static byte[] of(PhysicsCheckpoint checkpoint) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(new BufferedOutputStream(bytes))) {
            PhysicsCheckpoint.Solved solved = checkpoint.solved();
            out.writeInt(LAYOUT);
            out.writeBoolean(solved != null);
            if (solved != null) {
                out.writeUTF(solved.stamp());
                out.writeLong(checksum(checkpoint.fixtures().colliders()));
                write(solved, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Null unless it has a solver's state, for this stamp and these fixtures. */
    static @Nullable PhysicsCheckpoint read(ByteBuffer bytes, Fixtures.Frozen fixtures, Supplier<String> stamp) {
        byte[] copy = new byte[bytes.remaining()];
        bytes.get(copy);
        try (var in = new DataInputStream(new ByteArrayInputStream(copy))) {
            boolean fits = in.readInt() == LAYOUT
                    && in.readBoolean()
                    && in.readUTF().equals(stamp.get())
                    && in.readLong() == checksum(fixtures.colliders());
            return fits ? new PhysicsCheckpoint(fixtures, read(in, stamp.get(), fixtures)) : null;
        } catch (IOException e) {
            throw new SaveException("its physics checkpoint is cut short", e);
        }
    }

    private static void write(PhysicsCheckpoint.Solved solved, DataOutputStream out) throws IOException {
        out.writeDouble(solved.origin().x());
        out.writeDouble(solved.origin().y());
        out.writeDouble(solved.origin().z());
        Gravity gravity = solved.gravity();
        out.writeBoolean(gravity != null);
        if (gravity != null) {
            SpecBytes.write(out, gravity.x(), gravity.y(), gravity.z());
        }
        write(solved.slots(), out);
        out.writeInt(solved.joints().size());
        for (JointSpec joint : solved.joints()) {
            SpecBytes.write(joint, out);
        }
        out.writeInt(solved.state().length);
        out.write(solved.state());
    }

    private static PhysicsCheckpoint.Solved read(DataInputStream in, String stamp, Fixtures.Frozen fixtures)
            throws IOException {
        var origin = new WorldOrigin(in.readDouble(), in.readDouble(), in.readDouble());
        Gravity gravity = in.readBoolean() ? new Gravity(in.readFloat(), in.readFloat(), in.readFloat()) : null;
        SlotImage slots = readSlots(in, fixtures.colliders());
        List<JointSpec> joints = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            joints.add(SpecBytes.readJoint(in));
        }
        byte[] state = new byte[in.readInt()];
        in.readFully(state);
        return new PhysicsCheckpoint.Solved(stamp, origin, gravity, slots, List.copyOf(joints), state);
    }

    private static void write(SlotImage slots, DataOutputStream out) throws IOException {
        Map<BodySpec, Integer> numbers = new HashMap<>();
        out.writeInt(slots.owners().length);
        for (int index = 0; index < slots.owners().length; index++) {
            out.writeLong(slots.owners()[index]);
            out.writeLong(slots.parents()[index]);
            out.writeInt(slots.colliders()[index]);
            out.writeBoolean(slots.swept().get(index));
            BodySpec spec = slots.owners()[index] == Entities.NONE
                    ? null
                    : slots.specs().get(index);
            // A spec follows its number where that is first used.
            out.writeInt(spec == null ? NO_SPEC : numbers.getOrDefault(spec, numbers.size()));
            if (spec != null && numbers.putIfAbsent(spec, numbers.size()) == null) {
                SpecBytes.write(spec, out);
            }
        }
        SpecBytes.write(out, slots.states());
    }

    private static SlotImage readSlots(DataInputStream in, List<StaticCollider> colliders) throws IOException {
        List<BodySpec> numbered = new ArrayList<>();
        SlotImage slots = SlotImage.sized(in.readInt());
        for (int index = 0; index < slots.owners().length; index++) {
            slots.owners()[index] = in.readLong();
            slots.parents()[index] = in.readLong();
            int collider = in.readInt();
            slots.colliders()[index] = collider;
            slots.swept().set(index, in.readBoolean());
            int number = in.readInt();
            if (number == numbered.size()) {
                numbered.add(SpecBytes.readBody(in));
            }
            BodySpec ofEntity = number == NO_SPEC ? null : numbered.get(number);
            slots.specs().add(collider == Slot.NO_COLLIDER ? ofEntity : BodySpecs.of(colliders.get(collider)));
        }
        for (int i = 0; i < slots.states().length; i++) {
            slots.states()[i] = in.readFloat();
        }
        return slots;
    }

    private static long checksum(List<StaticCollider> colliders) throws IOException {
        var sum = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C());
        try (var out = new DataOutputStream(new BufferedOutputStream(sum))) {
            for (StaticCollider collider : colliders) {
                SpecBytes.write(BodySpecs.of(collider), out);
                SpecBytes.writePose(collider.part(), out);
            }
        }
        return (long) colliders.size() << Integer.SIZE | sum.getChecksum().getValue();
    }
}
