package dev.colonnade.world.internal.sky.state;

import dev.colonnade.world.internal.sky.model.Firmament;
import dev.colonnade.world.sky.SkyBody;
import java.util.List;
import org.joml.Vector3f;

/** Follows a body's path through the day. */
final class SkyPaths {
    private SkyPaths() {}

    /** Between two waypoints the elevation changes evenly, and so does the azimuth, the shorter way round. The last leads to the first. */
    static Vector3f directionAt(List<SkyBody.Waypoint> path, double time, Vector3f result) {
        int next = 0;
        while (next < path.size() && path.get(next).time() <= time) {
            next++;
        }
        SkyBody.Waypoint from = path.get(Math.floorMod(next - 1, path.size()));
        SkyBody.Waypoint to = path.get(next % path.size());
        double start = from.time() - (next == 0 ? 1.0 : 0);
        double end = to.time() + (next == path.size() ? 1.0 : 0);
        double share = (time - start) / (end - start);
        double turn = to.azimuth() - from.azimuth();
        turn -= Math.TAU * Math.rint(turn / Math.TAU);
        return Firmament.fromBearing(
                from.azimuth() + turn * share, from.elevation() + (to.elevation() - from.elevation()) * share, result);
    }
}
