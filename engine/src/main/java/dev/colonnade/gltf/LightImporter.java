package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Node;
import dev.colonnade.gltf.internal.Orientation;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Converts the lights of {@code KHR_lights_punctual}. */
final class LightImporter {
    static final String EXTENSION = "KHR_lights_punctual";

    /** Lux or candela for an intensity of 1: 683 lumens to the watt, and a white matte surface returns 1/pi of it. */
    private static final float PHOTOMETRIC_UNIT = (float) (683 * Math.PI);

    record Named(String name, Light light) {}

    record Cone(@Nullable Float innerConeAngle, @Nullable Float outerConeAngle) {}

    record Reference(@Nullable Integer light) {}

    record Definitions(@Nullable List<Definition> lights) {}

    static final class Definition {
        @Nullable
        String name;

        @Nullable
        String type;

        float @Nullable [] color;

        @Nullable
        Float intensity;

        @Nullable
        Float range;

        @Nullable
        Cone spot;
    }

    private final Document document;
    private final List<Definition> definitions;

    LightImporter(Document document) {
        this.document = document;
        definitions = document.extension(document.root, EXTENSION, Definitions.class, "extensions." + EXTENSION)
                .map(Definitions::lights)
                .orElse(List.of());
    }

    Optional<Named> lightOf(Node node, Matrix4fc world, String nodePlace) {
        String referrer = nodePlace + ".extensions." + EXTENSION;
        return document.extension(node, EXTENSION, Reference.class, referrer).map(reference -> {
            Definition definition = document.get(definitions, reference.light(), referrer + ".light");
            String place = "extensions." + EXTENSION + ".lights[" + reference.light() + "]";
            return new Named(requireNonNullElse(definition.name, ""), convert(definition, world, place));
        });
    }

    private Light convert(Definition light, Matrix4fc world, String place) {
        float[] rgb = document.numbers(light.color, place + ".color", 1, 1, 1);
        float intensity = document.number(light.intensity, place + ".intensity", 1) / PHOTOMETRIC_UNIT;
        float range = document.number(light.range, place + ".range", Float.POSITIVE_INFINITY);
        if (intensity < 0 || range < 0 || rgb[0] < 0 || rgb[1] < 0 || rgb[2] < 0) {
            throw document.error(place, "its intensity, range and color must not be negative");
        }
        Color color = new Color(rgb[0], rgb[1], rgb[2]);
        String type = document.required(light.type, place + ".type");
        Vector3f position = world.getTranslation(new Vector3f());
        Vector3f direction = Orientation.of(world).transform(new Vector3f(0, 0, -1));
        // Drafts of the extension wrote a range of 0 for "unlimited", and some exporters still do.
        float reach = range == 0 ? Float.POSITIVE_INFINITY : range;
        return switch (type) {
            case "directional" -> Light.directional(direction, color, intensity);
            case "point" -> Light.point(position, color, intensity, reach);
            case "spot" -> {
                // The file's angles are from the axis, and ours are whole openings.
                Cone cone = requireNonNullElse(light.spot, new Cone(null, null));
                float outer =
                        document.number(cone.outerConeAngle(), place + ".spot.outerConeAngle", (float) Math.PI / 4);
                float inner = document.number(cone.innerConeAngle(), place + ".spot.innerConeAngle", 0);
                float angle = Math.clamp(2 * outer, 0f, (float) Math.PI);
                yield Light.spot(position, direction, color, intensity, reach, angle)
                        .withInnerAngle(Math.clamp(2 * inner, 0f, angle));
            }
            default -> throw document.error(place + ".type", "'" + type + "' is not a type of light");
        };
    }
}
