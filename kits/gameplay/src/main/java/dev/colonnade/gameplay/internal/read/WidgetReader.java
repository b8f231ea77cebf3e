package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.hud.WidgetType;
import dev.colonnade.gameplay.hud.internal.DeclaredRecipe;
import dev.colonnade.gameplay.hud.internal.ParsedTemplate;
import dev.colonnade.gameplay.hud.internal.PathCondition;
import dev.colonnade.gameplay.hud.internal.config.WidgetConfig;
import dev.colonnade.gameplay.internal.PathRoots;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.ui.Anchor;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys that all widgets have, and the means by which a type reads its own. */
final class WidgetReader implements WidgetKeys {
    /** What all the widgets inside a top-level one share. */
    private record Tree(
            Asset file,
            Map<String, WidgetType> types,
            boolean mayLackTypes,
            List<ValuePath> paths,
            List<Consumer<Checker>> checks) {}

    private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:\\.\\d++)?) ?%");
    private static final float MAX_UNITS = 100_000;

    private final Tree tree;
    private final YamlValue value;
    private final YamlMap keys;
    private final Map<String, YamlValue> asked = new HashMap<>();
    private final boolean inRow;
    private @Nullable Modal ownModal;

    private WidgetReader(Tree tree, YamlValue value, boolean inRow) {
        this.tree = tree;
        this.value = value;
        this.inRow = inRow;
        keys = value.map();
    }

    static WidgetConfig top(YamlValue value, Asset file, Map<String, WidgetType> types, boolean mayLackTypes) {
        Tree tree = new Tree(file, types, mayLackTypes, new ArrayList<>(), new ArrayList<>());
        WidgetReader reader = new WidgetReader(tree, value, false);
        WidgetRecipe recipe = new DeclaredRecipe(reader.recipe(), tree.paths, tree.checks);
        Located id = Values.optional(reader.get("id"), Located::read);
        if (reader.ownModal != null) {
            return new WidgetConfig(id, recipe, reader.ownModal, false);
        }
        boolean follows = reader.get("visibleWhen").isPresent();
        Modal modal = reader.modal(follows);
        boolean shown = reader.get("visible").flag(modal == null || follows);
        return new WidgetConfig(id, recipe, modal, shown);
    }

    @Override
    public YamlValue get(String key) {
        // A missing key is a new value each time, and would get an error for each reading.
        return asked.computeIfAbsent(key, keys::get);
    }

    @Override
    public TextTemplate text(String key) {
        return text(get(key));
    }

    @Override
    public TextTemplate text(YamlValue text) {
        if (text.isMap()) {
            text.error("must be text. Put one that starts with a brace in quotes.");
        }
        ParsedTemplate template =
                parsed(text, text.text(""), ParsedTemplate::parse).orElse(null);
        if (template == null) {
            return TextTemplate.of("");
        }
        template.paths().forEach(path -> use(path, text));
        if (template.hasWords()) {
            addLine(Texts.line(text.text(""), "a widget", text.position()));
        }
        return new TextTemplate(text.text(""), text.position());
    }

    @Override
    public ValuePath path(String key) {
        Optional<ValuePath> path = parsed(get(key), get(key).text(), ValuePath::parse);
        path.ifPresent(found -> use(found, get(key)));
        return path.orElse(ValuePath.of("none"));
    }

    @Override
    public Script script(String key) {
        Script script = ScriptReader.script(get(key));
        check(checker -> checker.check(script));
        return script;
    }

    @Override
    public Located file(String key) {
        return new Located(Values.path(get(key), tree.file), get(key).position());
    }

    @Override
    public UiColor color(String key, UiColor otherwise) {
        if (!keys.has(key)) {
            return otherwise;
        }
        // Unquoted, a colour is a comment, which leaves the key empty.
        return get(key).text("#").startsWith("#")
                ? UiColor.of(HudReader.argb(get(key)))
                : get(key).choice(UiColor.Role.class);
    }

    @Override
    public List<WidgetRecipe> children(String key) {
        return Values.list(get(key), child -> new WidgetReader(tree, child, inRow).inner());
    }

    @Override
    public WidgetRecipe row(String key) {
        if (!get(key).isPresent()) {
            get(key).error("is required, and must be the widget to show for each item");
            return _ -> Panel.column();
        }
        return new WidgetReader(tree, get(key), true).inner();
    }

    @Override
    public Located name(String key, NameKind kind) {
        Located name = Located.read(get(key));
        check(checker -> checker.refer(kind, name));
        return name;
    }

    @Override
    public void addLine(TextLine line) {
        check(checker -> checker.check(line));
    }

    private void check(Consumer<Checker> check) {
        tree.checks.add(check);
    }

    @Override
    public void openItself(Modal menu) {
        ownModal = menu;
    }

    private WidgetRecipe inner() {
        WidgetRecipe recipe = recipe();
        if (ownModal != null) {
            get("type").error("cannot be '" + get("type").text() + "' inside another widget");
        }
        Located id = Values.optional(get("id"), Located::read);
        if (id != null && inRow) {
            get("id").error("cannot be given in a list's row, of which there are many");
        } else if (id != null) {
            check(checker -> checker.declare(NameKind.WIDGET, id));
        }
        boolean shown = get("visible").flag(true);
        return context -> {
            Widget widget = recipe.build(context).setShown(shown);
            return id == null ? widget : widget.id(id.value());
        };
    }

    private WidgetRecipe recipe() {
        WidgetRecipe own = ofType();
        List<BiConsumer<Widget, HudContext>> steps = new ArrayList<>();
        if (get("anchor").isPresent()) {
            Anchor anchor = get("anchor").choice(Anchor.class);
            YamlMap offset = get("offset").map();
            float x = Values.between(offset.get("x"), -MAX_UNITS, MAX_UNITS, 0);
            float y = Values.between(offset.get("y"), -MAX_UNITS, MAX_UNITS, 0);
            steps.add((widget, _) -> widget.anchor(anchor, x, y));
        } else if (get("offset").isPresent()) {
            get("offset").error("needs an 'anchor' to be measured from");
        }
        size("width").ifPresent(size -> steps.add((widget, _) -> widget.width(size)));
        size("height").ifPresent(size -> steps.add((widget, _) -> widget.height(size)));
        if (get("grow").flag(false)) {
            steps.add((widget, _) -> widget.grow());
        }
        Script click = script("onClick");
        if (!click.isEmpty()) {
            steps.add((widget, context) -> widget.onClick(context.action(click)));
        }
        condition("visibleWhen")
                .ifPresent(test -> steps.add((widget, context) -> widget.visibleWhen(test.in(context))));
        condition("enabledWhen")
                .ifPresent(test -> steps.add((widget, context) -> {
                    BooleanSupplier holds = test.in(context);
                    widget.onUpdate(() -> widget.setEnabled(holds.getAsBoolean()));
                }));
        return context -> {
            Widget widget = own.build(context);
            steps.forEach(step -> step.accept(widget, context));
            return widget;
        };
    }

    private WidgetRecipe ofType() {
        String name = get("type").text();
        WidgetType type = tree.types.get(name);
        if (type != null) {
            return type.read(this);
        }
        String advice = Spelling.advice(name, tree.types.keySet());
        if (tree.mayLackTypes) {
            String message =
                    "the widget type '%s' is not the kit's, so its keys are not checked. %s".formatted(name, advice);
            check(checker -> checker.warn("unknownWidgetType", get("type").position(), message));
            if (get("children").isList()) {
                children("children");
            }
        } else {
            get("type").error("cannot be '" + name + "'. " + advice);
        }
        // Which other keys are right cannot be known.
        if (value.isMap()) {
            value.entries().forEach(entry -> keys.has(entry.key()));
        }
        return _ -> Panel.column();
    }

    private @Nullable Modal modal(boolean followsState) {
        if (!get("modal").flag(false)) {
            Stream.of("pause", "closeOnCancel", "dim")
                    .map(this::get)
                    .filter(YamlValue::isPresent)
                    .forEach(key -> key.error("needs 'modal: true'"));
            return null;
        }
        return new Modal(
                get("pause").flag(false),
                get("closeOnCancel").flag(!followsState),
                get("dim").flag(true),
                List.of());
    }

    private Optional<Size> size(String key) {
        YamlValue size = get(key);
        if (!size.isPresent()) {
            return Optional.empty();
        }
        Matcher percent = PERCENT.matcher(size.text());
        if (percent.matches() && Float.parseFloat(percent.group(1)) <= 100) {
            return Optional.of(Size.share(Float.parseFloat(percent.group(1)) / 100));
        } else if (size.text().endsWith("%")) {
            size.error("must be from 0% to 100%, not " + size.text());
        }
        return Optional.of(Size.of(Values.between(size, 1, MAX_UNITS, 1)));
    }

    private Optional<PathCondition> condition(String key) {
        Optional<PathCondition> test =
                get(key).isPresent() ? parsed(get(key), get(key).text(), PathCondition::parse) : Optional.empty();
        test.ifPresent(found -> use(found.path(), get(key)));
        return test;
    }

    private void use(ValuePath path, YamlValue where) {
        if (path.steps().getFirst().equals(PathRoots.ITEM) && !inRow) {
            where.error("uses '" + path + "', but only a list's row has an item");
        }
        tree.paths.add(path);
    }

    private static <T> Optional<T> parsed(YamlValue where, String text, BiFunction<String, SourcePosition, T> parser) {
        try {
            return Optional.of(parser.apply(text, where.position()));
        } catch (IllegalArgumentException e) {
            where.error("is refused: " + e.getMessage());
            return Optional.empty();
        }
    }
}
