package dev.colonnade.gameplay.achievement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.replay.Recording;
import dev.colonnade.replay.Replay;
import dev.colonnade.simulation.History;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AchievementsTest {
    private static final String GAME = """
            story: {events: [fish, gold]}
            achievements:
              angler: {title: Angler, description: Catch three, on: fish, count: 3, unlocks: [The Lake]}
              pike: {title: Pike, description: At night, on: fish, subject: pike, if: env.night, hidden: true}
              rich: {title: Rich, on: gold, count: 100, addAmounts: true, anyone: true}
              hunter: {title: Hunter, on: death, group: wolves}
              secret: {title: Secret}
            flowSlots:
              - {id: yard, level: Yard, widgets: [all, one]}
              - {id: lake, label: The Lake, screenType: title}
            widgets:
              - type: list
                id: all
                items: achievements
                row: {type: label, text: "{item.title}|{item.description}|{item.progress}/{item.count}"}
              - {type: label, id: one, text: "{achievement.angler.unlocked} {slotUnlocked.lake}"}
            """;
    private static final String OBJECTS = """
            wolf: {entity: Npc, position: {x: 9, y: 0, z: 0}, config: {stats: {group: wolves}}}
            sheep: {entity: Npc, position: {x: -9, y: 0, z: 0}}
            """;

    @TempDir
    Path folder;

    private Yard yard;
    private Achievements achievements;
    private List<Json> unlocks;

    @BeforeEach
    void open() {
        yard = new Yard(folder, GAME, OBJECTS);
        achievements = yard.game.gameplay.achievements();
        unlocks = yard.game.record("achievement:unlocked");
    }

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void eventsAddUpOverRunsToOneUnlockThatIsShownAndSavedAndOpensItsSlot() {
        feed("fish", "carp", "hero", "", 5);
        close();
        open();
        feed("fish", "carp", "", "", 1);
        assertThat(labels()).contains("Angler|Catch three|2/3", "false false");
        assertThat(achievements.slotUnlocked("yard")).isTrue();
        assertThat(achievements.slotUnlocked("lake")).isFalse();

        feed("fish", "carp", "hero", "", 1);
        feed("fish", "carp", "hero", "", 1);

        assertThat(unlocks).containsExactly(Json.of(Map.of("achievement", "angler")));
        assertThat(labels()).contains("Angler|Catch three|3/3", "true true");
        assertThat(yard.game.gameplay.hud().ui().notices())
                .extracting(Notice::text)
                .containsExactly("Achievement unlocked: Angler");
        assertThat(folder.resolve("user/profile.json")).content().contains("\"unlocked\":{\"angler\"");
    }

    @Test
    void aHiddenOneNeedsItsSubjectAndItsCondition() {
        feed("fish", "pike", "hero", "", 1);
        yard.world().setResource(Surroundings.DEFAULTS.withTimeOfDay(0));
        feed("fish", "carp", "hero", "", 1);
        assertThat(labels()).contains("???||0/1");

        feed("fish", "pike", "hero", "", 1);
        assertThat(labels()).contains("Pike|At night|1/1");
    }

    @Test
    void onlyThePlayersDeedsCountUnlessAnyonesDo() {
        feed("fish", "carp", "wolf", "", 1);
        feed("death", "wolf", "sheep", "wolf", 1);
        feed("death", "wolf", "", "wolf", 1);
        feed("death", "sheep", "hero", "sheep", 1);
        feed("gold", "", "wolf", "", 60);
        feed("gold", "", "hero", "", Float.NaN);
        assertThat(achievements.profile()).isEqualTo(new UserProfile(Map.of(), Map.of("rich", 60.0), Map.of()));

        feed("death", "wolf", "hero", "wolf", 1);
        feed("gold", "", "hero", "", 40);
        assertThat(achievements.profile().unlocked()).containsOnlyKeys("hunter", "rich");
    }

    @Test
    void aRollbackCountsNothingAgainAndAReplayNothingAtAll() {
        History history = yard.world().keepHistory(5);
        feed("fish", "carp", "hero", "", 1);
        history.rollBack(history.steps());
        yard.game.frames(2);
        assertThat(achievements.profile().progress()).containsExactly(Map.entry("angler", 1.0));

        close();
        open();
        Path file = folder.resolve("run.replay");
        try (Recording _ = Recording.start(yard.game.engine, file)) {
            feed("gold", "", "hero", "", 100);
        }
        assertThat(achievements.reset()).isTrue();
        List<Json> counted = yard.game.record("achievement:counted");
        try (Replay replay = Replay.startTrusted(yard.game.engine, file)) {
            yard.game.frames(5);
            assertThat(replay.isFinished()).isTrue();
            assertThat(replay.divergence()).isEmpty();
        }
        yard.game.frames(2);
        assertThat(counted).hasSize(1);
        assertThat(achievements.profile()).isEqualTo(UserProfile.EMPTY);
    }

    @Test
    void codeUnlocksKeepsValuesAndResets() {
        List<Json> changes = yard.game.record("profile:changed");
        achievements.unlock("secret");
        achievements.unlock("secret");
        achievements.setValue("best", Json.of(12));
        assertThatThrownBy(() -> achievements.setValue("big", Json.of("x".repeat(5 << 20))))
                .hasMessageContaining("may take");
        assertThatThrownBy(() -> achievements.unlock("secrt")).hasMessageContaining("Did you mean 'secret'");
        assertThatThrownBy(() -> achievements.slotUnlocked("lak")).hasMessageContaining("Did you mean 'lake'");
        yard.game.frames(1);
        assertThat(changes).hasSize(2);

        close();
        open();
        assertThat(achievements.isUnlocked("secret")).isTrue();
        assertThat(achievements.profile().values()).containsExactly(Map.entry("best", Json.of(12)));
        assertThat(achievements.profile().value("best")).isEqualTo(Json.of(12));
        assertThat(achievements.profile().value("worst")).isEqualTo(Json.NULL);

        achievements.reset();
        assertThat(achievements.isUnlocked("secret")).isFalse();
        assertThat(folder.resolve("user/profile.json")).content().doesNotContain("secret");
        assertThat(folder.resolve("user/profile.previous.json")).content().contains("secret");
    }

    @Test
    void mistakesAreFoundWithTheirLines() {
        assertThatThrownBy(() ->
                        TestGame.read(folder, "achievements:\n  a: {on: use, count: 0}\n  b: {title: B, if: env.day}"))
                .hasMessageContainingAll("game.yaml:2", "title", "count", "game.yaml:3", "needs an event");
        assertThat(TestGame.read(folder, "achievements: {a: {title: A, on: deth, unlocks: [moon]}}")
                        .check())
                .extracting(Finding::message)
                .satisfiesExactly(
                        event -> assertThat(event).contains("Did you mean 'death'"),
                        slot -> assertThat(slot).contains("unknown slot 'moon'"));
    }

    private void feed(String event, String subject, String actor, String object, float amount) {
        yard.world().emitter(StoryEventEmitter.class).emit(event, subject, yard.find(actor), yard.find(object), amount);
        yard.game.frames(2);
    }

    private List<String> labels() {
        return yard.game
                .gameplay
                .hud()
                .ui()
                .widgets()
                .filter(Label.class::isInstance)
                .map(each -> ((Label) each).text())
                .toList();
    }
}
