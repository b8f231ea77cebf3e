package dev.colonnade.gameplay.hud;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.Source;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a game's widgets on a {@link Ui}, keeps them in step with its state, and carries out their verbs. It belongs to the engine's thread. */
public final class Hud {
    final Engine engine;
    final ScriptRunner scripts;
    final List<Object> services;
    final Sources sources;
    final AssetScope assets;
    private final Ui ui;
    private final LocalPlayer player;
    private final List<Widget> declared = new ArrayList<>();
    private final Map<String, Widget> pauseMenusByHotkey = new LinkedHashMap<>();
    private @Nullable Simulation triedIn;
    private long triedFor;

    /**
     * Builds the plan's widgets.
     *
     * @param services what widget types get from {@link HudContext#service}
     */
    public Hud(Engine engine, Ui ui, ScriptRunner scripts, HudConfig plan, Object... services) {
        this.engine = engine;
        this.ui = ui;
        this.scripts = scripts;
        this.services = List.of(services);
        player = new LocalPlayer(engine);
        sources = new Sources(engine, ui, player);
        assets = engine.assets().openScope();
        engine.onTeardown(assets::close);
        ui.setTheme(plan.theme());
        defineInteraction();
        HudContext context = context();
        plan.widgets().forEach(widget -> build(widget, context));

        scripts.on(Verb.NOTIFY, action -> ui.notify(noticeOf(action)));
        scripts.on(Verb.SHOW_WIDGET, action -> widget(action.name()).show());
        scripts.on(Verb.HIDE_WIDGET, action -> widget(action.name()).hide());
        scripts.on(
                Verb.TOGGLE_WIDGET,
                action -> widget(action.name()).setShown(!widget(action.name()).isShown()));

        List<Supplier<Json>> values = plan.widgets().stream()
                .flatMap(widget -> widget.paths().stream())
                .map(context::value)
                .toList();
        engine.execute(() -> sources.reports = true);
        if (!values.isEmpty()) {
            engine.onEveryFrame(_ -> tryOnce(values));
        }
    }

    /** What code builds widgets with, as a type's recipe does. */
    public HudContext context() {
        return new HudContext(this, () -> Json.NULL);
    }

    /** The toolkit, which has the notices, the dialogs and the theme. */
    public Ui ui() {
        return ui;
    }

    /**
     * The widget with an ID, at any depth.
     *
     * @throws IllegalArgumentException if no widget has that ID
     */
    public Widget widget(String id) {
        return ui.find(id).orElseThrow(() -> {
            List<String> valid =
                    ui.widgets().map(Widget::id).filter(name -> !name.isEmpty()).toList();
            return new IllegalArgumentException("Unknown widget '" + id + "'. " + Spelling.advice(id, valid));
        });
    }

    /**
     * The same, as its own class.
     *
     * @throws IllegalArgumentException if no widget has that ID, or it is of another class
     */
    public <W extends Widget> W widget(String id, Class<W> type) {
        Widget found = widget(id);
        if (!type.isInstance(found)) {
            throw new IllegalArgumentException("The widget '%s' is a %s, not a %s"
                    .formatted(id, found.getClass().getSimpleName(), type.getSimpleName()));
        }
        return type.cast(found);
    }

    /**
     * Gives paths a value of the game's own: text, a flag, a number, or a list or map of such. It is asked in each frame in which it
     * is in sight. A list or map that has changed must be another object.
     *
     * @throws IllegalArgumentException if the name is no {@linkplain ValuePath path}, or starts as the built-in ones do
     */
    public void define(String name, Supplier<?> source) {
        sources.define(name, Sources.cached(source, Json::of));
    }

    /** Like {@link #define}, with no boxing. */
    public void defineNumber(String name, DoubleSupplier source) {
        sources.define(name, Sources.ofNumber(source));
    }

    /** Closes all menus and dialogs, and of the declared top-level widgets shows only these. An ID inside one shows that part too. */
    public void showOnly(List<String> ids) {
        List<Widget> wanted = ids.stream().map(this::widget).toList();
        ui.closeMenus();
        declared.stream().filter(widget -> !wanted.contains(widget)).forEach(Widget::hide);
        wanted.forEach(Widget::show);
    }

    /** For a menu that the player cannot close: opens the pausing menu whose hotkey this is. Returns whether there is one. */
    public boolean pauseBy(Source source) {
        Optional<String> hotkey = pauseMenusByHotkey.keySet().stream()
                .filter(action -> ui.isBound(action, source))
                .findFirst();
        hotkey.map(pauseMenusByHotkey::get).ifPresent(Widget::show);
        return hotkey.isPresent();
    }

    /** Sets whose entity {@code player} paths read, by the input router's number. It starts as 0. */
    public void setPlayer(int index) {
        player.index = index;
        player.given = null;
    }

    /** Has {@code player} paths read the entity that this gives, or none for {@link Entities#NONE}, as on a client. */
    public void follow(LongSupplier entity) {
        player.given = entity;
    }

    /** That player's entity, or {@link Entities#NONE}. */
    public long player() {
        return player.entity();
    }

    /** Reads every path in each new level and with each new player, so that a wrong one is reported before its widget is seen. */
    private void tryOnce(List<Supplier<Json>> values) {
        if (!engine.simulation().equals(triedIn) || player.entity() != triedFor) {
            triedIn = engine.simulation();
            triedFor = player.entity();
            for (Supplier<Json> value : values) {
                var _ = value.get();
            }
        }
    }

    private void defineInteraction() {
        Supplier<Supplier<String>> words =
                Sources.cached(sources.of(ValuePath.of("player.focus"), () -> Json.NULL), focus -> {
                    if (focus.get("object").value() == null) {
                        return () -> "";
                    }
                    String label = focus.get("label").asString();
                    return ui.translated(label.isEmpty() ? "Use" : label);
                });
        sources.define("interaction.prompt", Sources.cached(() -> words.get().get(), Json::of));
    }

    private void build(WidgetConfig plan, HudContext context) {
        Widget widget = plan.recipe().build(context).setShown(plan.shown());
        if (plan.id() != null) {
            widget.id(plan.id().value());
        }
        Modal modal = plan.modal();
        if (modal == null) {
            declared.add(ui.add(widget));
        } else {
            List<String> hotkeys = scripts.hotkeysOf(GameAction.of(Verb.TOGGLE_WIDGET, widget.id()));
            if (modal.pauses()) {
                Stream.concat(
                                hotkeys.stream(),
                                scripts.hotkeysOf(GameAction.of(Verb.SHOW_WIDGET, widget.id())).stream())
                        .forEach(hotkey -> pauseMenusByHotkey.putIfAbsent(hotkey, widget));
            }
            declared.add(ui.add(
                    widget,
                    modal.closedBy(Stream.concat(modal.closedBy().stream(), hotkeys.stream())
                            .toList())));
        }
    }

    private Notice noticeOf(GameAction action) {
        Notice.Type type = Stream.of(Notice.Type.values())
                .filter(one -> Spelling.of(one).equals(action.name()))
                .findFirst()
                .orElse(Notice.Type.INFO);
        return Notice.of(ui.translate(action.value())).withType(type);
    }
}
