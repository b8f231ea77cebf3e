package dev.colonnade.world.internal.foliage.view;

import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Makes a mesh's levels of detail from the distances between which each of its parts is drawn. */
final class Tiers {
    private record Span(float from, float to, float castsTo, List<Mesh.Part> parts) {}

    private final List<Span> spans = new ArrayList<>();

    /** The parts cast their shadows up to {@code castsTo}. */
    Tiers draw(float from, float to, float castsTo, List<Mesh.Part> parts) {
        if (to > from) {
            spans.add(new Span(from, to, Math.clamp(castsTo, from, to), parts));
        }
        return this;
    }

    /** It ends in nothing. */
    Mesh mesh() {
        Mesh mesh = Mesh.of(partsFrom(0));
        Set<Float> limits = new TreeSet<>();
        spans.forEach(span -> limits.addAll(List.of(span.from, span.castsTo, span.to)));
        limits.remove(0f);
        for (float limit : limits) {
            mesh = mesh.beyond(limit, Mesh.of(partsFrom(limit)));
        }
        return mesh;
    }

    private List<Mesh.Part> partsFrom(float metres) {
        return spans.stream()
                .filter(span -> span.from <= metres && metres < span.to)
                .flatMap(span -> span.parts.stream()
                        .map(part -> metres < span.castsTo
                                ? part
                                : new Mesh.Part(part.geometry(), part.material().withCastsShadows(false))))
                .toList();
    }
}
