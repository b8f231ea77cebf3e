package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.CharacterBase;
import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.IgnoreMultipleBodiesFilter;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.StateRecorder;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.Ground;

/**
 * A character, which Jolt moves by sweeping its capsule and which nothing else can see. So the kinematic body of its slot
 * follows it, for other characters, bodies, sensors and rays to meet.
 */
final class JoltCharacter implements AutoCloseable {
    /** Jolt keeps the capsule this far from everything, and lifts it by as much, so that its position is on the ground. */
    private static final float PADDING = 0.02f;

    private static final Getter GROUND_STATE = Getter.of(CharacterBase.class, "getGroundState", int.class);
    private static final Getter.Triple GROUND_NORMAL =
            Getter.Triple.of(CharacterBase.class, "getGroundNormal", float.class);
    private static final Getter.Triple GROUND_VELOCITY =
            Getter.Triple.of(CharacterBase.class, "getGroundVelocity", float.class);

    private static final int ON_GROUND = 0;
    private static final int ON_STEEP_GROUND = 1;
    private static final Quat UPRIGHT = new Quat();
    private static final Vec3 STILL = new Vec3();

    private final Owned owned = new Owned();
    private final World world;
    private final BodySlot slot;
    private final float feetAboveOrigin;
    private final CharacterVirtual character;
    private final ExtendedUpdateSettings stairs = owned.add(new ExtendedUpdateSettings());
    private final IgnoreMultipleBodiesFilter others = owned.add(new IgnoreMultipleBodiesFilter());
    private final Vec3 velocity = new Vec3();
    private final RVec3 position = new RVec3();
    private final Quat rotation = new Quat();

    /** It has been put somewhere, and has not looked around yet. It does so in the same step. */
    private boolean lost;

    private long lookedInRound;
    private boolean passesOneWay;

    JoltCharacter(World world, BodySlot slot, CharacterBody body) {
        this.world = world;
        this.slot = slot;
        feetAboveOrigin = body.centerY() - body.height() / 2;
        var settings = owned.hold(new CharacterVirtualSettings());
        settings.setShape(slot.shape().made);
        settings.setCharacterPadding(PADDING);
        settings.setMaxSlopeAngle(body.maxSlope());
        settings.setMass(body.mass());
        settings.setMaxStrength(body.pushForce());
        settings.setEnhancedInternalEdgeRemoval(true);
        // Only what touches the lower half of the capsule's lower end can carry it.
        settings.setSupportingVolume(new Plane(0, 1, 0, body.height() / 2 - body.centerY() - body.radius()));
        character = owned.hold(new CharacterVirtual(settings, position, UPRIGHT, 0, world.system));
        stairs.setWalkStairsStepUp(new Vec3(0, body.stepHeight(), 0));
        stairs.setStickToFloorStepDown(new Vec3(0, -Math.max(body.stepHeight(), body.radius() / 2), 0));
        others.ignoreBody(slot.id);
    }

    /** {@code amongOthers} is whether it comes to lie otherwise against its surroundings. */
    void put(BodyState pose, boolean amongOthers) {
        position.set(pose.x, pose.y, pose.z);
        character.setPosition(position);
        lost |= amongOthers;
        bringBody(amongOthers ? EActivation.Activate : EActivation.DontActivate);
    }

    void ground(Vec3 gravity, float seconds, Ground result) {
        if (lost) {
            lost = false;
            move(STILL, gravity, seconds);
        }
        character.updateGroundVelocity();
        int state = GROUND_STATE.intAt(character.va());
        result.firm = state == ON_GROUND;
        result.slot = -1;
        result.normal.zero();
        result.velocity.zero();
        if (result.firm || state == ON_STEEP_GROUND) {
            result.slot = BodySlot.indexOf(character.getGroundBodyId());
            GROUND_NORMAL.read(character.va(), result.normal);
            GROUND_VELOCITY.read(character.va(), result.velocity);
        }
    }

    /** Makes it look for its ground, and returns false if it has been made to in this round already. */
    boolean lookAgain(long round) {
        lost = lookedInRound != round;
        lookedInRound = round;
        return lost;
    }

    void walk(float x, float y, float z, Vec3 gravity, float seconds) {
        velocity.set(x, y, z);
        move(velocity, gravity, seconds);
    }

    void read(BodyState result) {
        character.getPositionAndRotation(position, rotation);
        result.setPosition(position.x(), position.y(), position.z());
    }

    void save(StateRecorder recorder) {
        character.saveState(recorder);
    }

    void restore(StateRecorder recorder) {
        character.restoreState(recorder);
        lost = false;
    }

    @Override
    public void close() {
        owned.close();
    }

    private void move(Vec3 by, Vec3 gravity, float seconds) {
        character.getPositionAndRotation(position, rotation);
        float x = position.x();
        float y = position.y();
        float z = position.z();
        if (passesOneWay) {
            others.clear();
            others.ignoreBody(slot.id);
        }
        passesOneWay = world.oneWay.addPassed(y + feetAboveOrigin, others);
        character.setLinearVelocity(by);
        character.extendedUpdate(
                seconds, gravity, stairs, world.anyTree, slot.group().solid(), others, world.anyShape, world.scratch);
        character.getPositionAndRotation(position, rotation);
        if (position.x() != x || position.y() != y || position.z() != z) {
            bringBody(EActivation.Activate);
        }
    }

    private void bringBody(EActivation activation) {
        position.set(position.x(), position.y() + PADDING, position.z());
        world.bodies.setPositionAndRotation(slot.id, position, UPRIGHT, activation);
    }
}
