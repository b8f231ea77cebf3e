package dev.colonnade.scene;

import dev.colonnade.ecs.Resource;
import dev.colonnade.render.Camera;
import org.joml.Vector3d;

/**
 * Where in the world the point lies from which entities' positions are measured, in metres. It is zero unless the
 * simulation is a large world, whose origin follows its {@link OriginFocus}. Coordinates from this point are <em>local</em>, and those of the world <em>absolute</em>.
 */
@Resource
public record WorldOrigin(double x, double y, double z) {

    public static final WorldOrigin ZERO = new WorldOrigin(0, 0, 0);

    /** The position that an entity with no parent has at an absolute place. */
    public Position local(double absoluteX, double absoluteY, double absoluteZ) {
        return new Position((float) (absoluteX - x), (float) (absoluteY - y), (float) (absoluteZ - z));
    }

    /** An absolute camera in local coordinates, in which it draws and picks. */
    public Camera local(Camera absolute) {
        if (equals(ZERO)) {
            return absolute;
        }
        Vector3d eye = new Vector3d(absolute.position()).sub(x, y, z).add(absolute.remainder());
        return absolute.withPosition(eye);
    }

    /** Where in the world an entity with no parent is. */
    public Vector3d absolute(Position local) {
        return new Vector3d(x + local.x(), y + local.y(), z + local.z());
    }
}
