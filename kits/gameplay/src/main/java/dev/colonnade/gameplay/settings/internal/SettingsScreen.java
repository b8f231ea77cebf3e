package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.internal.SourceNames;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.ScrollList;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.UiCommand;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.level.config.Located;
import dev.colonnade.overlay.TextStyle;
import dev.colonnade.yaml.YamlEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The widget type {@code settings}: a tab for each page, that page's rows, and buttons to reset it and to go back. */
public final class SettingsScreen extends Panel {
    public static final WidgetPack PACK = WidgetPack.named("settings").with("settings", SettingsScreen::read);

    private static final int CELLS = 2;

    private final Ui ui;
    private final PlayerSettings settings;
    private final Map<String, String> actionNames;
    private final List<String> hiddenActions;
    private final Panel tabs = Panel.row();
    private final Panel columnHeads = Panel.row();
    private final ScrollList rows = new ScrollList();
    private final Label note = new Label("").fontStyle(FontStyle.SMALL);
    private final List<KeyCell> cells = new ArrayList<>();
    private final Supplier<String> keyHint;
    private final Supplier<String> padHint;
    private final Supplier<String> tabHint;
    private String page = "";
    private int seenRevision = -1;

    private SettingsScreen(
            HudContext context, TextTemplate title, Map<String, String> actionNames, List<String> hiddenActions) {
        super(false);
        this.actionNames = actionNames;
        this.hiddenActions = hiddenActions;
        ui = context.ui();
        settings = context.service(PlayerSettings.class);
        keyHint = ui.translated("Enter changes a binding, and Delete clears it");
        padHint = ui.translated("A changes a binding, and X clears it");
        tabHint = ui.translated("LB and RB change the page");
        Widget heading = new Label("")
                .fontStyle(FontStyle.HEADING)
                .bindText(context.text(title))
                .grow();
        Panel footer = Panel.row(
                note.grow(),
                button("Reset page", this::confirmReset).id("settings.reset"),
                button("Back", () -> ui.menu().orElse(this).hide()).id("settings.back"));
        columnHeads
                .gap(6)
                .justify(Align.END)
                .add(head("Keyboard and mouse"), head("Gamepad"), Panel.row().width(Size.of(8)));
        card().gap(12)
                .add(Panel.row(heading, tabs), columnHeads, rows.grow(), footer)
                .size(860, 540)
                .onUpdate(this::follow);
    }

    private static WidgetRecipe read(WidgetKeys keys) {
        TextTemplate title = keys.get("title").isPresent() ? keys.text("title") : TextTemplate.of("Settings");
        Map<String, String> names = keys.get("actionNames").entries().stream()
                .collect(Collectors.toMap(YamlEntry::key, entry -> entry.value().text()));
        keys.get("actionNames").entries().stream()
                .map(entry -> Texts.line(entry.value().text(), "the settings of keys", entry.position()))
                .forEach(keys::addLine);
        List<Located> hidden =
                keys.get("hiddenActions").list().stream().map(Located::read).toList();
        List<Located> named = keys.get("actionNames").entries().stream()
                .filter(entry -> !entry.key().isBlank())
                .map(entry -> new Located(entry.key().replaceFirst("^-(?=\\S)", ""), entry.position()))
                .toList();
        return context -> {
            Stream.concat(named.stream(), hidden.stream()).forEach(context::expectInput);
            return new SettingsScreen(
                    context, title, names, hidden.stream().map(Located::value).toList());
        };
    }

    @Override
    protected boolean handle(UiCommand command) {
        if (command != UiCommand.PAGE_UP && command != UiCommand.PAGE_DOWN) {
            return super.handle(command);
        }
        List<String> pages = settings.pages();
        int next = Math.floorMod(pages.indexOf(page) + (command == UiCommand.PAGE_UP ? -1 : 1), pages.size());
        open(pages.get(next));
        ui.focus(tabs.children().get(next));
        return true;
    }

    private void follow() {
        if (seenRevision != settings.revision()) {
            seenRevision = settings.revision();
            tabs.clear();
            settings.pages()
                    .forEach(name -> tabs.add(button(name, () -> open(name)).id("settings.page." + name)));
            open(page.isEmpty() ? settings.pages().getFirst() : page);
        }
        String conflict = "";
        for (int i = 0; i < cells.size(); i++) {
            KeyCell cell = cells.get(i);
            conflict =
                    !cell.conflict().isEmpty() && (conflict.isEmpty() || cell.isFocused()) ? cell.conflict() : conflict;
        }
        String hint =
                !cells.isEmpty() ? (ui.usesGamepad() ? padHint : keyHint).get() : ui.usesGamepad() ? tabHint.get() : "";
        note.color(conflict.isEmpty() ? UiColor.Role.MUTED : UiColor.Role.DANGER)
                .setText(conflict.isEmpty() ? hint : conflict);
    }

    private void open(String name) {
        page = name;
        for (Widget tab : tabs.children()) {
            ((Button) tab).setSelected(tab.id().equals("settings.page." + name));
        }
        rows.clear();
        cells.clear();
        settings.on(name).forEach(entry -> rows.add(entry.setting().row(ui, value -> settings.choose(entry, value))));
        if (name.equals(Settings.KEYS)) {
            settings.keys.rows().stream()
                    .filter(row -> !hiddenActions.contains(row.action()))
                    .forEach(row -> rows.add(keyRow(row)));
        }
        columnHeads.setShown(!cells.isEmpty());
        rows.scrollBy(-Float.MAX_VALUE);
    }

    private Panel keyRow(Keys.Row row) {
        Panel line = Panel.row(new Label("")
                        .bindText(ui.translated(Words.of(row, actionNames)))
                        .grow())
                .gap(6);
        addCells(line, row, false, CELLS);
        Optional<String> stick = settings.keys.stickOf(row).map(SourceNames::of);
        stick.ifPresent(
                name -> line.add(button(name, () -> {}).setEnabled(false).width(Size.of(KeyCell.WIDTH))));
        addCells(line, row, true, stick.isPresent() ? CELLS - 1 : CELLS);
        return line;
    }

    private void addCells(Panel line, Keys.Row row, boolean gamepad, int count) {
        for (int i = 0; i < count; i++) {
            cells.add(new KeyCell(
                    ui,
                    settings.keys,
                    new Keys.Cell(row, gamepad, i),
                    other -> ui.translate(Words.of(other, actionNames))));
            line.add(cells.getLast());
        }
    }

    private void confirmReset() {
        Panel question = Panel.column(new Label(ui.translate("Put this page back to its defaults?")))
                .card()
                .gap(16);
        Runnable reset = () -> {
            settings.reset(page);
            question.hide();
        };
        question.add(Panel.row(
                new Button(ui.translate("Cancel"), question::hide).grow(),
                new Button(ui.translate("Reset"), reset)
                        .id("settings.confirmReset")
                        .grow()));
        ui.popUp(question, Modal.MENU, () -> {});
    }

    private Widget button(String text, Runnable action) {
        return new Button("", action).bindText(ui.translated(text));
    }

    private Widget head(String text) {
        return new Label("")
                .fontStyle(FontStyle.SMALL.withAlign(TextStyle.Align.CENTER))
                .color(UiColor.Role.MUTED)
                .bindText(ui.translated(text))
                .width(Size.of(CELLS * KeyCell.WIDTH + 6));
    }
}
