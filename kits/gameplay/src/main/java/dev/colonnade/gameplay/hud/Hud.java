package dev.colonnade.gameplay.hud;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A game's widgets on a {@link Ui}, which follow its state. It belongs to the engine's thread. */
public interface Hud {

    /** What code builds widgets with, as a type's recipe does. */
    HudContext context();

    /** The toolkit, which has the notices, the dialogs and the theme. */
    Ui ui();

    /**
     * The widget with an ID, at any depth.
     *
     * @throws IllegalArgumentException if no widget has that ID
     */
    Widget widget(String id);

    /**
     * The same, as its own class.
     *
     * @throws IllegalArgumentException if no widget has that ID, or it is of another class
     */
    <W extends Widget> W widget(String id, Class<W> type);

    /**
     * Gives paths a value of the game's own: text, a flag, a number, or a list or map of such. It is asked in each frame in which it
     * is in sight. A list or map that has changed must be another object.
     *
     * @throws IllegalArgumentException if the name is no {@linkplain ValuePath path}, or starts as the built-in ones do
     */
    void define(String name, Supplier<?> source);

    /** Like {@link #define}, with no boxing. */
    void defineNumber(String name, DoubleSupplier source);

    /** Closes all menus and dialogs, and of the declared top-level widgets shows only these. An ID inside one shows that part too. */
    void showOnly(List<String> ids);

    /** Sets whose entity {@code player} paths read, by the input router's number. It starts as 0. */
    void setPlayer(int index);

    /** Has {@code player} paths read the entity that this gives, or none for {@link Entities#NONE}, as on a client. */
    void follow(LongSupplier entity);

    /** That player's entity, or {@link Entities#NONE}. */
    long player();
}
