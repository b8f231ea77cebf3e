package dev.colonnade.gameplay.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.item.internal.CatalogCheck;
import dev.colonnade.gameplay.item.internal.bag.LooterState;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Rect;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ItemWidgetsTest {
    @TempDir
    private Path folder;

    @AutoClose
    private Camp camp;

    private Hands hands;
    private Ui ui;

    @BeforeEach
    void open() {
        camp = new Camp(
                folder,
                """
                inventory: {bagSize: 8}
                widgets:
                  - {id: purse, type: label, text: '{count.gold} {count.club} {equipped.club}'}
                  - {id: bag, type: inventory, modal: true, columns: 4}
                  - {id: doll, type: gear, modal: true}
                hotkeys: {inventory: {do: toggleWidget, name: bag}}
                """,
                "chest: {entity: Container, position: {x: 0, y: 0.5, z: -1.5}, config: {contents: {club: 1, gold: 50, ruby: 2}}}");
        hands = new Hands(camp.yard.game.engine);
        ui = camp.yard.game.gameplay.hud().ui();
    }

    @Test
    void aGamepadAugmentsEquipsMovesAndDrops() {
        camp.add("sword", 1);
        camp.add("potion", 3);
        camp.add("ruby", 1);
        pad(GamepadButton.BACK);
        assertThat(texts()).contains("Iron sword", "Uncommon · Weapon", "Notched", "◇ Empty socket", "+2 Strength");

        pad(GamepadButton.SOUTH, GamepadButton.DPAD_DOWN, GamepadButton.SOUTH);
        assertThat(texts()).contains("◆ Fiery", "+12 Strength");
        pad(GamepadButton.SOUTH, GamepadButton.SOUTH);
        assertThat(camp.inventory("hero").worn("weapon").augmentations()).containsExactly("fiery");

        pad(
                GamepadButton.DPAD_RIGHT,
                GamepadButton.SOUTH,
                GamepadButton.DPAD_DOWN,
                GamepadButton.SOUTH,
                GamepadButton.EAST);
        assertThat(ui.menu().map(Widget::id)).as("Cancel only ends the move").contains("bag");
        pad(
                GamepadButton.SOUTH,
                GamepadButton.DPAD_DOWN,
                GamepadButton.SOUTH,
                GamepadButton.DPAD_DOWN,
                GamepadButton.SOUTH);
        assertThat(camp.slots("hero")).containsExactly("", "", "", "", "", "potion 3");

        pad(GamepadButton.SOUTH, GamepadButton.SOUTH);
        pad(
                GamepadButton.SOUTH,
                GamepadButton.DPAD_DOWN,
                GamepadButton.DPAD_DOWN,
                GamepadButton.DPAD_DOWN,
                GamepadButton.SOUTH);
        assertThat(camp.ground()).containsExactly(Map.of("potion", 2L));

        pad(
                GamepadButton.DPAD_UP,
                GamepadButton.DPAD_RIGHT,
                GamepadButton.DPAD_RIGHT,
                GamepadButton.DPAD_RIGHT,
                GamepadButton.SOUTH);
        assertThat(camp.slots("hero")).containsExactly("sword 1");
        pad(GamepadButton.BACK);
        assertThat(ui.menu()).isEmpty();
    }

    @Test
    void aLargeBagFitsTheScreenAndScrollsToItsLastSlot() {
        camp.close();
        camp = new Camp(folder, """
                inventory: {bagSize: 48}
                widgets: [{id: bag, type: inventory, modal: true, columns: 4}]
                hotkeys: {inventory: {do: toggleWidget, name: bag}}
                """, "");
        hands = new Hands(camp.yard.game.engine);
        ui = camp.yard.game.gameplay.hud().ui();
        pad(GamepadButton.BACK);
        for (int row = 1; row < 12; row++) {
            pad(GamepadButton.DPAD_DOWN);
        }

        Rect screen = ui.find("bag").orElseThrow().bounds();
        assertThat(screen.height()).isLessThan(640);
        assertThat(ui.focused().map(Widget::id)).contains("bag.44");
        assertThat(ui.find("bag.44").orElseThrow().bounds().bottom()).isBetween(screen.y(), screen.bottom());
    }

    @Test
    void theLootWindowOpensWithItsContainerAndClosesIt() {
        pad(GamepadButton.NORTH, GamepadButton.EAST);
        assertThat(camp.yard.get("hero", LooterState.class).container()).isEqualTo(Entities.NONE);

        pad(GamepadButton.NORTH, GamepadButton.DPAD_UP, GamepadButton.DPAD_UP, GamepadButton.SOUTH);
        assertThat(camp.slots("hero")).containsExactly("club 1");
        pad(GamepadButton.DPAD_DOWN, GamepadButton.DPAD_DOWN, GamepadButton.SOUTH);
        assertThat(ui.menu()).isEmpty();
        assertThat(ui.notices()).extracting(Notice::text).containsExactly("Club", "Gold × 50", "Ruby × 2");
        assertThat(camp.yard.game.gameplay.hud().widget("purse", Label.class).text())
                .isEqualTo("50 1 0");
    }

    @Test
    void theLootWindowPutsThingsBack() {
        camp.add("potion", 3);
        camp.add("ruby", 1);
        pad(GamepadButton.NORTH);
        hands.click(ui.find("loot.bag.1").orElseThrow());
        pad(GamepadButton.DPAD_LEFT, GamepadButton.SOUTH);

        assertThat(camp.slots("hero")).isEmpty();
        assertThat(camp.slots("chest")).containsExactly("club 1", "gold 50", "ruby 3", "potion 3");
    }

    @Test
    void theMouseAndTheKeyboardWorkThemToo() {
        camp.add("club", 1);
        hands.tap(Key.I);
        hands.click(ui.find("bag.0").orElseThrow());
        hands.click(ui.find("item.equip").orElseThrow());
        hands.tap(Key.ESCAPE);
        assertThat(camp.yard.game.gameplay.hud().widget("purse", Label.class).text())
                .isEqualTo("0 1 1");

        camp.add("horn", 8);
        camp.yard.run(Verb.SHOW_WIDGET, "doll");
        hands.tap(Key.ENTER, Key.ENTER);
        assertThat(ui.notices()).extracting(Notice::text).containsOnlyOnce("Your bag is full");
    }

    @Test
    void anOpenInventoryMakesNoGarbageAndShowsOnlyExportedWords() {
        Set<String> asked = new HashSet<>();
        ui.setTranslation(text -> {
            asked.add(text);
            return text;
        });
        camp.add("ring", 2);
        camp.add("gold", 5);
        camp.ops().equip(camp.hero(), 0);
        camp.add("ring", 1);
        pad(
                GamepadButton.NORTH,
                GamepadButton.EAST,
                GamepadButton.BACK,
                GamepadButton.SOUTH,
                GamepadButton.DPAD_DOWN,
                GamepadButton.SOUTH);
        Checker checker = new Checker(List.of());
        new CatalogCheck(TestGame.section(camp.yard.game.data, ItemCatalog.class), checker).definitions();
        asked.removeIf(text -> text.startsWith("{"));
        assertThat(checker.notes(TextLine.class)).extracting(TextLine::source).containsAll(asked);
        assertThat(asked).contains("Take all", "Drop all", "Choose a slot");

        hands.await(3);
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        camp.yard.game.frames(100);
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 100).isLessThan(1024);
    }

    private void pad(GamepadButton... buttons) {
        hands.tap(buttons);
        camp.yard.game.frames(2);
    }

    private List<String> texts() {
        return ui.widgets()
                .filter(Widget::isVisible)
                .filter(Label.class::isInstance)
                .map(label -> ((Label) label).text())
                .toList();
    }
}
