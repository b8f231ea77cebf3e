package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.DistanceConstraintSettings;
import com.github.stephengold.joltjni.FixedConstraintSettings;
import com.github.stephengold.joltjni.HingeConstraintSettings;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SliderConstraintSettings;
import com.github.stephengold.joltjni.TwoBodyConstraintRef;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EConstraintSpace;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.scene.Vector3;
import org.jspecify.annotations.Nullable;

/** Makes Jolt's form of a joint. Jolt measures its body 2 against its body 1, so the joint's first is body 2. */
final class ConstraintMaker {

    /** From the body's centre of mass. */
    private record End(RVec3 point, Vec3 axis, Vec3 normal) {
        static End of(JointSpec.End end, @Nullable BodySlot slot) {
            Vec3 center = slot == null ? new Vec3() : slot.shape().centerOfMass;
            Vector3 at = end.point();
            return new End(
                    new RVec3(at.x() - center.getX(), at.y() - center.getY(), at.z() - center.getZ()),
                    Vectors.vec(end.axis()),
                    Vectors.vec(end.normal()));
        }
    }

    private ConstraintMaker() {}

    /** {@code second} is null for the world. The caller closes the result. */
    static TwoBodyConstraintRef make(JointSpec joint, BodySlot first, @Nullable BodySlot second) {
        End one = End.of(joint.second(), second);
        End two = End.of(joint.first(), first);
        try (Owned owned = new Owned()) {
            TwoBodyConstraintSettings settings = owned.hold(
                    switch (joint.kind()) {
                        case FIXED -> fixed(one, two);
                        case HINGE -> hinge(one, two, joint);
                        case SLIDER -> slider(one, two, joint);
                        case DISTANCE -> distance(one, two, joint);
                    });
            return settings.create(second == null ? Body.sFixedToWorld() : second.body, first.body)
                    .toRef();
        }
    }

    private static FixedConstraintSettings fixed(End one, End two) {
        var settings = new FixedConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setPoint1(one.point);
        settings.setAxisX1(one.axis);
        settings.setAxisY1(one.normal);
        settings.setPoint2(two.point);
        settings.setAxisX2(two.axis);
        settings.setAxisY2(two.normal);
        return settings;
    }

    private static HingeConstraintSettings hinge(End one, End two, JointSpec joint) {
        var settings = new HingeConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setPoint1(one.point);
        settings.setHingeAxis1(one.axis);
        settings.setNormalAxis1(one.normal);
        settings.setPoint2(two.point);
        settings.setHingeAxis2(two.axis);
        settings.setNormalAxis2(two.normal);
        settings.setLimitsMin(joint.min());
        settings.setLimitsMax(joint.max());
        return settings;
    }

    private static SliderConstraintSettings slider(End one, End two, JointSpec joint) {
        var settings = new SliderConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setPoint1(one.point);
        settings.setSliderAxis1(one.axis);
        settings.setNormalAxis1(one.normal);
        settings.setPoint2(two.point);
        settings.setSliderAxis2(two.axis);
        settings.setNormalAxis2(two.normal);
        settings.setLimitsMin(joint.min());
        settings.setLimitsMax(joint.max());
        return settings;
    }

    private static DistanceConstraintSettings distance(End one, End two, JointSpec joint) {
        var settings = new DistanceConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setPoint1(one.point);
        settings.setPoint2(two.point);
        settings.setMinDistance(joint.min());
        settings.setMaxDistance(joint.max());
        return settings;
    }
}
