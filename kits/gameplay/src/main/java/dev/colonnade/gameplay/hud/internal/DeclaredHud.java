package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.internal.config.HudConfig;
import dev.colonnade.gameplay.hud.internal.config.WidgetConfig;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.ScriptDispatcher;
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

/** Builds the declared widgets, and gives them their values and verbs. */
public final class DeclaredHud implements Hud {
    final Engine engine;
    final ScriptDispatcher scripts;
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
    public DeclaredHud(Engine engine, Ui ui, ScriptDispatcher scripts, HudConfig plan, Object... services) {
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
                .flatMap(widget -> DeclaredRecipe.of(widget).paths().stream())
                .map(context::value)
                .toList();
        engine.execute(() -> sources.reports = true);
        if (!values.isEmpty()) {
            engine.onEveryFrame(_ -> tryOnce(values));
        }
    }

    @Override
    public HudContext context() {
        return new BoundContext(this, () -> Json.NULL);
    }

    @Override
    public Ui ui() {
        return ui;
    }

    @Override
    public Widget widget(String id) {
        return ui.find(id).orElseThrow(() -> {
            List<String> valid =
                    ui.widgets().map(Widget::id).filter(name -> !name.isEmpty()).toList();
            return new IllegalArgumentException("Unknown widget '" + id + "'. " + Spelling.advice(id, valid));
        });
    }

    @Override
    public <W extends Widget> W widget(String id, Class<W> type) {
        Widget found = widget(id);
        if (!type.isInstance(found)) {
            throw new IllegalArgumentException("The widget '%s' is a %s, not a %s"
                    .formatted(id, found.getClass().getSimpleName(), type.getSimpleName()));
        }
        return type.cast(found);
    }

    @Override
    public void define(String name, Supplier<?> source) {
        sources.define(name, Sources.cached(source, Json::of));
    }

    @Override
    public void defineNumber(String name, DoubleSupplier source) {
        sources.define(name, Sources.ofNumber(source));
    }

    @Override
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

    @Override
    public void setPlayer(int index) {
        player.index = index;
        player.given = null;
    }

    @Override
    public void follow(LongSupplier entity) {
        player.given = entity;
    }

    @Override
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
                    modal.withClosedBy(Stream.concat(modal.closedBy().stream(), hotkeys.stream())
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
