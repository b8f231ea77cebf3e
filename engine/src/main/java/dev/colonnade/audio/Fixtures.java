package dev.colonnade.audio;

import dev.colonnade.audio.echo.EchoArea;
import dev.colonnade.audio.echo.Room;
import dev.colonnade.ecs.Entities;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.Carriers;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The sounds and echo areas that are fixed to a level's nodes, and so to the entities that have adopted those. */
final class Fixtures {
    private record Attached(Spot spot, Matrix4fc transform, AdoptedNode carrier) {}

    private final WorldTransforms transforms;
    private final Carriers carriers;
    private final List<Attached> sounds = new ArrayList<>();
    private final List<EchoArea> areas = new ArrayList<>();
    private final Matrix4f carried = new Matrix4f();
    private final Matrix4d world = new Matrix4d();
    private final Vector3d point = new Vector3d();
    private float interpolation;

    Fixtures(Simulation simulation) {
        transforms = simulation.service(WorldTransforms.class);
        carriers = new Carriers(simulation);
    }

    void add(Spot spot, Matrix4fc transform, AdoptedNode carrier) {
        sounds.add(new Attached(spot, new Matrix4f(transform), carrier));
    }

    void remove(Spot spot) {
        sounds.removeIf(sound -> sound.spot().equals(spot));
    }

    void add(EchoArea area) {
        areas.add(area);
    }

    boolean remove(EchoArea area) {
        return areas.remove(area);
    }

    void update(float frameInterpolation) {
        interpolation = frameInterpolation;
        if (!sounds.isEmpty() || !areas.isEmpty()) {
            carriers.update();
        }
        for (int index = 0; index < sounds.size(); index++) {
            Attached sound = sounds.get(index);
            sound.spot().absent = !place(sound.transform(), sound.carrier());
            sound.spot().set(world.m30(), world.m31(), world.m32());
        }
    }

    @Nullable
    Room roomAt(Vector3dc listener) {
        Room room = null;
        double smallest = Double.POSITIVE_INFINITY;
        for (int index = 0; index < areas.size(); index++) {
            EchoArea area = areas.get(index);
            if (place(area.transform(), area.carrier())) {
                double volume = Math.abs(world.determinantAffine()) * volumeOf(area.box());
                if (volume < smallest
                        && contains(area.box(), world.invertAffine().transformPosition(listener, point))) {
                    smallest = volume;
                    room = area.room();
                }
            }
        }
        return room;
    }

    /** Sets {@link #world}, and returns false if the carrier is gone. */
    private boolean place(Matrix4fc transform, AdoptedNode carrier) {
        if (carrier.equals(AdoptedNode.NONE)) {
            world.set(transform);
            return true;
        }
        long entity = carriers.of(carrier);
        if (entity == Entities.NONE || !transforms.has(entity)) {
            return false;
        }
        world.set(transforms.matrix(entity, carried))
                .setTranslation(transforms.drawnAbsolute(entity, interpolation, point))
                .mul(transform);
        return true;
    }

    private static double volumeOf(Bounds box) {
        double volume = 1;
        for (int axis = 0; axis < 3; axis++) {
            volume *= box.max().get(axis) - box.min().get(axis);
        }
        return volume;
    }

    private static boolean contains(Bounds box, Vector3dc point) {
        for (int axis = 0; axis < 3; axis++) {
            if (!(point.get(axis) >= box.min().get(axis)
                    && point.get(axis) <= box.max().get(axis))) {
                return false;
            }
        }
        return true;
    }
}
