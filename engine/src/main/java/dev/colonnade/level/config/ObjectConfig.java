package dev.colonnade.level.config;

import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One of a level's {@code objects}: an entity that needs no marker.
 *
 * @param definition with the object's name as its ID
 */
public record ObjectConfig(EntityDefinition definition, Place place) {
    static Map<String, ObjectConfig> readAll(YamlValue section, Values values) {
        Map<String, ObjectConfig> objects = new LinkedHashMap<>();
        for (YamlEntry entry : section.entries()) {
            EntityDefinition definition = EntityDefinition.read(entry.value(), values);
            Place place = Place.read(entry.value().map(), values);
            if (entry.key().isBlank()) {
                entry.value().error("has a blank name");
            } else {
                objects.put(
                        entry.key(),
                        new ObjectConfig(definition.withId(new Located(entry.key(), entry.position())), place));
            }
        }
        return objects;
    }
}
