package dev.colonnade.scene.internal.transform;

import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.RotationLookup;
import dev.colonnade.scene.ScaleLookup;
import dev.colonnade.scene.TeleportEditor;
import dev.colonnade.scene.VisibilityLookup;
import dev.colonnade.scene.internal.column.PresenceEditor;
import dev.colonnade.scene.internal.column.TurnedEditor;
import dev.colonnade.scene.internal.column.WorldTransformEditor;
import dev.colonnade.simulation.Simulation;

/** Derives one entity's world transform and presence from its parent's. */
final class ChildPlacer {
    private final PositionLookup position;
    private final RotationLookup rotation;
    private final ScaleLookup scale;
    private final VisibilityLookup visibility;
    private final WorldTransformEditor world;
    private final PresenceEditor presence;
    private final TeleportEditor teleport;
    private final TurnedEditor turned;
    private final float[] above = new float[InstanceBlock.TRANSFORM_COLUMNS];
    private final float[] result = new float[InstanceBlock.TRANSFORM_COLUMNS];

    ChildPlacer(Simulation simulation) {
        position = simulation.access(PositionLookup.class);
        rotation = simulation.access(RotationLookup.class);
        scale = simulation.access(ScaleLookup.class);
        visibility = simulation.access(VisibilityLookup.class);
        world = simulation.access(WorldTransformEditor.class);
        presence = simulation.access(PresenceEditor.class);
        teleport = simulation.access(TeleportEditor.class);
        turned = simulation.access(TurnedEditor.class);
    }

    /** It does nothing unless both have a place in the scene. */
    void place(long entity, long parent) {
        if (!world.has(parent) || !world.has(entity)) {
            return;
        }
        read(parent);
        compose(entity);
        write(entity);
        turned.lately(entity, true);
        boolean shown = presence.shown(parent) && visibility.visible(entity);
        if (shown != presence.shown(entity)) {
            presence.shown(entity, shown);
        }
        if (teleport.pending(parent) && !teleport.pending(entity)) {
            teleport.pending(entity, true);
        }
    }

    private void compose(long entity) {
        float x = rotation.x(entity);
        float y = rotation.y(entity);
        float z = rotation.z(entity);
        float w = rotation.w(entity);
        float two = 2 / (x * x + y * y + z * z + w * w);
        setColumn(0, scale.x(entity), 1 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w));
        setColumn(3, scale.y(entity), two * (x * y - z * w), 1 - two * (x * x + z * z), two * (y * z + x * w));
        setColumn(6, scale.z(entity), two * (x * z + y * w), two * (y * z - x * w), 1 - two * (x * x + y * y));
        setColumn(9, 1, position.x(entity), position.y(entity), position.z(entity));
        for (int i = 9; i < result.length; i++) {
            result[i] += above[i];
        }
    }

    /** Sets three values of the result to a vector in the parent's axes, times a length. */
    private void setColumn(int at, float length, float x, float y, float z) {
        for (int i = 0; i < 3; i++) {
            result[at + i] = length * (above[i] * x + above[3 + i] * y + above[6 + i] * z);
        }
    }

    private void read(long parent) {
        above[0] = world.matrixXx(parent);
        above[1] = world.matrixXy(parent);
        above[2] = world.matrixXz(parent);
        above[3] = world.matrixYx(parent);
        above[4] = world.matrixYy(parent);
        above[5] = world.matrixYz(parent);
        above[6] = world.matrixZx(parent);
        above[7] = world.matrixZy(parent);
        above[8] = world.matrixZz(parent);
        above[9] = world.matrixTx(parent);
        above[10] = world.matrixTy(parent);
        above[11] = world.matrixTz(parent);
    }

    private void write(long entity) {
        world.matrixXx(entity, result[0]);
        world.matrixXy(entity, result[1]);
        world.matrixXz(entity, result[2]);
        world.matrixYx(entity, result[3]);
        world.matrixYy(entity, result[4]);
        world.matrixYz(entity, result[5]);
        world.matrixZx(entity, result[6]);
        world.matrixZy(entity, result[7]);
        world.matrixZz(entity, result[8]);
        world.matrixTx(entity, result[9]);
        world.matrixTy(entity, result[10]);
        world.matrixTz(entity, result[11]);
    }
}
