package dev.colonnade.mesh.source;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The shapes that a {@link MeshConfig} can name, with their parameters. */
enum Primitive {
    BOX("box", "size", "width", "height", "depth"),
    SPHERE("sphere", "diameter", "segments"),
    CAPSULE("capsule", "radius", "height", "tessellation"),
    CYLINDER("cylinder", "diameter", "diameterTop", "diameterBottom", "height", "tessellation"),
    GROUND("ground", "width", "height"),
    PLANE("plane", "size", "width", "height"),
    DISC("disc", "radius", "tessellation"),
    TORUS("torus", "diameter", "thickness", "tessellation"),
    TORUS_KNOT("torusKnot", "radius", "tube", "p", "q"),
    ICO_SPHERE("icoSphere", "radius", "subdivisions");

    private static final Set<String> COUNTS = Set.of("segments", "tessellation", "p", "q", "subdivisions");
    private static final Set<String> ENDS = Set.of("diameterTop", "diameterBottom");

    private record Params(Map<String, Float> given) {
        float length(String name, float otherwise) {
            return given.getOrDefault(name, otherwise);
        }

        float side(String name) {
            return length(name, length("size", 1));
        }

        float endRadius(String diameter) {
            return length(diameter, length("diameter", 1)) / 2;
        }

        int count(String name, int otherwise) {
            return (int) length(name, (float) otherwise);
        }
    }

    private final String spelling;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> params;

    Primitive(String spelling, String... params) {
        this.spelling = spelling;
        this.params = List.of(params);
    }

    static Primitive named(String name) {
        List<String> names = Stream.of(values()).map(shape -> shape.spelling).toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException("The mesh source '%s' is not a .glb or .gltf file, or a primitive. %s"
                    .formatted(name, Spelling.advice(name, names)));
        }
        return values()[names.indexOf(name)];
    }

    void check(String param, float value) {
        if (!params.contains(param)) {
            throw new IllegalArgumentException(
                    "A %s has no parameter '%s'. %s".formatted(spelling, param, Spelling.advice(param, params)));
        }
        boolean isCount = COUNTS.contains(param);
        boolean isTip = value == 0 && ENDS.contains(param);
        if (!((value > 0 || isTip) && Float.isFinite(value)) || (isCount && value != Math.rint(value))) {
            throw new IllegalArgumentException("A %s's %s must be a positive %s, not %s"
                    .formatted(spelling, param, isCount ? "whole number" : "length", value));
        }
    }

    Geometry build(Map<String, Float> given) {
        Params p = new Params(given);
        return switch (this) {
            case BOX -> Shapes.box(p.side("width"), p.side("height"), p.side("depth"));
            case SPHERE -> Shapes.sphere(p.length("diameter", 1) / 2, p.count("segments", 32));
            case CAPSULE ->
                Shapes.capsule(p.length("radius", 0.25f), p.length("height", 1), p.count("tessellation", 16));
            case CYLINDER ->
                Shapes.cone(
                        p.endRadius("diameterBottom"),
                        p.endRadius("diameterTop"),
                        p.length("height", 2),
                        p.count("tessellation", 24));
            case GROUND -> Shapes.ground(p.length("width", 1), p.length("height", 1));
            case PLANE -> Shapes.plane(p.side("width"), p.side("height"));
            case DISC -> Shapes.disc(p.length("radius", 0.5f), p.count("tessellation", 64));
            case TORUS ->
                Shapes.torus(p.length("diameter", 1) / 2, p.length("thickness", 0.5f) / 2, p.count("tessellation", 16));
            case TORUS_KNOT ->
                Shapes.torusKnot(p.length("radius", 2), p.length("tube", 0.5f), p.count("p", 2), p.count("q", 3));
            case ICO_SPHERE -> Shapes.icoSphere(p.length("radius", 1), p.count("subdivisions", 4));
        };
    }
}
