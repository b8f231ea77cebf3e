package dev.colonnade.samples.arena.online;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundState;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.Dialogues;
import dev.colonnade.gameplay.entity.AudibleProp;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.player.PlayerMotion;
import dev.colonnade.gameplay.quest.JournalEntry;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.RunScriptEmitter;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.samples.server.RealmServer;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.scene.MaterialOverride;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Two players share one server, and the tests play the second, whose index is not 0. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OnlineArenaTest {
    private Path folder;
    private Host host;
    private Guest first;
    private Guest guest;

    @BeforeAll
    void join(@TempDir Path userFolder) {
        folder = userFolder;
        host = new Host();
        first = new Guest(host.address(), "first", folder);
        guest = new Guest(host.address(), "second", folder);
        guest.runUntil(() -> guest.own(PlayerMotion.class).grounded());
    }

    @AfterAll
    void leave() {
        guest.close();
        first.close();
        host.close();
    }

    @Test
    void itWalksAtOnceAndTheServerAndTheOtherPlayerAgree() {
        putAt(new Position(-6, 0, 12));
        assertThat(guest.own(Player.class).index()).isPositive();
        assertThat(guest.game.figures(guest.engine).get("players")).isEqualTo(2L);
        Position start = guest.own(Position.class);

        guest.holdUntil(
                Key.W,
                () -> distance(guest.own(Position.class), start) > 1
                        && clipOf(guest, guest.hud().player()).equals("walk"));
        guest.runUntil(() -> !guest.own(PlayerMotion.class).moving()
                && distance(guest.own(Position.class), onServer(Position.class)) < 0.01);

        Position end = onServer(Position.class);
        assertThat(distance(end, start)).isGreaterThan(0.5f);
        first.runUntil(() -> distance(first.engine.simulation().get(guestSeenByFirst(), Position.class), end) < 0.01);
    }

    @Test
    void aPropsMaterialsAndSoundsReachAClient() {
        MaterialOverrides matte = MaterialOverrides.of("*", MaterialOverride.NONE.withRoughness(1));
        SoundState bell = SoundState.of(
                "bell",
                SoundConfig.of("bell.wav").withHeardWithin(9).withChannel("sfx").withWhen(SoundConfig.When.EVENT));
        putAt(new Position(-6, 0, 12));
        long prop = host.ask(
                server -> member(server).simulation().spawn(AudibleProp.class, new Position(-6, 9, 12), matte, bell));
        Supplier<long[]> seen = () ->
                guest.engine.simulation().query(Filter.with(AudibleProp.class)).toArray();
        guest.runUntil(() -> seen.get().length == 1);

        assertThat(guest.engine.simulation().get(seen.get()[0], MaterialOverrides.class))
                .isEqualTo(matte);
        assertThat(guest.engine.simulation().get(seen.get()[0], SoundState.class))
                .isEqualTo(bell);
        change((zone, _) -> zone.despawn(prop));
    }

    @Test
    void anotherPlayerSeesAnAttackPlayAndEnd() {
        putAt(new Position(-6, 0, 12));
        first.runUntil(() -> guestSeenByFirst() != Entities.NONE);

        guest.engine.input().devices().mouseButton(MouseButton.LEFT, true);
        guest.runUntil(() -> {
            first.engine.fixedFrame();
            return clipOf(first, guestSeenByFirst()).equals("attack");
        });
        guest.engine.input().devices().mouseButton(MouseButton.LEFT, false);
        guest.runUntil(() -> {
            first.engine.fixedFrame();
            return clipOf(first, guestSeenByFirst()).equals("idle");
        });
    }

    @Test
    void theKeepersDialogueStartsAQuestOnTheServer() {
        putAt(new Position(-3, 0, 9.5f));
        Widget box = guest.hud().widget("dialogue.text");
        guest.runUntil(() -> guest.own(Focus.class).object() != Entities.NONE);

        guest.tapUntil(Key.E, box::isVisible);
        assertThat(guest.engine
                        .simulation()
                        .service(Dialogues.class)
                        .line(guest.own(Conversation.class).speech())
                        .orElseThrow()
                        .text()
                        .source())
                .isEqualTo("The temple's guards will not stay down.");
        guest.tapUntil(
                Key.ENTER,
                () -> !box.isVisible()
                        && guest.engine
                                        .simulation()
                                        .service(Quests.class)
                                        .stage("watch", guest.hud().player())
                                > 0);

        QuestStatus decided = host.ask(server -> member(server)
                .simulation()
                .service(Quests.class)
                .status("watch", member(server).entity()));
        assertThat(decided).isEqualTo(QuestStatus.ACTIVE);
        assertThat(guest.engine
                        .simulation()
                        .service(Quests.class)
                        .journal(guest.hud().player()))
                .extracting(JournalEntry::quest)
                .containsExactly("watch");
    }

    @Test
    void anAmuletFromAChestIsTakenAndWornThroughTheWidgets() {
        putAt(new Position(-6, 0, 12));
        Map<String, Object> chest = Map.of("contents", Map.of("amulet", 1));
        long placed = host.ask(
                server -> server.zone(Realm.COURTYARD).spawn("Container", chest, new Position(-6, 0.5f, 10.8f)));
        Widget takeAll = guest.hud().widget("loot.takeAll");
        Supplier<Inventories> shown = () -> guest.engine.simulation().service(Inventories.class);

        guest.tapUntil(
                Key.E,
                () -> shown.get().count(shown.get().openContainer(guest.hud().player()), "amulet") == 1);
        takeAll.click();
        guest.runUntil(() -> guest.hud().ui().menu().isEmpty()
                && shown.get().count(guest.hud().player(), "amulet") == 1);
        guest.tapUntil(Key.I, guest.hud().widget("bag")::isShown);
        guest.tapUntil(Key.ENTER, () -> shown.get().worn(guest.hud().player(), "amulet") == 1);
        guest.hud().ui().closeMenus();

        assertThat(onServer(Inventory.class).gear()).containsKey("neck");
        guest.runUntil(() -> guest.engine
                        .simulation()
                        .access(StatBehaviorOps.class)
                        .stat(guest.hud().player(), "strength")
                == 15);
        change((zone, _) -> zone.despawn(placed));
    }

    @Test
    void aMenuThatWouldPauseDoesNot() {
        Widget menu = guest.hud().ui().add(Panel.column(), Modal.MENU.withPauses(true));

        assertThat(guest.hud().ui().menu()).contains(menu);
        assertThat(guest.engine.isPaused()).isFalse();
        guest.hud().ui().remove(menu);
    }

    @Test
    void aScriptsNoticeReachesItsActorAndItsOtherVerbsDoNot() {
        change((zone, avatar) -> zone.emitter(RunActionsEmitter.class)
                .emit(
                        List.of(
                                GameAction.of(Verb.QUIT),
                                GameAction.of(Verb.NOTIFY).withValue("Well met")),
                        avatar,
                        Entities.NONE));

        guest.runUntil(() -> guest.hud().ui().notices().contains(Notice.of("Well met")));

        assertThat(guest.engine.isQuitRequested()).isFalse();
    }

    @Test
    void itFollowsTheWeatherAndATransferThereAndBack() {
        host.ask(server -> {
            Weather weather = server.zone(Realm.COURTYARD).service(Weather.class);
            weather.setCycling(false);
            weather.set(WeatherState.SNOW);
            return weather;
        });
        guest.runUntil(() -> guest.engine.simulation().service(Weather.class).state() == WeatherState.SNOW);

        for (String zone : List.of(Realm.VAULT, Realm.COURTYARD)) {
            change((from, avatar) -> from.emitter(RunScriptEmitter.class).emit("to" + zone, avatar, Entities.NONE));
            guest.runUntil(
                    () -> guest.figure("zone").equals(zone) && guest.hud().player() != Entities.NONE);
            guest.runUntil(() -> guest.hud().widget("hud").isShown()
                    && guest.game.gameplay().camera().view().isPresent());
        }

        assertThat(guest.engine.simulation().service(Weather.class).state()).isEqualTo(WeatherState.SNOW);
    }

    @Test
    void itTellsOfALostConnectionAndComesBackAsTheSamePlayer() {
        Object id = guest.figure("networkId");
        host.ask(server -> {
            server.net().kick(member(server).avatar().account(), "the test says so");
            return server;
        });

        guest.runUntil(() -> guest.game.failure().isPresent());
        assertThat(guest.game.failure()).contains("The connection was lost: the test says so");
        guest.runUntil(() -> guest.figure("rejoins").equals(1));

        assertThat(guest.figure("networkId")).isEqualTo(id);
        assertThat(guest.game.failure()).isEmpty();
    }

    @Test
    void theSameNameAndFolderAreTheSamePlayerAndTheFormerClientGivesWay() {
        Guest former = first;
        Object id = former.figure("networkId");
        first = new Guest(host.address(), "first", folder);

        try (former) {
            former.runUntil(former.engine::isQuitRequested);
            assertThat(former.game.failure().orElseThrow()).contains("joined from elsewhere");
        }
        assertThat(first.figure("networkId")).isEqualTo(id);
    }

    @Test
    void aServerThatRefusesOrIsAbsentIsAFailureWithTheReason() throws IOException {
        try (Guest banned = new Guest(host.address(), "banned", folder)) {
            assertThat(banned.game.failure().orElseThrow()).contains("does not accept these credentials");
            assertThat(banned.figure("joined")).isEqualTo(false);
        }
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            try (Guest lonely = new Guest((InetSocketAddress) deaf.getLocalSocketAddress(), "guest", folder)) {
                lonely.runUntil(lonely.engine::isQuitRequested);
                assertThat(lonely.game.failure().orElseThrow())
                        .contains("cannot connect to", ":" + deaf.getLocalPort());
            }
        }
    }

    private void putAt(Position place) {
        change((zone, avatar) -> zone.set(avatar, place));
        guest.runUntil(() -> distance(guest.own(Position.class), place) < 0.1);
    }

    private void change(BiConsumer<Simulation, Long> change) {
        host.ask(server -> {
            change.accept(member(server).simulation(), member(server).entity());
            return server;
        });
    }

    private <T extends Record> T onServer(Class<T> component) {
        return host.ask(server -> member(server).simulation().get(member(server).entity(), component));
    }

    private long guestSeenByFirst() {
        return LongStream.of(first.engine
                        .simulation()
                        .query(Filter.with(Player.class))
                        .toArray())
                .filter(player -> player != first.hud().player())
                .findFirst()
                .orElse(Entities.NONE);
    }

    private static NetServer.Member member(RealmServer server) {
        return server.net().members().stream()
                .filter(member -> member.avatar().account().startsWith("second#"))
                .findFirst()
                .orElseThrow();
    }

    private static String clipOf(Guest seer, long entity) {
        Simulation shown = seer.engine.simulation();
        return shown.isAlive(entity)
                ? shown.service(Animations.class)
                        .nameOf(shown.get(entity, ClipPlayback.class).clip())
                        .orElse("")
                : "";
    }

    private static float distance(Position a, Position b) {
        return (float) Math.hypot(a.x() - b.x(), a.z() - b.z());
    }
}
