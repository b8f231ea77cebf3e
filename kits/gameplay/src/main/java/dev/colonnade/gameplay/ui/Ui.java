package dev.colonnade.gameplay.ui;

import dev.colonnade.engine.Engine;
import dev.colonnade.input.Source;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Widgets over an engine's picture, which get the input before the game does. It works the same with no renderer, outlasts levels,
 * and belongs to the engine's thread.
 *
 * {@snippet :
 * Ui ui = new Ui(engine);
 * Panel menu = Panel.column(new Label("Paused"), new Button("Quit", engine::quit)).card();
 * ui.add(menu, Modal.MENU.withPauses(true));
 * }
 *
 * <p>Lengths are in <i>units</i>. At a {@linkplain #setScale scale} of 1, a window of any size is at least 1280 by 720 of them, and
 * exactly that in one direction.
 */
public final class Ui {
    /** Its place among the overlay's painters. */
    public static final int OVERLAY_ORDER = 100;

    final Engine engine;
    final WidgetCanvas pen = new WidgetCanvas();
    final Layers layers;
    final Pointer pointer;
    private final UiInput input;
    private final Screen screen;
    final Notices notices = new Notices();
    private final Dialogs dialogs = new Dialogs(this);
    private UnaryOperator<String> translation = UnaryOperator.identity();
    private float frameSeconds;

    public Ui(Engine engine) {
        this.engine = engine;
        layers = new Layers(engine);
        pointer = new Pointer(this, engine.window().orElse(null));
        input = new UiInput(this);
        notices.owner = this;
        screen = new Screen(engine, pen, layers, notices);
        engine.input().intercept(input);
        engine.onEveryFrame(this::update);
        engine.overlay().add(OVERLAY_ORDER, screen::paint);
    }

    /** Adds a widget over those added before it, in the middle unless it is anchored. Only the mouse can work it. */
    public <W extends Widget> W add(W widget) {
        adopt(new Layers.Layer(widget, null, null));
        return widget;
    }

    /** Adds a menu, which is open while the widget is shown. */
    public <W extends Widget> W add(W widget, Modal modal) {
        adopt(new Layers.Layer(widget, modal, null));
        return widget;
    }

    /** Opens a menu that is removed once it is hidden, for whatever reason. Then {@code onClose} runs. */
    public void popUp(Widget widget, Modal modal, Runnable onClose) {
        adopt(new Layers.Layer(widget.show(), modal, onClose));
    }

    /** Removes a top-level widget. */
    public void remove(Widget widget) {
        layers.remove(widget);
    }

    /** The first widget with an ID, at any depth, in sight or not. */
    public Optional<Widget> find(String id) {
        return widgets().filter(widget -> widget.id().equals(id)).findFirst();
    }

    /** All the widgets, from back to front. */
    public Stream<Widget> widgets() {
        return layers.all().stream().flatMap(layer -> layer.widget.tree());
    }

    /** Shows a notice, or has it wait while five are showing. Of more than 100 that wait, the oldest are dropped. */
    public void notify(Notice notice) {
        notices.post(notice);
    }

    /** Those that have a place on the screen, oldest first. */
    public List<Notice> notices() {
        return notices.showing();
    }

    /**
     * Shows a dialog, after any others. The result is the index of the choice, on the engine's thread. {@link #closeMenus} cancels
     * it, and cancelling it closes the dialog.
     */
    public CompletableFuture<Integer> ask(Dialog dialog) {
        return dialogs.ask(dialog);
    }

    /** The menu in front, if any is open. */
    public Optional<Widget> menu() {
        return Optional.ofNullable(layers.menu()).map(layer -> layer.widget);
    }

    /** Hides every menu and cancels every dialog. */
    public void closeMenus() {
        dialogs.cancelWaiting();
        layers.all().reversed().stream().filter(layer -> layer.modal != null).forEach(layer -> layer.widget.hide());
    }

    public Optional<Widget> focused() {
        return Optional.ofNullable(layers.focus());
    }

    /** Gives the focus to a widget of a menu, or to a text field, and scrolls it into view. */
    public void focus(Widget widget) {
        layers.setFocus(widget);
        Navigation.reveal(widget);
    }

    /** Whether the player needs the cursor, for a menu or a text field. */
    public boolean wantsCursor() {
        return layers.menu() != null || layers.focus() != null;
    }

    /** Whether a gamepad was used after the keyboard and the mouse. */
    public boolean usesGamepad() {
        return input.usesGamepad;
    }

    /**
     * Puts everything out of sight, as for a cinematic, or brings it back as it was. Meanwhile it takes no input and pauses nothing,
     * and notices wait. A menu or dialog that is opened meanwhile does show.
     */
    public void setConcealed(boolean concealed) {
        layers.setConcealed(concealed);
        invalidate();
    }

    /** Sets the widgets that stay in sight while the rest is {@linkplain #setConcealed concealed}, each with all that it is part of. */
    public void spare(List<Widget> widgets) {
        layers.spare(widgets);
        invalidate();
    }

    /** While false, as during a fade, no widget reacts. An open menu still keeps the input from the game. */
    public void setAcceptsInput(boolean accepts) {
        input.refuses = !accepts;
    }

    /** Turn it off for a game that cannot be paused. Menus and dialogs then leave the engine running, whatever they ask. */
    public void setMayPause(boolean may) {
        layers.setMayPause(may);
    }

    public Theme theme() {
        return pen.theme;
    }

    public void setTheme(Theme theme) {
        pen.theme = theme;
        invalidate();
    }

    public float scale() {
        return screen.scale;
    }

    /** Makes everything larger or smaller, by a factor from 0.25 to 4. */
    public void setScale(float factor) {
        if (!(factor >= 0.25f && factor <= 4)) {
            throw new IllegalArgumentException("The UI's scale must be from 0.25 to 4, not " + factor);
        }
        screen.scale = factor;
        invalidate();
    }

    /** Sets what the toolkit's own words and a game's declared texts pass through. Values and typed text never do. */
    public void setTranslation(UnaryOperator<String> function) {
        // A new object even for the same function, whose answers may have changed.
        translation = function::apply;
    }

    public String translate(String text) {
        return text.isEmpty() ? text : translation.apply(text);
    }

    /** A text's translation, which follows {@link #setTranslation} and is otherwise always the same object. */
    public Supplier<String> translated(String text) {
        return new Supplier<>() {
            private @Nullable UnaryOperator<String> used;
            private String result = text;

            @Override
            public String get() {
                if (!translation.equals(used)) {
                    used = translation;
                    result = translate(text);
                }
                return result;
            }
        };
    }

    /** Whether an input action has this key or button. A menu takes all input, so the action itself is not pressed. */
    public boolean isBound(String action, Source source) {
        return engine.input().bindings(action).stream()
                .map(binding -> binding.source() instanceof Source.OnGamepad one ? one.control() : binding.source())
                .anyMatch(source::equals);
    }

    /** The real time that this frame covers, for a widget that moves. */
    public float frameSeconds() {
        return frameSeconds;
    }

    void invalidate() {
        screen.invalidate();
    }

    /** Lays out what has changed, and returns the window coordinates for each unit. */
    float layOut() {
        return screen.layOut();
    }

    /** Brings the layout and the focus up to date. */
    void refresh() {
        layOut();
        layers.mendFocus();
        layOut();
    }

    private void adopt(Layers.Layer layer) {
        if (layer.widget.owner != null || layer.widget.parent != null) {
            throw new IllegalArgumentException("A widget can be in only one place.");
        }
        layer.widget.owner = this;
        layers.add(layer);
        invalidate();
    }

    private void update(double seconds) {
        frameSeconds = (float) seconds;
        input.update(frameSeconds);
        List<Layers.Layer> all = layers.all();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).widget.owner == this) {
                all.get(i).widget.update();
            }
        }
        // A long frame, as of a level's load, does not use a notice up unseen.
        notices.advance(layers.isConcealed() ? 0 : Math.min(frameSeconds, 0.25f));
        refresh();
    }
}
