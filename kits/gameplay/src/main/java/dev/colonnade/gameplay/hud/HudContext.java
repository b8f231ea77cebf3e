package dev.colonnade.gameplay.hud;

import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Texture;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a {@link WidgetRecipe} builds with. Its suppliers are for {@link Widget#onUpdate}, and make no garbage while nothing changes. */
public interface HudContext {

    Engine engine();

    Hud hud();

    Ui ui();

    /**
     * The game's {@code Languages} or {@code Settings}.
     *
     * @throws IllegalArgumentException if none is of that class
     */
    <T> T service(Class<T> type);

    /** {@link Json#NULL} while there is no such value. */
    Supplier<Json> value(ValuePath path);

    /** What a function makes of the value. It is called again only when that changes, and not while it is absent. */
    <T> Supplier<T> value(ValuePath path, T whileAbsent, Function<Json, T> function);

    /** The value as a number: 1 for true, the size of a list or map, and 0 for what is absent or text. */
    DoubleSupplier number(ValuePath path);

    /** Keeps a row in a panel for each of the first 1,000 items of a list. Those of a map have a {@code key} and a {@code value}. */
    void bindRows(Panel panel, ValuePath items, WidgetRecipe row);

    /** The text, translated and filled in.
     *
     * @throws IllegalArgumentException for a lone brace, a bad path or an unknown format
     */
    Supplier<String> text(TextTemplate template);

    /** Reports an input action that the game does not have when the next frame starts. Code may declare it until then. */
    void expectInput(Located action);

    /** Runs the script as {@link ScriptRunner#run(Script)} does. */
    Runnable action(Script script);

    /** An image file, by its path from the asset root, which is kept until the engine closes. Null, with a warning, if it cannot be read. */
    @Nullable
    Texture texture(Located path);
}
