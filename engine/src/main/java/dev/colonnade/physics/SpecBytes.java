package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Hull;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.physics.shape.TriangleMesh;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** The specs of bodies and joints in a checkpoint's bytes: each record's fields in turn. */
final class SpecBytes {

    private enum ShapeTag {
        BOX,
        SPHERE,
        CAPSULE,
        CYLINDER,
        COMPOUND,
        HULL,
        MESH,
        FIELD
    }

    private SpecBytes() {}

    static void write(BodySpec spec, DataOutput out) throws IOException {
        write(spec.shape(), out);
        out.writeUTF(spec.motion().name());
        BodySpec.Matter matter = spec.matter();
        write(out, matter.mass(), matter.friction(), matter.restitution());
        write(out, matter.linearDamping(), matter.angularDamping(), matter.gravityFactor());
        out.writeInt(spec.collision().collisionLayer());
        out.writeInt(spec.collision().collisionMask());
        out.writeBoolean(spec.collision().reportsCollisions());
        out.writeBoolean(spec.continuous());
        out.writeBoolean(spec.sensor());
        CharacterBody character = spec.character();
        out.writeBoolean(character != null);
        if (character != null) {
            write(out, character.radius(), character.height(), character.centerY(), character.maxSlope());
            write(out, character.stepHeight(), character.mass(), character.pushForce(), character.gravityFactor());
        }
    }

    static BodySpec readBody(DataInput in) throws IOException {
        Shape shape = readShape(in);
        Motion motion = Motion.valueOf(in.readUTF());
        float[] matter = readFloats(in, 6);
        var collision = new Collision(in.readInt(), in.readInt(), in.readBoolean());
        boolean continuous = in.readBoolean();
        boolean sensor = in.readBoolean();
        float[] its = in.readBoolean() ? readFloats(in, 8) : null;
        return new BodySpec(
                shape,
                motion,
                new BodySpec.Matter(matter[0], matter[1], matter[2], matter[3], matter[4], matter[5]),
                collision,
                continuous,
                sensor,
                its == null ? null : new CharacterBody(its[0], its[1], its[2], its[3], its[4], its[5], its[6], its[7]));
    }

    static void write(JointSpec joint, DataOutput out) throws IOException {
        out.writeLong(joint.key());
        out.writeUTF(joint.kind().name());
        for (JointSpec.End end : List.of(joint.first(), joint.second())) {
            out.writeInt(end.slot());
            for (Vector3 vector : List.of(end.point(), end.axis(), end.normal())) {
                write(out, vector.x(), vector.y(), vector.z());
            }
        }
        write(out, joint.min(), joint.max());
    }

    static JointSpec readJoint(DataInput in) throws IOException {
        return new JointSpec(
                in.readLong(),
                Joint.Kind.valueOf(in.readUTF()),
                readEnd(in),
                readEnd(in),
                in.readFloat(),
                in.readFloat());
    }

    static void writePose(Part part, DataOutput out) throws IOException {
        write(out, part.position().x(), part.position().y(), part.position().z());
        write(
                out,
                part.rotation().x(),
                part.rotation().y(),
                part.rotation().z(),
                part.rotation().w());
    }

    static void write(DataOutput out, float... values) throws IOException {
        for (float value : values) {
            out.writeFloat(value);
        }
    }

    private static void write(Shape shape, DataOutput out) throws IOException {
        switch (shape) {
            case Shape.Box box -> write(tagged(out, ShapeTag.BOX), box.width(), box.height(), box.depth());
            case Shape.Sphere sphere -> write(tagged(out, ShapeTag.SPHERE), sphere.radius());
            case Shape.Capsule capsule -> write(tagged(out, ShapeTag.CAPSULE), capsule.radius(), capsule.height());
            case Shape.Cylinder round -> write(tagged(out, ShapeTag.CYLINDER), round.radius(), round.height());
            case Shape.Compound(List<Part> parts) -> {
                tagged(out, ShapeTag.COMPOUND).writeInt(parts.size());
                for (Part part : parts) {
                    out.writeInt(part.name().length());
                    out.writeChars(part.name());
                    write(part.shape(), out);
                    writePose(part, out);
                }
            }
            case Hull hull -> write(hull.points(), tagged(out, ShapeTag.HULL));
            case TriangleMesh mesh -> {
                write(mesh.positions(), tagged(out, ShapeTag.MESH));
                IntBuffer indices = mesh.indices();
                out.writeInt(indices.remaining());
                while (indices.hasRemaining()) {
                    out.writeInt(indices.get());
                }
            }
            case HeightField field -> {
                tagged(out, ShapeTag.FIELD).writeInt(field.columns());
                write(out, field.spacingX(), field.spacingZ());
                write(field.heights(), out);
            }
        }
    }

    private static Shape readShape(DataInput in) throws IOException {
        return switch (ShapeTag.valueOf(in.readUTF())) {
            case BOX -> new Shape.Box(in.readFloat(), in.readFloat(), in.readFloat());
            case SPHERE -> new Shape.Sphere(in.readFloat());
            case CAPSULE -> new Shape.Capsule(in.readFloat(), in.readFloat());
            case CYLINDER -> new Shape.Cylinder(in.readFloat(), in.readFloat());
            case COMPOUND -> {
                List<Part> parts = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    parts.add(readPart(in));
                }
                yield new Shape.Compound(parts);
            }
            case HULL -> new Hull(readFloats(in));
            case MESH -> {
                FloatBuffer positions = readFloats(in);
                IntBuffer indices = IntBuffer.allocate(in.readInt());
                while (indices.hasRemaining()) {
                    indices.put(in.readInt());
                }
                yield new TriangleMesh(positions, indices.flip());
            }
            case FIELD -> new HeightField(in.readInt(), in.readFloat(), in.readFloat(), readFloats(in));
        };
    }

    private static Part readPart(DataInput in) throws IOException {
        StringBuilder name = new StringBuilder();
        for (int left = in.readInt(); left > 0; left--) {
            name.append(in.readChar());
        }
        return new Part(
                name.toString(),
                readShape(in),
                new Position(in.readFloat(), in.readFloat(), in.readFloat()),
                new Rotation(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat()));
    }

    private static JointSpec.End readEnd(DataInput in) throws IOException {
        return new JointSpec.End(in.readInt(), readVector(in), readVector(in), readVector(in));
    }

    private static Vector3 readVector(DataInput in) throws IOException {
        return new Vector3(in.readFloat(), in.readFloat(), in.readFloat());
    }

    private static DataOutput tagged(DataOutput out, ShapeTag tag) throws IOException {
        out.writeUTF(tag.name());
        return out;
    }

    private static void write(FloatBuffer values, DataOutput out) throws IOException {
        out.writeInt(values.remaining());
        while (values.hasRemaining()) {
            out.writeFloat(values.get());
        }
    }

    private static FloatBuffer readFloats(DataInput in) throws IOException {
        return FloatBuffer.wrap(readFloats(in, in.readInt()));
    }

    private static float[] readFloats(DataInput in, int count) throws IOException {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = in.readFloat();
        }
        return values;
    }
}
