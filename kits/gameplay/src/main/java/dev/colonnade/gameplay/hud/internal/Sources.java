package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.internal.PathRoots;
import dev.colonnade.gameplay.ui.Choice;
import dev.colonnade.gameplay.ui.Slider;
import dev.colonnade.gameplay.ui.TextField;
import dev.colonnade.gameplay.ui.Toggle;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.simulation.FieldReader;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the values that paths name. Each supplier gives the same object, and makes no garbage, while its value stays the same. */
final class Sources {
    private static final System.Logger LOG = System.getLogger(Hud.class.getName());

    private final Engine engine;
    private final Ui ui;
    private final LocalPlayer player;
    private final Map<String, Supplier<Json>> defined = new LinkedHashMap<>();
    private final Set<String> reported = new HashSet<>();
    private int definitions;
    /** Until the first frame, code may still define a name. */
    boolean reports;

    Sources(Engine engine, Ui ui, LocalPlayer player) {
        this.engine = engine;
        this.ui = ui;
        this.player = player;
    }

    void define(String name, Supplier<Json> source) {
        if (PathRoots.ALL.contains(name.split("\\.", -1)[0])) {
            throw new IllegalArgumentException(
                    "'" + name + "' cannot be defined, since it starts with one of " + PathRoots.ALL);
        }
        defined.put(ValuePath.of(name).toString(), source);
        definitions++;
    }

    Supplier<Json> of(ValuePath path, Supplier<Json> item) {
        return switch (path.steps().getFirst()) {
            case PathRoots.PLAYER -> new InState(path, 1, (_, reader) -> reader.read(player.entity()));
            case PathRoots.ENTITY ->
                new InState(
                        path,
                        2,
                        (simulation, reader) ->
                                reader.read(simulation.find(path.steps().get(1))));
            case PathRoots.RESOURCE -> new InState(path, 1, (_, reader) -> reader.readResource());
            case PathRoots.ITEM -> part(item, path, 1);
            default -> new ByName(path);
        };
    }

    /** Works a function out again only when its argument is no longer equal. */
    static <A extends @Nullable Object, R> Supplier<R> cached(Supplier<A> argument, Function<A, R> function) {
        return new Supplier<>() {
            private @Nullable A last;
            private @Nullable R result;

            @Override
            public R get() {
                A now = argument.get();
                if (result == null || !Objects.equals(now, last)) {
                    result = function.apply(now);
                }
                last = now;
                return result;
            }
        };
    }

    static Supplier<Json> ofNumber(DoubleSupplier source) {
        return new Supplier<>() {
            private double last = Double.NaN;
            private Json result = Json.NULL;

            @Override
            public Json get() {
                double now = source.getAsDouble();
                if (Double.compare(now, last) != 0) {
                    last = now;
                    result = Double.isFinite(now) ? Json.of(now) : Json.NULL;
                }
                return result;
            }
        };
    }

    void report(SourcePosition where, String message) {
        if (reported.add(where + message)) {
            LOG.log(System.Logger.Level.WARNING, where + ": " + message);
        }
    }

    private void reportStep(ValuePath path, String step, Collection<String> valid) {
        report(path.source(), "the path '%s' finds no '%s'. %s".formatted(path, step, Spelling.advice(step, valid)));
    }

    private Supplier<Json> part(Supplier<Json> whole, ValuePath path, int skipped) {
        return cached(whole, value -> {
            Json found = value;
            for (String step : after(path, skipped)) {
                if (found.value() instanceof List && step.matches("\\d{1,9}")) {
                    found = found.get(Integer.parseInt(step));
                    continue;
                }
                Set<String> valid = found.value() instanceof Map ? found.asMap().keySet() : Set.of();
                if (found.value() != null && !valid.contains(step)) {
                    reportStep(path, step, valid);
                }
                found = found.get(step);
            }
            return found;
        });
    }

    /** A value of the bound simulation. */
    private final class InState implements Supplier<Json> {
        private final ValuePath path;
        private final int skipped;
        private final BiFunction<Simulation, FieldReader, Json> read;
        private @Nullable Simulation known;
        private @Nullable FieldReader reader;
        private FieldReader.@Nullable Mistake seen;

        InState(ValuePath path, int skipped, BiFunction<Simulation, FieldReader, Json> read) {
            this.path = path;
            this.skipped = skipped;
            this.read = read;
        }

        @Override
        public Json get() {
            Simulation simulation = engine.simulation();
            if (reader == null || !simulation.equals(known)) {
                known = simulation;
                reader = simulation.fieldReader(after(path, skipped));
            }
            Json value = read.apply(simulation, reader);
            FieldReader.Mistake mistake = reader.mistake().orElse(null);
            if (mistake != null && !mistake.equals(seen)) {
                seen = mistake;
                reportStep(path, mistake.name(), mistake.valid());
            }
            return value;
        }
    }

    /** A value that code defines, or a widget's. */
    private final class ByName implements Supplier<Json> {
        private final ValuePath path;
        private @Nullable Supplier<Json> source;
        private int seenDefinitions = -1;

        ByName(ValuePath path) {
            this.path = path;
        }

        @Override
        public Json get() {
            if (seenDefinitions != definitions) {
                source = path.steps().getFirst().equals(PathRoots.WIDGET) ? ofWidget() : ofDefined();
                seenDefinitions = reports ? definitions : -1;
            }
            return source == null ? Json.NULL : source.get();
        }

        private @Nullable Supplier<Json> ofDefined() {
            for (int length = path.steps().size(); length > 0; length--) {
                Supplier<Json> found = defined.get(String.join(".", path.steps().subList(0, length)));
                if (found != null) {
                    return part(found, path, length);
                }
            }
            if (reports) {
                String rest = String.join(".", after(path, 1));
                Stream<String> rooted = PathRoots.ALL.stream().map(root -> root + "." + rest);
                List<String> valid =
                        Stream.concat(defined.keySet().stream(), rooted).toList();
                report(
                        path.source(),
                        "no value is named '%s'. %s".formatted(path, Spelling.advice(path.toString(), valid)));
            }
            return null;
        }

        private @Nullable Supplier<Json> ofWidget() {
            return switch (ui.find(path.steps().get(1)).orElse(null)) {
                case null -> null;
                case Slider slider -> ofNumber(slider::value);
                case Choice choice -> ofNumber(choice::index);
                case Toggle toggle -> cached(toggle::isOn, Json::of);
                case TextField field -> cached(field::value, Json::of);
                case Widget other -> cached(other::isVisible, Json::of);
            };
        }
    }

    private static List<String> after(ValuePath path, int count) {
        return path.steps().subList(count, path.steps().size());
    }
}
