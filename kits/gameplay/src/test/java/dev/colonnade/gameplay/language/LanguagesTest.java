package dev.colonnade.gameplay.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.audio.AudioOutput;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.gameplay.ui.Label;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
    private static final String LANGUAGES = """
            languages:
              list: [{code: fr, name: Français}, {code: PT_br}]
              strings: {fr: {hello: Bonjour, blank: ''}}
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"'', fr-CA, fr", "'', pt-PT, pt-BR", "'', de, en", "'', en-GB, en", "'', und, en", "pt-br, fr, pt-BR"})
    void aNewPlayerGetsTheStartElseTheSystemsElseTheSource(String start, String system, String expected) {
        LanguageConfig plan =
                TestGame.section(TestGame.read(folder, LANGUAGES + "  start: '" + start + "'"), LanguageConfig.class);

        assertThat(plan.firstFor(Locale.forLanguageTag(system)).code()).isEqualTo(expected);
    }

    @Test
    void thePlayersChoiceIsAnnouncedAndOutlastsTheRun() {
        try (TestGame game = TestGame.open(folder, LANGUAGES + "  start: en")) {
            Languages languages = game.gameplay.languages();
            List<Json> changes = game.record("language:changed");
            assertThat(languages.list()).extracting(Language::code).containsExactly("en", "fr", "pt-BR");

            assertThat(languages.set("de")).isFalse();
            assertThat(languages.set("FR")).isTrue();
            languages.set("fr");
            game.frames(1);

            assertThat(changes)
                    .extracting(change -> change.get("code").asString())
                    .containsExactly("fr");
            assertThat(Stream.of("hello", "blank", "absent").map(id -> languages.text(TextLine.of(id, "Source"))))
                    .containsExactly("Bonjour", "Source", "Source");
        }
        try (TestGame game = TestGame.open(folder, LANGUAGES + "  start: pt-BR")) {
            assertThat(game.gameplay.languages().current().name()).isEqualTo("Français");
        }
    }

    @Test
    void theLanguageIsNoPartOfTheState() {
        List<Long> hashes = new ArrayList<>();
        for (String code : List.of("en", "fr")) {
            try (Playground place = new Playground(folder, LANGUAGES + "  start: en")) {
                place.game.gameplay.languages().set(code);
                place.frames(1);
                hashes.add(place.simulation().stateHash());
            }
        }

        assertThat(hashes.getLast()).isEqualTo(hashes.getFirst());
    }

    @Test
    void theSettingsHaveARowOnlyWhereThereIsAChoice() {
        String screen = "widgets: [{id: settings, type: settings, modal: true, visible: true}]\n";
        try (TestGame game = TestGame.open(folder, screen + LANGUAGES + "  start: en")) {
            Hands hands = new Hands(game.engine);
            game.frames(1);
            hands.click(game.gameplay.hud().widget("settings.page.Language"));
            hands.click(game.gameplay.hud().widget("settings.language"));

            assertThat(game.gameplay.languages().current().code()).isEqualTo("fr");
        }
        try (TestGame game = TestGame.open(folder, screen)) {
            game.frames(1);
            assertThat(game.gameplay.hud().ui().find("settings.page.Language")).isEmpty();
        }
    }

    @Test
    void allThatAGameShowsIsExportedAndTranslated() {
        String yaml = """
                moves: {slash: {label: Slash}}
                scripts: {hello: {do: notify, value: Good day}}
                widgets:
                  - {type: label, text: 'Health {player.vitals.health.current}'}
                  - {type: label, text: '{player.fight.moveLabel:translated}'}
                  - {type: choice, text: Mood, options: [Calm, Wild]}
                  - {type: prompt}
                  - {id: settings, type: settings, modal: true, actionNames: {jump: Leap}}
                languages: {list: [{code: fr}], start: fr}
                """;
        String lever = "lever: {entity: Prop, position: {x: 0, y: 1, z: -1.5}, config: {interactable: {label: Pull}}}";
        try (Playground place = new Playground(
                folder, yaml, engine -> Gameplay.withSound(engine).audioOutput(AudioOutput.SILENT), lever)) {
            Hud hud = place.game.gameplay.hud();
            Set<String> exported =
                    place.game.data.lines().stream().map(TextLine::source).collect(Collectors.toSet());
            Set<String> asked = new TreeSet<>();
            hud.ui().setTranslation(text -> {
                asked.add(text);
                return text;
            });
            place.game.gameplay.scripts().run("hello");
            place.frames(2);
            hud.widget("settings").show();
            for (String page : List.of("Sound", "Graphics", "Controls", "Keys")) {
                hud.widget("settings.page." + page).click();
                place.frames(1);
            }

            assertThat(asked).contains("Slash", "Pull", "Good day", "Wild", "Leap", "Shadows");
            // Values alone, names of keys such as "W" and "D-pad ↑", and figures such as "2x" have no words.
            asked.removeIf(text -> text.startsWith("{") || text.length() <= 2 || text.matches(".*[%←↑→↓↔↕]"));
            assertThat(asked).filteredOn(text -> !exported.contains(text)).isEmpty();
        }
    }

    @Test
    void declaredTextsAndTheFixedWordsAreTranslatedByTheirIds() {
        String yaml = """
                widgets: [{id: name, type: label, text: 'Health {player.vitals.health.current}'}]
                languages:
                  start: fr
                  list: [{code: fr}]
                  strings: {fr: {play.useWord: Utiliser, play.talkWord: Parler, %s: '{player.vitals.health.current} PV'}}
                """.formatted(Texts.idOf("Health {player.vitals.health.current}"));
        try (Playground place = new Playground(folder, yaml)) {
            Hud hud = place.game.gameplay.hud();

            assertThat(hud.widget("name", Label.class).text()).isEqualTo("100 PV");
            assertThat(Stream.of("Use", "Talk").map(hud.ui()::translate)).containsExactly("Utiliser", "Parler");
            assertThat(place.game.data.lines())
                    .extracting(TextLine::id)
                    .contains("notice.questComplete", "notice.questFailed");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {{PV}} {player.vitals.health.current} | 0
            {joueur.santé} PV                     | 1
            PV                                    | 1
            """)
    void aTranslationThatChangesTheValuesInBracesIsWarnedOf(String french, int warnings) {
        String source = "Health {player.vitals.health.current}";

        assertThat(kinds(
                        "widgets: [{type: label, text: '%s'}]\nlanguages: {list: [{code: fr}], strings: {fr: {%s: '%s'}}}"
                                .formatted(source, Texts.idOf(source), french)))
                .isEqualTo(Collections.nCopies(warnings, "changedBraces game.yaml:2"));
    }

    @Test
    void linesAndTranslationsThatMayLoseEachOtherAreWarnedOf() {
        String tree = """
                dialogueTrees:
                  t:
                    nodes:
                      a: {text: A, next: b}
                      b: {text: B, lineId: same, next: c}
                      c: {text: C, lineId: same, end: true}
                """;
        TestGame.write(folder, "fr.yaml", "same: Même\ngone: Parti\n");

        assertThat(kinds(tree)).containsExactly("sameLineId game.yaml:6");
        assertThat(kinds(tree + "languages: {list: [{code: fr, file: fr.yaml}]}"))
                .containsExactly("oldTranslation fr.yaml:2", "noLineId game.yaml:4", "sameLineId game.yaml:6");
        assertThat(kinds("languages: {start: de}")).containsExactly("unknownName game.yaml:1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {list: [{code: french}]}               | needs a language code
            {list: [{code: fr}, {code: FR}]}       | has 'fr' again
            {list: [{code: en}]}                   | The source is not listed
            {strings: {fr: {a: b}}}                | is not among the languages
            {list: [{code: fr, file: game.yaml}]}  | must be text, not a mapping
            """)
    void aMistakeIsRefusedWithItsPlace(String languages, String words) {
        assertThatThrownBy(() -> TestGame.read(folder, "languages: " + languages))
                .hasMessageContaining("game.yaml:1:")
                .hasMessageContaining(words);
    }

    private List<String> kinds(String yaml) {
        return TestGame.read(folder, yaml).check().stream()
                .map(finding -> "%s %s:%d"
                        .formatted(
                                finding.kind(),
                                Path.of(finding.where().file()).getFileName(),
                                finding.where().line()))
                .toList();
    }
}
