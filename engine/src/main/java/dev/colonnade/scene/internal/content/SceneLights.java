package dev.colonnade.scene.internal.content;

import dev.colonnade.render.Light;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A scene's lights in their order, and where the named ones are in that, so that replacing one takes no search. */
final class SceneLights {
    private final List<Light> lights = new ArrayList<>();
    private final List<Light> view = Collections.unmodifiableList(lights);
    private final Map<String, Integer> places = new HashMap<>();

    List<Light> view() {
        return view;
    }

    void add(Light light) {
        lights.add(Objects.requireNonNull(light, "light"));
    }

    void set(String name, Light light) {
        Integer place = places.get(name);
        if (place == null) {
            add(light);
            places.put(name, lights.size() - 1);
        } else {
            lights.set(place, Objects.requireNonNull(light, "light"));
        }
    }

    boolean remove(Light light) {
        return removeAt(lights.indexOf(light));
    }

    boolean remove(String name) {
        return removeAt(places.getOrDefault(name, -1));
    }

    private boolean removeAt(int gone) {
        if (gone < 0) {
            return false;
        }
        lights.remove(gone);
        places.values().removeIf(place -> place == gone);
        places.replaceAll((_, place) -> place > gone ? place - 1 : place);
        return true;
    }
}
