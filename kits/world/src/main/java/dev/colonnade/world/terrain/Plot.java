package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;
import java.util.List;

/** A part of the world as seen from above, in absolute metres. */
public sealed interface Plot {
    /** How far inside its outline a point lies. It is negative outside. */
    double depthAt(double x, double z);

    Rectangle bounds();

    record Rectangle(float minX, float minZ, float maxX, float maxZ) implements Plot {
        public Rectangle {
            Limit.COORDINATE.check("minX", minX);
            Limit.COORDINATE.check("minZ", minZ);
            new Limit(minX, Limit.COORDINATE.max()).check("maxX", maxX);
            new Limit(minZ, Limit.COORDINATE.max()).check("maxZ", maxZ);
        }

        public static Rectangle around(float x, float z, float width, float depth) {
            return new Rectangle(x - width / 2, z - depth / 2, x + width / 2, z + depth / 2);
        }

        public float width() {
            return maxX - minX;
        }

        public float depth() {
            return maxZ - minZ;
        }

        /** Edges included. */
        public boolean contains(double x, double z) {
            return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
        }

        @Override
        public double depthAt(double x, double z) {
            double outX = Math.max(minX - x, x - maxX);
            double outZ = Math.max(minZ - z, z - maxZ);
            return outX > 0 && outZ > 0 ? -Math.sqrt(outX * outX + outZ * outZ) : -Math.max(outX, outZ);
        }

        @Override
        public Rectangle bounds() {
            return this;
        }
    }

    record Circle(float x, float z, float radius) implements Plot {
        public Circle {
            TerrainLimits.PLACE.check("x", x);
            TerrainLimits.PLACE.check("z", z);
            TerrainLimits.EXTENT.check("radius", radius);
        }

        @Override
        public double depthAt(double atX, double atZ) {
            return radius - Math.sqrt((atX - x) * (atX - x) + (atZ - z) * (atZ - z));
        }

        @Override
        public Rectangle bounds() {
            return Rectangle.around(x, z, 2 * radius, 2 * radius);
        }
    }

    record Corner(float x, float z) {
        public Corner {
            TerrainLimits.PLACE.check("x", x);
            TerrainLimits.PLACE.check("z", z);
        }
    }

    /** Its corners may run either way round. Where it crosses itself, what it encloses twice is outside. */
    record Polygon(List<Corner> corners) implements Plot {
        public Polygon {
            corners = List.copyOf(corners);
            new Limit(3, TerrainLimits.MAX_CORNERS).check("corners", corners.size());
        }

        @Override
        public double depthAt(double x, double z) {
            double nearest = Double.POSITIVE_INFINITY;
            boolean isInside = false;
            Corner from = corners.getLast();
            for (int i = 0; i < corners.size(); i++) {
                Corner to = corners.get(i);
                double alongX = to.x - from.x;
                double alongZ = to.z - from.z;
                double offX = x - from.x;
                double offZ = z - from.z;
                double squared = Math.max(alongX * alongX + alongZ * alongZ, Double.MIN_NORMAL);
                double share = Math.clamp((offX * alongX + offZ * alongZ) / squared, 0, 1);
                double awayX = offX - share * alongX;
                double awayZ = offZ - share * alongZ;
                nearest = Math.min(nearest, awayX * awayX + awayZ * awayZ);
                isInside ^= (from.z > z) != (to.z > z) && offX < alongX * offZ / alongZ;
                from = to;
            }
            return isInside ? Math.sqrt(nearest) : -Math.sqrt(nearest);
        }

        @Override
        public Rectangle bounds() {
            var xs = corners.stream().mapToDouble(Corner::x).summaryStatistics();
            var zs = corners.stream().mapToDouble(Corner::z).summaryStatistics();
            return new Rectangle((float) xs.getMin(), (float) zs.getMin(), (float) xs.getMax(), (float) zs.getMax());
        }
    }
}
