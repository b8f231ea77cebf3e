package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Texture;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A HUD as its recipes see it, with the item of the row that is being built. */
public final class BoundContext implements HudContext {
    private final DeclaredHud hud;
    private final Supplier<Json> item;

    BoundContext(DeclaredHud hud, Supplier<Json> item) {
        this.hud = hud;
        this.item = item;
    }

    @Override
    public Engine engine() {
        return hud.engine;
    }

    @Override
    public DeclaredHud hud() {
        return hud;
    }

    @Override
    public Ui ui() {
        return hud.ui();
    }

    @Override
    public <T> T service(Class<T> type) {
        return Stream.concat(Stream.of(hud), hud.services.stream())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The HUD was given no " + type.getSimpleName()));
    }

    @Override
    public Supplier<Json> value(ValuePath path) {
        return hud.sources.of(path, item);
    }

    @Override
    public <T> Supplier<T> value(ValuePath path, T whileAbsent, Function<Json, T> function) {
        return Sources.cached(value(path), value -> value.value() == null ? whileAbsent : function.apply(value));
    }

    @Override
    public DoubleSupplier number(ValuePath path) {
        Supplier<Json> value = value(path);
        return () -> Format.number(value.get().value());
    }

    @Override
    public void bindRows(Panel panel, ValuePath items, WidgetRecipe row) {
        panel.onUpdate(new BoundRows(this, panel, items, row));
    }

    @Override
    public Supplier<String> text(TextTemplate template) {
        return new FilledText(template, this);
    }

    @Override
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

    @Override
    public Runnable action(Script script) {
        return () -> hud.scripts.run(script);
    }

    @Override
    public @Nullable Texture texture(Located path) {
        try {
            return hud.assets.texture(path.value());
        } catch (AssetException e) {
            hud.sources.report(path.source(), "the widget goes without its image: " + e.getMessage());
            return null;
        }
    }

    BoundContext withItem(Supplier<Json> rowItem) {
        return new BoundContext(hud, rowItem);
    }
}
