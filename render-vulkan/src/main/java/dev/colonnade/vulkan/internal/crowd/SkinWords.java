package dev.colonnade.vulkan.internal.crowd;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.rig.Pose;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.agrona.collections.IntArrayList;

/**
 * A figure's deformations as {@code deform.glsl} reads them, in entries of four words. A vertex lists only the joints that have
 * weight and the morphs that move it, so it costs what it uses.
 *
 * <pre>
 * for each vertex    | position, start of its list | normal, end of its joints | tangent | end of its list |
 * in a list, first   | palette index of a joint, its weight |
 * and then           | position offset, palette index of a morph's weight | normal offset | tangent offset, if any |
 * </pre>
 */
public final class SkinWords {
    private static final int ENTRY_WORDS = 4;
    private static final int VERTEX_ENTRIES = 4;

    private final IntArrayList vertices = new IntArrayList();
    private final IntArrayList lists = new IntArrayList();
    private final boolean hasTangents;
    private final int firstList;
    private final int firstWeight;

    /** A target's buffers, each of which would be a new object whenever it was asked for. */
    private record Offsets(int morph, FloatBuffer positions, FloatBuffer normals, FloatBuffer tangents) {}

    private SkinWords(Figure figure) {
        hasTangents = figure.hasTangents();
        firstList = VERTEX_ENTRIES * figure.vertexCount();
        firstWeight = Pose.MATRIX_FLOATS * figure.rig().joints().size();
        figure.deformations().forEach(this::add);
    }

    public static int[] of(Figure figure) {
        SkinWords words = new SkinWords(figure);
        words.vertices.addAll(words.lists);
        return words.vertices.toIntArray();
    }

    private void add(Deformation deformation) {
        Geometry bind = deformation.bind();
        FloatBuffer positions = bind.positions();
        FloatBuffer normals = bind.normals();
        FloatBuffer tangents = bind.attribute(Geometry.Attribute.TANGENT).orElse(FloatBuffer.allocate(0));
        IntBuffer joints = deformation.joints();
        FloatBuffer weights = deformation.weights();
        List<Offsets> targets = deformation.targets().stream()
                .map(target -> new Offsets(target.morph(), target.positions(), target.normals(), target.tangents()))
                .toList();
        for (int vertex = 0; vertex < bind.vertexCount(); vertex++) {
            put(vertices, positions, 3 * vertex, nextEntry());
            for (int i = 0; i < deformation.influences(); i++) {
                addJoint(joints.get(), weights.get());
            }
            put(vertices, normals, 3 * vertex, nextEntry());
            for (Offsets target : targets) {
                addMorph(target, 3 * vertex);
            }
            put(vertices, tangents, 4 * vertex, bits(tangents, 4 * vertex + 3));
            put(vertices, nextEntry(), 0, 0, 0);
        }
    }

    private void addJoint(int joint, float weight) {
        if (weight > 0) {
            put(lists, Pose.MATRIX_FLOATS * joint, Float.floatToRawIntBits(weight), 0, 0);
        }
    }

    private void addMorph(Offsets target, int at) {
        if (moves(target.positions, at) || moves(target.normals, at) || moves(target.tangents, at)) {
            put(lists, target.positions, at, firstWeight + target.morph);
            put(lists, target.normals, at, 0);
            if (hasTangents) {
                put(lists, target.tangents, at, 0);
            }
        }
    }

    private int nextEntry() {
        return firstList + lists.size() / ENTRY_WORDS;
    }

    private static boolean moves(FloatBuffer offsets, int at) {
        return offsets.limit() > 0 && (offsets.get(at) != 0 || offsets.get(at + 1) != 0 || offsets.get(at + 2) != 0);
    }

    private static int bits(FloatBuffer values, int at) {
        return values.limit() == 0 ? 0 : Float.floatToRawIntBits(values.get(at));
    }

    private static void put(IntArrayList words, FloatBuffer vectors, int at, int last) {
        put(words, bits(vectors, at), bits(vectors, at + 1), bits(vectors, at + 2), last);
    }

    private static void put(IntArrayList words, int x, int y, int z, int w) {
        words.addInt(x);
        words.addInt(y);
        words.addInt(z);
        words.addInt(w);
    }
}
