package dev.colonnade.bindings;

import dev.colonnade.asset.Asset;
import dev.colonnade.input.Action;
import dev.colonnade.input.Binding;
import dev.colonnade.input.InputConfig;
import dev.colonnade.input.InputContext;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.Source;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import dev.colonnade.yaml.internal.FormatVersion;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads a bindings file into a configuration that a given router will take. It changes nothing. */
final class ConfigReader {
    record Result(InputConfig config, boolean hadOldShape) {}

    private enum Kind {
        TRIGGER,
        TOGGLE,
        VALUE,
        DELTA
    }

    // Stand-ins for what has an error. They suit every kind and option, so that the rest of the entry is still checked.
    private static final String ANY_ACTION = "?";
    private static final Source ANY_SOURCE = new Source.Custom("?");

    private final InputRouter router;
    private final Set<String> actions = new LinkedHashSet<>();
    private final Set<String> contexts = new LinkedHashSet<>(Set.of(InputContext.DEFAULT));
    /** Where to report each thing that the router may object to. */
    private final IdentityHashMap<Object, YamlValue> places = new IdentityHashMap<>();

    private boolean hasVersion;
    private boolean hadOldShape;

    private ConfigReader(InputRouter router) {
        this.router = router;
        InputConfig current = router.config();
        current.actions().forEach(action -> actions.add(action.name()));
        current.contexts().forEach(context -> contexts.add(context.name()));
    }

    static Result read(Asset file, InputRouter router) {
        return Yaml.read(file, new ConfigReader(router)::file);
    }

    private Result file(YamlValue root) {
        if (!FormatVersion.isKnown(root, ConfigWriter.VERSION)) {
            return new Result(new InputConfig(List.of(), List.of(), List.of()), false);
        }
        YamlMap keys = root.map();
        hasVersion = keys.get(FormatVersion.KEY).isPresent();
        if (!keys.get("bindings").isPresent()) {
            keys.get("bindings").error("is required and must be a list. Write [] for none.");
        }
        InputConfig config = new InputConfig(
                each(keys.get("actions"), this::action),
                each(keys.get("contexts"), this::context),
                each(keys.get("bindings"), this::binding));
        for (InputConfig.Problem problem : router.problemsWith(config)) {
            Values.refuse(Objects.requireNonNull(places.get(problem.item())), problem.message());
        }
        return new Result(config, hadOldShape);
    }

    private static <T> List<T> each(YamlValue list, Function<YamlMap, Optional<T>> reader) {
        List<YamlValue> items = list.list();
        if (items.size() > InputConfig.MAX_ITEMS) {
            list.error("has " + items.size() + " entries, and the limit is " + InputConfig.MAX_ITEMS);
            return List.of();
        }
        return items.stream().flatMap(item -> reader.apply(item.map()).stream()).toList();
    }

    private Optional<Action> action(YamlMap keys) {
        YamlValue name = keys.get("name");
        YamlValue type = keys.get("type");
        Action.Type chosen = Values.choice(type, Action.Type.class).orElse(Action.Type.ANALOG);
        return Values.made(name, () -> new Action(name.text(), chosen)).map(action -> {
            actions.add(action.name());
            return placed(action, type);
        });
    }

    private Optional<InputContext> context(YamlMap keys) {
        YamlValue name = keys.get("name");
        YamlValue exclusive = keys.get("exclusive");
        boolean isExclusive = exclusive.flag();
        return Values.made(name, () -> new InputContext(name.text(), isExclusive))
                .map(context -> {
                    contexts.add(context.name());
                    return placed(context, exclusive);
                });
    }

    private Optional<Binding> binding(YamlMap keys) {
        boolean hasOldShape =
                !hasVersion && !keys.get("kind").isPresent() && keys.get("type").isPresent();
        hadOldShape |= hasOldShape;
        YamlValue input = keys.get("input");
        YamlValue options = keys.get("options");
        Source source = (hasOldShape ? InputReader.readOldShape(input) : InputReader.read(input)).orElse(ANY_SOURCE);
        placed(source, input);
        String action = Values.oneOf(keys.get("action"), actions, "declared by the game or under 'actions'")
                .orElse(ANY_ACTION);
        String context = contextOf(keys.get("context"));

        YamlValue kindName = keys.get(hasOldShape ? "type" : "kind");
        return Values.choice(kindName, Kind.class)
                .map(kind -> hasOldShape && kind == Kind.VALUE && isOneShot(source) ? Kind.DELTA : kind)
                .flatMap(kind -> Values.made(kindName, () -> plain(kind, action, source)))
                .map(plain -> OptionsReader.read(plain.in(context), options.map(), hasOldShape))
                .map(binding -> placed(binding, keys.get("action")));
    }

    private String contextOf(YamlValue name) {
        return name.isPresent()
                ? Values.oneOf(name, contexts, "declared by the game or under 'contexts'")
                        .orElse(InputContext.DEFAULT)
                : InputContext.DEFAULT;
    }

    private <T> T placed(T item, YamlValue place) {
        places.put(item, place);
        return item;
    }

    private static boolean isOneShot(Source source) {
        return source instanceof MouseAxis axis && axis.isOneShot();
    }

    private static Binding plain(Kind kind, String action, Source source) {
        return switch (kind) {
            case TRIGGER -> Binding.trigger(action, source);
            case TOGGLE -> Binding.toggle(action, source);
            case VALUE -> Binding.value(action, source);
            case DELTA -> Binding.delta(action, source);
        };
    }
}
