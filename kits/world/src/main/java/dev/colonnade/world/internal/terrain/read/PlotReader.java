package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.world.internal.MapPoint;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.stream.Stream;

/** Reads a region's outline. */
final class PlotReader {
    private PlotReader() {}

    /** From {@code size} or {@code radius} around {@code center}, or from {@code polygon}. */
    static Plot read(YamlValue region) {
        YamlMap keys = region.map();
        YamlValue radius = keys.get("radius");
        YamlValue polygon = keys.get("polygon");
        if (Stream.of(keys.get("size"), radius, polygon)
                        .filter(YamlValue::isPresent)
                        .count()
                != 1) {
            region.error("needs exactly one of 'size', 'radius' and 'polygon' in each region");
        }
        if (polygon.isPresent()) {
            if (keys.has("center")) {
                keys.get("center").error("does not go with 'polygon', whose corners are absolute");
            }
            return polygon(polygon);
        } else if (radius.isPresent()) {
            MapPoint center = MapPoint.readCenter(keys, TerrainLimits.PLACE);
            return new Plot.Circle(center.x(), center.z(), TerrainLimits.EXTENT.read(radius));
        }
        return rectangle(keys);
    }

    static Plot.Rectangle rectangle(YamlMap keys) {
        MapPoint center = MapPoint.readCenter(keys, TerrainLimits.PLACE);
        Plot.Rectangle usual =
                TerrainConfig.DEFAULTS.regions().getFirst().plot().bounds();
        float[] size = Pairs.read(keys.get("size"), TerrainLimits.EXTENT, usual.width(), usual.depth());
        return Plot.Rectangle.around(center.x(), center.z(), size[0], size[1]);
    }

    private static Plot polygon(YamlValue value) {
        List<Plot.Corner> corners =
                value.list().stream().map(PlotReader::corner).toList();
        if (corners.size() < 3 || corners.size() > TerrainLimits.MAX_CORNERS) {
            value.error("must have from 3 to " + TerrainLimits.MAX_CORNERS + " corners, not " + corners.size());
            return new Plot.Circle(0, 0, 1);
        }
        Plot polygon = new Plot.Polygon(corners);
        if (Math.min(polygon.bounds().width(), polygon.bounds().depth()) == 0) {
            value.error("encloses nothing");
            return new Plot.Circle(0, 0, 1);
        }
        return polygon;
    }

    private static Plot.Corner corner(YamlValue value) {
        MapPoint point = MapPoint.read(value, TerrainLimits.PLACE);
        return new Plot.Corner(point.x(), point.z());
    }
}
