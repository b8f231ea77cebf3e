package dev.colonnade.gameplay.quest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.Tale;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.GamepadButton;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestWidgetsTest {
    static final String GAME = """
            items: {wool: {name: Wool, stackSize: 9}}
            story:
              quests:
                wool:
                  title: Wool for the winter
                  stages:
                    - {journal: The weaver has asked for help.}
                    - {journal: She needs wool., goals: [{kind: collect, item: wool, count: 3}, {kind: value, if: alive.hero, label: Stay alive}]}
                old: {title: The old mill, stages: [{journal: It turns again., completes: true}]}
            widgets:
              - {id: tracker, type: goal_tracker, label: Goals, anchor: topRight, offset: {x: 20, y: 20}}
              - {id: log, type: quest_log}
              - {id: open, type: quest_log, showFinished: false, label: Open, size: {w: 300}, anchor: topLeft}
              - {id: one, type: quest_log, quest: old, accentColor: '#ff0000', anchor: bottomLeft}
            """;

    @TempDir
    Path folder;

    @AutoClose
    private Tale tale;

    private List<String> texts(String id) {
        return texts(tale.yard.game.gameplay.hud().widget(id)).toList();
    }

    static Stream<String> texts(Widget widget) {
        return switch (widget) {
            case Panel panel when panel.isVisible() -> panel.children().stream().flatMap(QuestWidgetsTest::texts);
            case Label label -> Stream.of(label.text());
            default -> Stream.empty();
        };
    }

    @Test
    void aGamepadScrollsALongLog() {
        tale = new Tale(
                folder,
                "story: {quests: {q: {stages: [{journal: %s}]}}}\nwidgets: [{id: log, type: quest_log, modal: true}]"
                        .formatted("On and on. ".repeat(400)),
                "");
        tale.act(Verb.START_QUEST, "q");
        Panel log = (Panel) tale.yard.game.gameplay.hud().widget("log").show();
        Hands hands = new Hands(tale.yard.game.engine);
        tale.yard.game.frames(2);
        Widget entry = ((Panel) log.children().getLast()).children().getFirst();
        float top = entry.bounds().y();

        hands.tap(GamepadButton.DPAD_DOWN);
        assertThat(entry.bounds().y()).isLessThan(top);
        hands.tap(GamepadButton.LEFT_BUMPER);
        assertThat(entry.bounds().y()).isEqualTo(top);
    }

    @Test
    void theyFollowThePlayersQuests() {
        tale = new Tale(folder, GAME, "");
        assertThat(texts("tracker")).isEmpty();
        assertThat(texts("log")).containsExactly("Quests", "No quests");

        tale.act(Verb.START_QUEST, "old");
        tale.act(Verb.START_QUEST, "wool");
        tale.act("hero", Verb.SET_STAGE, "wool", 2);
        tale.act("hero", Verb.GIVE_ITEM, "wool", 2);

        assertThat(texts("tracker"))
                .containsExactly("Goals", "Wool for the winter", "•", "Collect Wool", "2 / 3", "✓", "Stay alive");
        assertThat(texts("log"))
                .containsSubsequence(
                        "Wool for the winter",
                        "The weaver has asked for help.",
                        "She needs wool.",
                        "2 / 3",
                        "The old mill",
                        "Completed");
        assertThat(texts("open")).startsWith("Open").doesNotContain("The old mill");
        assertThat(texts("one")).containsExactly("Quests", "The old mill", "Completed", "It turns again.");
        Hud hud = tale.yard.game.gameplay.hud();
        assertThat(hud.widget("open").bounds().width()).isEqualTo(300 * hud.ui().scale());

        tale.act(Verb.GIVE_ITEM, "wool");
        assertThat(texts("tracker")).isEmpty();
    }
}
