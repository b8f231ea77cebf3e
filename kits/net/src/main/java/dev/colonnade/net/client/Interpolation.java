package dev.colonnade.net.client;

import static java.util.Objects.requireNonNull;

import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.RotationEditor;
import dev.colonnade.scene.TeleportEditor;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/** Shows replicas' positions and rotations a little in the past, between two of the server's. Those that stand still cost nothing. */
final class Interpolation {
    private static final float LEAP_METRES_PER_SECOND = 200;

    /** The share of its distance from where it should be that the clock makes up in a step. */
    private static final double EASING = 0.05;

    private static final int JUMP_STEPS = 60;

    private final Simulation simulation;
    private final int delaySteps;
    private final long predictedId;
    private final float leapPerStep;
    private final int positionShare;
    private final int rotationShare;
    private final PositionEditor positions;
    private final RotationEditor rotations;
    private final TeleportEditor teleports;
    private final List<Replica> moving = new ArrayList<>();
    private final float[] before = new float[Track.FLOATS];
    private final float[] pose = new float[Track.FLOATS];
    private boolean hadPose;
    private long parentBefore;
    private long previousTick;
    private long latestTick;
    private int stepsSinceUpdate;
    private double shownTick = Double.NEGATIVE_INFINITY;

    /** @param predictedId the network ID of the entity that is left to the prediction, or 0 */
    Interpolation(Simulation simulation, Schema schema, int delaySteps, long predictedId) {
        this.simulation = simulation;
        this.delaySteps = delaySteps;
        this.predictedId = predictedId;
        leapPerStep = (float) (LEAP_METRES_PER_SECOND * simulation.stepSeconds());
        positionShare = schema.wholeShareOf(Position.class);
        rotationShare = schema.wholeShareOf(Rotation.class);
        positions = simulation.access(PositionEditor.class);
        rotations = simulation.access(RotationEditor.class);
        teleports = simulation.access(TeleportEditor.class);
    }

    void beginUpdate(long tick) {
        previousTick = latestTick;
        latestTick = tick;
        stepsSinceUpdate = 0;
        if (!(Math.abs(tick - delaySteps - shownTick) < JUMP_STEPS)) {
            shownTick = (double) tick - delaySteps;
        }
    }

    void beforeChange(Replica replica) {
        hadPose = delaySteps > 0 && replica.networkId != predictedId && readPose(replica, before);
        parentBefore = replica.parent;
    }

    void afterChange(Replica replica) {
        if (!readPose(replica, pose)) {
            return;
        } else if (!hadPose || replica.parent != parentBefore) {
            // Its former poses, if any, were from another parent or of a position that it has lost since.
            if (replica.track != null) {
                replica.track.restart(latestTick, pose);
                show(replica, (double) latestTick);
            }
            return;
        } else if (Arrays.equals(before, pose)) {
            return;
        }
        Track track = replica.track == null ? new Track() : replica.track;
        replica.track = track;
        if (track.lastTick() < previousTick) {
            // It has stood still until the update before this one.
            track.add(previousTick, before);
        }
        track.add(latestTick, pose);
        if (!track.isMoving) {
            track.isMoving = true;
            moving.add(replica);
        }
    }

    /** Runs the clock on by about a step. It never passes the latest update, and never runs back. */
    void advance() {
        double wanted = (double) latestTick + ++stepsSinceUpdate - delaySteps;
        shownTick = Math.min((double) latestTick, shownTick + Math.max(0, 1 + EASING * (wanted - shownTick - 1)));
    }

    void show() {
        for (int i = moving.size() - 1; i >= 0; i--) {
            Replica replica = moving.get(i);
            Track track = requireNonNull(replica.track);
            if (!show(replica, shownTick) || shownTick >= track.lastTick()) {
                track.isMoving = false;
                moving.set(i, moving.getLast());
                moving.removeLast();
            }
        }
    }

    void showLatest() {
        moving.forEach(replica -> show(replica, (double) latestTick));
    }

    /** Returns whether it still has a place. */
    private boolean show(Replica replica, double tick) {
        long entity = replica.entity;
        if (!simulation.isAlive(entity) || !positions.has(entity)) {
            return false;
        }
        requireNonNull(replica.track).sample(tick, leapPerStep, pose);
        float moved = Vector3f.distance(
                pose[0], pose[1], pose[2], positions.x(entity), positions.y(entity), positions.z(entity));
        if (moved > leapPerStep && teleports.has(entity)) {
            teleports.pending(entity, true);
        }
        positions.x(entity, pose[0]);
        positions.y(entity, pose[1]);
        positions.z(entity, pose[2]);
        if (rotationShare >= 0 && replica.records[rotationShare] != null) {
            rotations.x(entity, pose[3]);
            rotations.y(entity, pose[4]);
            rotations.z(entity, pose[5]);
            rotations.w(entity, pose[6]);
        }
        return true;
    }

    /** Returns whether the server has given it a position. */
    private boolean readPose(Replica replica, float[] into) {
        FlatState position = positionShare < 0 ? null : replica.records[positionShare];
        if (position == null) {
            return false;
        }
        FlatState rotation = rotationShare < 0 ? null : replica.records[rotationShare];
        for (int i = 0; i < Track.FLOATS; i++) {
            into[i] = (float)
                    (i < 3 ? Fields.numberOf(position, i) : rotation == null ? 0 : Fields.numberOf(rotation, i - 3));
        }
        return true;
    }
}
