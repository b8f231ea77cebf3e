package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;

/** Works out where a joint sits on its second body, from where it sits on the first. */
final class JointFrames {

    private JointFrames() {}

    /** The joint with the rest pose that its bodies have now. */
    static Joint atRest(Joint joint, Columns columns, WorldOrigin origin) {
        Frame first = poseOf(joint.first(), columns);
        if (joint.second() == Entities.NONE) {
            first.setPosition(first.x + origin.x(), first.y + origin.y(), first.z + origin.z());
        } else {
            first.enter(poseOf(joint.second(), columns));
        }
        var turn = new Rotation((float) first.qx, (float) first.qy, (float) first.qz, (float) first.qw);
        return new Joint(
                joint.kind(),
                joint.first(),
                joint.second(),
                joint.anchor(),
                joint.axis(),
                joint.otherAnchor(),
                joint.min(),
                joint.max(),
                new Joint.Rest(true, joint.second() == Entities.NONE, first.x, first.y, first.z, turn));
    }

    static JointSpec specOf(long key, Joint joint, int firstSlot, int secondSlot, WorldOrigin origin) {
        Vector3 axis = unit(joint.axis().x(), joint.axis().y(), joint.axis().z());
        Vector3 normal =
                Math.abs(axis.x()) > Math.abs(axis.y()) ? unit(axis.z(), 0, -axis.x()) : unit(0, axis.z(), -axis.y());
        Joint.Rest rest = joint.rest();
        Frame turned = new Frame()
                .setRotation(
                        rest.turn().x(),
                        rest.turn().y(),
                        rest.turn().z(),
                        rest.turn().w());
        Frame point = frameAt(joint.otherAnchor());
        if (joint.kind() != Joint.Kind.DISTANCE) {
            point = frameAt(joint.anchor());
            point.leave(turned);
            point.setPosition(point.x + rest.x(), point.y + rest.y(), point.z + rest.z());
        }
        if (secondSlot == JointSpec.WORLD) {
            point.setPosition(point.x - origin.x(), point.y - origin.y(), point.z - origin.z());
        }
        return new JointSpec(
                key,
                joint.kind(),
                new JointSpec.End(firstSlot, joint.anchor(), axis, normal),
                new JointSpec.End(secondSlot, positionOf(point), turn(axis, turned), turn(normal, turned)),
                joint.min(),
                joint.max());
    }

    private static Frame poseOf(long entity, Columns columns) {
        BodyState pose = new BodyState();
        columns.inWorld(entity).store(pose);
        return new Frame().set(pose);
    }

    private static Vector3 turn(Vector3 direction, Frame by) {
        Frame tip = frameAt(direction);
        tip.leave(by);
        return positionOf(tip);
    }

    private static Frame frameAt(Vector3 point) {
        return new Frame().setPosition(point.x(), point.y(), point.z());
    }

    private static Vector3 positionOf(Frame frame) {
        return new Vector3((float) frame.x, (float) frame.y, (float) frame.z);
    }

    private static Vector3 unit(double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        return new Vector3((float) (x / length), (float) (y / length), (float) (z / length));
    }
}
