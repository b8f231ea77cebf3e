package dev.colonnade.gameplay.character.internal;

import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.SkinJoint;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Displaces a mesh's vertices into a {@link Physique}. Each part of the body is stretched about the middle of its skin, and a vertex
 * takes the mean of its joints' stretches. That is the sum that skinning does, so the stretches go through it as a palette.
 */
final class PhysiqueWarp {
    /** No part shrinks past this, where it would turn inside out. */
    private static final float THINNEST = 0.02f;

    private final Mesh mesh;
    private final Rig rig;
    private final RigJoints anatomy;
    private final Physique shape;
    private final Pose rest;
    private final Skin skin;
    private final Vector3fc forward;

    /** By bone, in the model at rest. Any other bone follows its parent, as a helmet does the head. */
    private final Map<Integer, Matrix4f> stretches = new HashMap<>();

    PhysiqueWarp(Mesh mesh, Rig rig, RigJoints anatomy, Physique shape) {
        this.mesh = mesh;
        this.rig = rig;
        this.anatomy = anatomy;
        this.shape = shape;
        rest = new Pose(rig);
        skin = new Skin(mesh, rig);
        forward = new BodyMeasurements(mesh, rig, anatomy).forward;
    }

    Mesh apply() {
        stretchTrunk();
        float bulk = gain(shape.weight(), 0.15f) + gain(shape.muscle(), 0.15f);
        for (Side side : Side.values()) {
            stretchLimb(side.arm(), bulk + gain(shape.arms(), 0.3f));
            stretchLimb(side.leg(), bulk + gain(shape.legs(), 0.25f));
        }
        float[] palette = palette();
        return mesh.mapParts(part -> part.geometry()
                .deformation()
                .map(moving -> new Mesh.Part(displace(part.geometry(), moving, palette), part.material()))
                .orElse(part));
    }

    private static float gain(float slider, float atOne) {
        return 2 * (slider - Physique.NEUTRAL) * atOne;
    }

    private void stretchTrunk() {
        int hips = anatomy.bone(BodyJoint.HIPS);
        int chest = anatomy.bone(BodyJoint.CHEST);
        int head = anatomy.bone(BodyJoint.HEAD);
        Vector3f spine = hips >= 0 && head >= 0 ? between(hips, head) : new Vector3f(0, 1, 0);
        float fat = gain(shape.weight(), 0.22f);
        float muscle = gain(shape.muscle(), 0.1f);
        float belly = gain(shape.belly(), 0.4f);
        float wideHips = gain(shape.hips(), 0.25f);
        int waist = chest < 0 ? -1 : rig.skeleton().bones().get(chest).parent();
        // With no bone of its own for the belly, the hips take that.
        stretch(hips, spine, fat + wideHips, fat + wideHips / 2 + (waist == hips ? belly : belly / 3));
        for (;
                Leg.hangsFrom(waist, hips, rest);
                waist = rig.skeleton().bones().get(waist).parent()) {
            stretch(waist, spine, fat + belly / 2, fat + belly);
        }
        float upper = fat / 2 + muscle;
        stretch(chest, spine, upper + gain(shape.shoulders(), 0.22f), upper + gain(shape.chest(), 0.28f));
        stretch(anatomy.bone(BodyJoint.NECK), spine, upper, upper);
        if (head >= 0) {
            Vector3f base = BodyMeasurements.placeOf(head, rest);
            float size = Math.max(1 + gain(shape.head(), 0.15f), THINNEST);
            stretches.put(head, new Matrix4f().scaleAround(size, base.x, base.y, base.z));
        }
    }

    private void stretchLimb(List<BodyJoint> joints, float growth) {
        for (int i = 0; i < 2; i++) {
            int bone = anatomy.bone(joints.get(i));
            int next = anatomy.bone(joints.get(i + 1));
            if (bone >= 0 && next >= 0) {
                stretch(bone, between(bone, next), growth, growth);
            }
        }
        // Hands and feet keep their size, so that grips hold and soles stay on the ground.
        stretches.put(anatomy.bone(joints.getLast()), new Matrix4f());
    }

    /** Grows a bone's skin across an axis, by shares of its width and its depth. */
    private void stretch(int bone, Vector3fc axis, float width, float depth) {
        if (bone < 0 || axis.lengthSquared() == 0) {
            return;
        }
        Vector3f along = axis.normalize(new Vector3f());
        Vector3f across = along.cross(forward, new Vector3f());
        if (across.lengthSquared() < 0.1f) {
            along.cross(0, 1, 0, across);
        }
        across.normalize();
        Matrix4f frame = new Matrix4f(new Matrix3f(across, along, across.cross(along, new Vector3f())))
                .setTranslation(Skin.middle(skin.on(bone), BodyMeasurements.placeOf(bone, rest)));
        stretches.put(
                bone,
                new Matrix4f(frame)
                        .scale(Math.max(1 + width, THINNEST), 1, Math.max(1 + depth, THINNEST))
                        .mul(frame.invertAffine()));
    }

    private Vector3f between(int from, int to) {
        return BodyMeasurements.placeOf(to, rest).sub(BodyMeasurements.placeOf(from, rest));
    }

    /** Each joint's stretch in the space of its own vertices, and no morph. */
    private float[] palette() {
        float[] palette = new float[rest.paletteFloats()];
        for (int i = 0; i < rig.joints().size(); i++) {
            SkinJoint joint = rig.joints().get(i);
            Matrix4f toRest = rest.matrix(joint.bone(), new Matrix4f()).mul(joint.inverseBind());
            Matrix4f own = toRest.invertAffine(new Matrix4f())
                    .mul(stretchOf(joint.bone()))
                    .mul(toRest);
            // A bone that is hidden by a scale of zero has no inverse.
            new Matrix4x3f().set(own.isFinite() ? own : own.identity()).get(palette, Pose.MATRIX_FLOATS * i);
        }
        return palette;
    }

    private Matrix4f stretchOf(int bone) {
        for (int each = bone; each >= 0; each = rig.skeleton().bones().get(each).parent()) {
            Matrix4f stretch = stretches.get(each);
            if (stretch != null) {
                return stretch;
            }
        }
        return new Matrix4f();
    }

    private Geometry displace(Geometry geometry, Deformation moving, float[] palette) {
        int vertices = geometry.vertexCount();
        float[] positions = new float[3 * vertices];
        float[] normals = new float[3 * vertices];
        float[] tangents = geometry.attribute(Geometry.Attribute.TANGENT).isPresent() ? new float[4 * vertices] : null;
        moving.pose(rig, palette, positions, normals, tangents);
        Geometry bind = new Geometry(
                geometry.topology(), positions, normals, copy(geometry.texCoords()), copy(geometry.indices()));
        for (Geometry.Attribute attribute : Geometry.Attribute.values()) {
            float[] values = attribute == Geometry.Attribute.TANGENT
                    ? tangents
                    : geometry.attribute(attribute).map(PhysiqueWarp::copy).orElse(null);
            bind = values == null ? bind : bind.with(attribute, values);
        }
        return new Deformation(bind, copy(moving.joints()), copy(moving.weights()), moving.targets()).atRest(rig);
    }

    private static float[] copy(FloatBuffer values) {
        float[] all = new float[values.remaining()];
        values.get(all);
        return all;
    }

    private static int[] copy(IntBuffer values) {
        int[] all = new int[values.remaining()];
        values.get(all);
        return all;
    }
}
