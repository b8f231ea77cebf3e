package dev.colonnade.world.internal.weather.view;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * The shape of a forked stroke that ends at the origin. Each point of a channel is two vertices, which a shader moves apart: the normal
 * is the channel's direction, u the side and v the width.
 */
final class Bolt {
    static final float HEIGHT = 380;

    private static final int TRUNK_HALVINGS = 6;

    private final GameRandom random;
    private final List<Vector3f> points = new ArrayList<>();
    private final List<Vector3f> directions = new ArrayList<>();
    private final List<Float> widths = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    private Bolt(long seed) {
        random = new GameRandom(seed);
    }

    static Geometry of(long seed) {
        Bolt bolt = new Bolt(seed);
        bolt.channel(bolt.scatter(0.2f * HEIGHT).setComponent(1, HEIGHT), new Vector3f(), 1, TRUNK_HALVINGS);
        return bolt.geometry();
    }

    private void channel(Vector3f from, Vector3f to, float width, int halvings) {
        List<Vector3f> path = new ArrayList<>(List.of(from));
        jag(from, to, halvings, path);
        Vector3f direction = to.sub(from, new Vector3f());
        float length = direction.length();
        for (int i = 0; i < path.size(); i++) {
            if (i > 0) {
                int last = 2 * points.size() - 2;
                IntStream.of(0, 1, 2, 2, 1, 3).forEach(corner -> indices.add(last + corner));
            }
            float along = i / (path.size() - 1f);
            points.add(path.get(i));
            directions.add(direction.div(length, new Vector3f()));
            // The trunk comes out of the cloud, and a fork dies away.
            widths.add(width * (halvings == TRUNK_HALVINGS ? Math.min(1, 5 * along) : 1 - 0.85f * along));
        }
        for (int fork = halvings - 1; halvings > 4 && fork > 0; fork--) {
            Vector3f start = path.get(random.wholeBetween(path.size() / 6, 2 * path.size() / 3));
            Vector3f end = scatter(0.3f * length).setComponent(1, -random.between(0.15f, 0.3f) * length);
            channel(start, end.add(start), (halvings == TRUNK_HALVINGS ? 0.6f : 0.5f) * width, halvings - 1 - fork % 2);
        }
    }

    /** Adds the points after the first. */
    private void jag(Vector3f from, Vector3f to, int halvings, List<Vector3f> path) {
        if (halvings == 0) {
            path.add(to);
        } else {
            Vector3f middle = scatter(0.2f * from.distance(to))
                    .add(from.add(to, new Vector3f()).div(2));
            jag(from, middle, halvings - 1, path);
            jag(middle, to, halvings - 1, path);
        }
    }

    private Vector3f scatter(float metres) {
        return new Vector3f(random.between(-metres, metres), 0, random.between(-metres, metres));
    }

    private Geometry geometry() {
        int vertices = 2 * points.size();
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices);
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices);
        FloatBuffer uvs = FloatBuffer.allocate(2 * vertices);
        for (int vertex = 0; vertex < vertices; vertex++) {
            Vector3f point = points.get(vertex / 2);
            Vector3f direction = directions.get(vertex / 2);
            positions.put(point.x).put(point.y).put(point.z);
            normals.put(direction.x).put(direction.y).put(direction.z);
            uvs.put(vertex % 2 == 0 ? -1 : 1).put(widths.get(vertex / 2));
        }
        return new Geometry(
                positions.array(), normals.array(), uvs.array(), indices.build().toArray());
    }
}
