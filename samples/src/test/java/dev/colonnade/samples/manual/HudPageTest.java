package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.ui.*;
import dev.colonnade.gameplay.ui.Dialog;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.input.Key;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the code of the pages on the HUD and on settings. */
class HudPageTest {
    private boolean hints = true;

    @Test
    void aGameAddsATypeAValueADialogAndASetting(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("game.yaml"), "widgets: [{id: lives, type: hearts, count: lives}]");
        Asset file = AssetRoots.folder(folder).asset("game.yaml");

        WidgetPack pack = WidgetPack.named("mine").with("hearts", keys -> {
            ValuePath count = keys.path("count");
            UiColor color = keys.color("color", UiColor.Role.DANGER);
            return context -> {
                Supplier<String> hearts = context.value(count, "", n -> "♥".repeat((int) n.asLong()));
                return new Label("").color(color).bindText(hearts);
            };
        });
        GameData data = GameData.read(file, List.of(pack));

        try (Engine engine = Engine.builder(Gameplay.addTo(Simulation.builder("hearts"), data))
                .display(Display.NONE)
                .userFolder(folder)
                .open()) {
            Gameplay game = Gameplay.start(engine, data);
            Hud hud = game.hud();
            hud.define("lives", () -> 3);
            CompletableFuture<Void> answered = hud.ui()
                    .ask(Dialog.of("Keeper", "Do you carry the ember?", "I do", "Not yet"))
                    .thenAccept(
                            choice -> hud.ui().notify(Notice.of(choice == 0 ? "The gate opens" : "Come back later")));

            game.settings().addToggle("Game", "hints", "Show hints", () -> hints, on -> hints = on);

            engine.input().devices().key(Key.ENTER, true);
            engine.fixedFrame();
            hints = false;
            game.settings().reset("Game");

            assertThat(hud.widget("lives", Label.class).text()).isEqualTo("♥♥♥");
            assertThat(answered).isCompleted();
            assertThat(hud.ui().notices()).containsExactly(Notice.of("The gate opens"));
            assertThat(hints).isTrue();
        }
    }
}
