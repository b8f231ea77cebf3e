package dev.colonnade.level.internal.state;

import dev.colonnade.mesh.Color;
import dev.colonnade.scene.MaterialOverride;
import dev.colonnade.scene.MaterialOverrides;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@link MaterialOverrides} as a part of a state bag, which is all that a spawn group can hold. */
public final class OverridesBag {
    private OverridesBag() {}

    public static Map<String, ?> of(MaterialOverrides overrides) {
        Map<String, Object> byName = new LinkedHashMap<>();
        overrides.byName().forEach((name, override) -> byName.put(name, fieldsOf(override)));
        return Map.of("byName", byName);
    }

    private static Map<String, ?> fieldsOf(MaterialOverride override) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("color", fieldsOf(override.color()));
        fields.put("emissive", fieldsOf(override.emissive()));
        fields.put("metallic", override.metallic());
        fields.put("roughness", override.roughness());
        fields.put("alpha", override.alpha());
        return fields;
    }

    private static @Nullable Map<String, Float> fieldsOf(@Nullable Color color) {
        return color == null ? null : Map.of("r", color.r(), "g", color.g(), "b", color.b());
    }
}
