package dev.colonnade.gameplay.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.ui.*;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.Crosshair;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.gameplay.ui.Rect;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HudFileTest {
    private static final WidgetPack PACK = WidgetPack.named("mine").with("stars", keys -> {
        int count = (int) keys.get("count").whole(1, 5);
        Script rate = keys.script("onRate");
        return context -> new Button("*".repeat(count), context.action(rate));
    });

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '|', textBlock = """
            {type: lable, text: Hi};                  cannot be 'lable'. Did you mean 'label'?
            {text: Hi};                               'type' is required
            just words;                               must be a mapping
            {type: label, txet: Hi};                  unknown key 'txet'. Did you mean 'text'?
            {type: label, text: {player.name}};       Put one that starts with a brace in quotes
            {type: label, text: "a {b"};              Write {{ for the brace itself
            {type: label, text: "{a b}"};             'a b' is not a path
            {type: label, text: "{a:x}"};             'x' is not a format
            {type: label, text: "{item}"};            only a list's row has an item
            {type: label, color: '#12'};              must be a colour in quotes
            {type: label, color: };                   must be a colour in quotes
            {type: label, color: acent};              Did you mean 'accent'?
            {type: label, width: 120%};               must be from 0% to 100%
            {type: label, width: -3};                 'width' must be from
            {type: label, offset: {x: 1}};            needs an 'anchor'
            {type: label, pause: true};               needs 'modal: true'
            {type: label, visibleWhen: a < b};        needs a number
            {type: label, visibleWhen: a == 1 and b}; is not one number or word
            {type: bar, value: entity.boss};          needs the form entity.ID.FIELD
            {type: image, url: gone.png};             does not exist
            {type: slider, min: 5, max: 5};           must be above 'min'
            {type: choice};                           at least one option
            {type: list, items: a};                   'row' is required
            {type: list, items: a, row: {type: label, id: x}}; cannot be given in a list's row
            {type: panel, children: [{type: label, modal: true}]}; unknown key 'modal'
            {type: stars, count: 9};                  from 1 to 5
            {type: stars, count: 1, cuont: 2};        Did you mean 'count'?
            """)
    void aMistakeIsOneErrorWithItsLine(String widget, String message) {
        assertThatThrownBy(() -> read("widgets:\n  - {type: crosshair}\n  - " + widget))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("game.yaml:3:", message)
                .hasMessageNotContaining("\n");
    }

    @Test
    void namesAreCheckedWithTheRestOfTheGame() {
        List<Finding> findings = read("""
                widgets:
                  - {id: menu, type: panel, children: [{id: menu, type: label}]}
                  - {type: button, onClick: {do: showWidget, name: mneu}}
                  - {type: stars, count: 1, onRate: thanks}
                  - {type: label, text: "{entity.boss.name}"}
                  - {type: button, onClick: {do: notify, name: warn, value: Hi}}
                """).check();

        assertThat(findings.stream().map(Finding::toString))
                .satisfiesExactly(
                        text -> assertThat(text).contains("game.yaml:2:", "already defined"),
                        text -> assertThat(text).contains("game.yaml:3:", "Did you mean 'menu'?"),
                        text -> assertThat(text).contains("game.yaml:4:", "unknown script 'thanks'"),
                        text -> assertThat(text).contains("game.yaml:5:", "unknown object 'boss'"),
                        text -> assertThat(text).contains("game.yaml:6:", "has no type 'warn'"));
    }

    @Test
    void aToolThatLacksAGamesTypesWarnsOfThemAndKnowsTheirIds() {
        TestGame.write(folder, "game.yaml", """
                widgets:
                  - {id: rating, type: stars, count: 1, children: [{id: note, type: label}]}
                  - {type: button, onClick: [{do: showWidget, name: rating}, {do: hideWidget, name: note}]}
                """);
        GameData data = GameData.read(AssetRoots.folder(folder).asset("game.yaml"), List.of(WidgetPack.UNKNOWN));

        assertThat(data.check()).singleElement().satisfies(finding -> {
            assertThat(finding.isError()).isFalse();
            assertThat(finding.toString()).contains("game.yaml:2:", "'stars' is not the kit's");
        });
    }

    @Test
    void aThemeAndAPacksTypeAreBuilt() {
        GameData data = read("""
                theme: {accent: '#10203080', fontSize: 30}
                widgets: [{id: rating, type: stars, count: 3, onRate: {do: showWidget, name: thanks}, width: 25%},
                          {id: thanks, type: label, text: Thanks, modal: true}]
                """);

        try (TestGame game = TestGame.open(folder, data, Simulation.builder("test"), _ -> {})) {
            Hud hud = game.gameplay.hud();
            Button rating = hud.widget("rating", Button.class);
            new Hands(game.engine).click(rating);

            assertThat(rating.text()).isEqualTo("***");
            assertThat(rating.bounds()).extracting(Rect::width, Rect::height).containsExactly(320f, 69f);
            assertThat(hud.ui().menu().map(Widget::id)).contains("thanks");
            assertThat(hud.ui().theme().argb(UiColor.Role.ACCENT)).isEqualTo(0x80102030);
        }
    }

    @Test
    void twoPacksCannotHaveOneType() {
        TestGame.write(folder, "game.yaml", "");
        WidgetPack other = WidgetPack.named("other").with("stars", _ -> _ -> new Crosshair());

        assertThatThrownBy(() -> GameData.read(AssetRoots.folder(folder).asset("game.yaml"), List.of(PACK, other)))
                .hasMessage("The packs 'mine' and 'other' both have the widget type 'stars'");
    }

    private GameData read(String yaml) {
        TestGame.write(folder, "game.yaml", yaml);
        return GameData.read(AssetRoots.folder(folder).asset("game.yaml"), List.of(PACK));
    }
}
