package dev.colonnade.world.internal.sky.state;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.sky.SkyBody;
import dev.colonnade.world.sky.SkyConfig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The bodies in the sky, with the sun first and the moon second. */
public record Hung(List<Entry> entries) {
    /**
     * One body.
     *
     * @param first what a reset goes back to
     * @param look its colour times its intensity, then its size and its visibility
     */
    public record Entry(SkyBody body, SkyBody first, Fade look) {
        static Entry of(SkyBody body) {
            return new Entry(body, body, Fade.at(numbers(body)));
        }

        Entry towards(SkyBody next, double now, float seconds) {
            return new Entry(next, first, look.towards(numbers(next), now, seconds));
        }

        private static List<Float> numbers(SkyBody body) {
            Color color = body.color();
            float by = body.intensity();
            return List.of(color.r() * by, color.g() * by, color.b() * by, body.size(), body.visible() ? 1f : 0f);
        }
    }

    static Hung of(SkyConfig config) {
        Map<String, Entry> byName = new LinkedHashMap<>();
        Stream.concat(Stream.of(SkyBody.SUN, SkyBody.MOON), config.bodies().stream())
                .forEach(body -> byName.put(body.name(), Entry.of(body)));
        return new Hung(List.copyOf(byName.values()));
    }

    public Entry sun() {
        return entries.get(0);
    }

    public Entry moon() {
        return entries.get(1);
    }

    int indexOf(String name) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).body().name().equals(name)) {
                return i;
            }
        }
        return -1;
    }
}
