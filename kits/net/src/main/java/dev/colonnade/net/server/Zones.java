package dev.colonnade.net.server;

import dev.colonnade.yaml.Spelling;
import java.util.List;

/** A server's zones, of which new players start in the first. */
record Zones(List<Zone> all) {
    Zone named(String name) {
        List<String> names = all.stream().map(zone -> zone.simulation().name()).toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException(
                    "The server has no zone '" + name + "'. " + Spelling.advice(name, names));
        }
        return all.get(names.indexOf(name));
    }
}
