package dev.colonnade.gameplay.hud;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Texture;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a {@link WidgetRecipe} builds with. Its suppliers are for {@link Widget#onUpdate}, and make no garbage while nothing changes. */
public final class HudContext {
    private final Hud hud;
    private final Supplier<Json> item;

    HudContext(Hud hud, Supplier<Json> item) {
        this.hud = hud;
        this.item = item;
    }

    public Engine engine() {
        return hud.engine;
    }

    public Hud hud() {
        return hud;
    }

    public Ui ui() {
        return hud.ui();
    }

    /**
     * One of the objects that the HUD was made with.
     *
     * @throws IllegalArgumentException if none is of that class
     */
    public <T> T service(Class<T> type) {
        return hud.services.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The HUD was given no " + type.getSimpleName()));
    }

    /** {@link Json#NULL} while there is no such value. */
    public Supplier<Json> value(ValuePath path) {
        return hud.sources.of(path, item);
    }

    /** What a function makes of the value. It is called again only when that changes, and not while it is absent. */
    public <T> Supplier<T> value(ValuePath path, T whileAbsent, Function<Json, T> function) {
        return Sources.cached(value(path), value -> value.value() == null ? whileAbsent : function.apply(value));
    }

    /** The value as a number: 1 for true, the size of a list or map, and 0 for what is absent or text. */
    public DoubleSupplier number(ValuePath path) {
        Supplier<Json> value = value(path);
        return () -> Format.number(value.get().value());
    }

    /** Keeps a row in a panel for each of the first 1,000 items of a list. Those of a map have a {@code key} and a {@code value}. */
    public void bindRows(Panel panel, ValuePath items, WidgetRecipe row) {
        panel.onUpdate(new BoundRows(this, panel, items, row));
    }

    /** The text, translated and filled in. */
    public Supplier<String> text(TextTemplate template) {
        return new FilledText(template, this);
    }

    public BooleanSupplier condition(PathCondition condition) {
        return Sources.cached(value(condition.path()), value -> condition.holdsFor(value.value()))::get;
    }

    /** Reports an input action that the game does not have when the next frame starts. Code may declare it until then. */
    public void expectInput(Located action) {
        engine().execute(() -> {
            List<String> known = engine().input().config().actions().stream()
                    .map(one -> one.name())
                    .toList();
            if (!known.contains(action.value())) {
                hud.sources.report(
                        action.source(),
                        "unknown input action '" + action.value() + "'. " + Spelling.advice(action.value(), known));
            }
        });
    }

    /** Runs the script as {@link ScriptRunner#run(Script)} does. */
    public Runnable action(Script script) {
        return () -> hud.scripts.run(script);
    }

    /** An image file, by its path from the asset root, which is kept until the engine closes. Null, with a warning, if it cannot be read. */
    public @Nullable Texture texture(Located path) {
        try {
            return hud.assets.texture(path.value());
        } catch (AssetException e) {
            hud.sources.report(path.source(), "the widget goes without its image: " + e.getMessage());
            return null;
        }
    }

    HudContext withItem(Supplier<Json> rowItem) {
        return new HudContext(hud, rowItem);
    }
}
