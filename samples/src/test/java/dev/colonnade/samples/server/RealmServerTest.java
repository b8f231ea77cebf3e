package dev.colonnade.samples.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.gameplay.actor.StatMultipliers;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.dialogue.DialogueEvents.AnswerRequest;
import dev.colonnade.gameplay.dialogue.DialogueLineView;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents.ItemRequest;
import dev.colonnade.gameplay.item.ItemEvents.Wish;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.player.PlayerMotion;
import dev.colonnade.gameplay.stats.Stats;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.gameplay.vitals.VitalsEditor;
import dev.colonnade.net.Credentials;
import dev.colonnade.net.Outcome.Verdict;
import dev.colonnade.samples.server.bots.BotPass;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.samples.server.realm.RealmProtocol;
import dev.colonnade.samples.server.realm.Steer;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Scale;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The tests share a server, and each leaves it fit for the others. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RealmServerTest {
    private static final int ANN = 0;
    private static final int BEN = 1;
    private static final Steer FORWARD = Steer.of(1, 0, 0, 0);
    private static final Steer REST = Steer.of(0, 0, 0, 0);

    private final Table table = new Table(2);
    private final Simulation courtyard = table.server.zone(Realm.COURTYARD);
    private final Weather weather = courtyard.service(Weather.class);
    private long knownDesyncs;

    @BeforeEach
    void standApart() {
        weather.setCycling(false);
        weather.set(WeatherState.CLEAR, 0);
        table.place(ANN, 0, 0, 11);
        table.place(BEN, -2, 0, 11.5f);
    }

    @AfterEach
    void clientsSawWhatTheServerHad() {
        assertThat(table.bots.audit().desyncs())
                .as(table.bots.audit().firstDesync().toString())
                .isEqualTo(knownDesyncs);
    }

    @AfterAll
    void close() {
        table.close();
    }

    @Test
    void aWrongFieldAndASurplusEntityAreEachCountedInEachUpdate() {
        Simulation replicas = table.replicas(ANN);
        long ben = table.replica(ANN, BEN);
        Scale right = replicas.get(ben, Scale.class);

        replicas.set(ben, new Scale(right.x(), 9, right.z()));
        table.settle();
        replicas.set(ben, right);
        assertThat(table.bots.audit().desyncs()).isEqualTo(2);
        assertThat(table.bots.audit().firstDesync().orElseThrow()).contains("Courtyard", "scale.y");

        long surplus = replicas.spawn(Prop.class);
        table.settle();
        replicas.despawn(surplus);
        assertThat(table.bots.audit().desyncs()).isEqualTo(4);
        knownDesyncs = 4;
    }

    @Test
    void aClientMovesOnlyItselfAndNoFasterThanItsStickAllows() {
        Position ann = table.truth(ANN, Position.class);
        Position ben = table.truth(BEN, Position.class);
        long refused = table.server.net().statistics().refusedIntents();

        table.steer(ANN, Steer.of(1000, 0, 0, 0), 3);
        table.replicas(ANN).set(table.client(ANN).avatar(), new Position(0, 2, -20));
        table.settle();
        assertThat(table.server.net().statistics().refusedIntents()).isEqualTo(refused + 3);
        assertThat(table.truth(ANN, Position.class).z()).isEqualTo(ann.z());

        table.steer(ANN, FORWARD, 30);
        assertThat(ann.z() - table.truth(ANN, Position.class).z()).isBetween(1f, 1.6f);
        assertThat(table.truth(BEN, Position.class).z()).isEqualTo(ben.z());
        table.settle();
    }

    @Test
    void theServerAcceptsNothingButControlsAndTwoRequests() {
        assertThat(RealmProtocol.PROTOCOL.intents())
                .<Class<?>>extracting(intent -> intent.type())
                .containsExactlyInAnyOrder(Steer.class, ItemRequest.class, AnswerRequest.class);
    }

    @Test
    void noRequestGivesAnItemOrStopsTheServer() {
        for (Wish wish : Wish.values()) {
            for (int number : new int[] {Integer.MIN_VALUE, 0, Integer.MAX_VALUE}) {
                String item = number == 0 ? "amulet" : "";
                assertThat(table.ask(BEN, new ItemRequest(table.index(BEN), wish, number, item, number, "neck"))
                                .isAdmitted())
                        .isTrue();
            }
        }
        assertThat(table.truth(BEN, Inventory.class).stacks()).isEmpty();
    }

    @Test
    void anAmuletThatIsWornMakesItsWearerStrongerAndOnlyItKnows() {
        table.place(ANN, 3, 0, 8);
        table.place(ANN, 0, 0, 11);
        ItemRequest equip = new ItemRequest(table.index(ANN), Wish.EQUIP, 0, "amulet", 0, "");
        assertThat(table.seen(ANN, ANN, Inventory.class).slotOf("amulet")).isZero();

        assertThat(table.ask(BEN, equip).verdict()).isEqualTo(Verdict.REFUSED);
        assertThat(table.answerTo(table.client(BEN).send(table.replica(BEN, ANN), equip))
                        .verdict())
                .isEqualTo(Verdict.NOT_OWNED);
        assertThat(table.truth(ANN, Inventory.class).gear()).isEmpty();

        assertThat(table.ask(ANN, equip).isAdmitted()).isTrue();
        assertThat(courtyard
                        .access(StatBehaviorOps.class)
                        .stat(table.member(ANN).entity(), "strength"))
                .isEqualTo(15);
        assertThat(table.seen(ANN, ANN, StatMultipliers.class).damageDealt()).isEqualTo(1.5f);
        assertThat(table.seen(ANN, ANN, Stats.class).gear()).containsEntry("strength", 5f);
        assertThat(table.seen(BEN, ANN, Stats.class).gear()).isEmpty();
        assertThat(table.seen(BEN, ANN, Inventory.class).stacks()).isEmpty();
    }

    @Test
    void theKeeperTalksToOnePlayerAndGivesTheQuestToThatOne() {
        table.place(ANN, -3, 0, 10);
        assertThat(linesHeardAsAnnTalks(BEN)).isEmpty();
        int turn = table.seen(ANN, ANN, Conversation.class).turn();
        assertThat(table.ask(ANN, new AnswerRequest(table.index(ANN), turn, DialogueEvents.LEAVE))
                        .isAdmitted())
                .isTrue();
        assertThat(linesHeardAsAnnTalks(ANN)).containsExactly("greet");
        Conversation talk = table.seen(ANN, ANN, Conversation.class);
        assertThat(talk.node()).isEqualTo("greet");
        assertThat(table.seen(BEN, ANN, Conversation.class).phase()).isEqualTo(Conversation.Phase.NONE);

        AnswerRequest accept = new AnswerRequest(table.index(ANN), talk.turn(), 0);
        assertThat(table.ask(BEN, accept).verdict()).isEqualTo(Verdict.REFUSED);
        assertThat(table.quests(ANN)).isEmpty();

        assertThat(table.ask(ANN, accept).isAdmitted()).isTrue();
        assertThat(table.questsSeen(ANN, ANN)).containsOnly("watch");
        assertThat(table.questsSeen(BEN, ANN)).isEmpty();
        assertThat(table.quests(BEN)).isEmpty();
    }

    private List<String> linesHeardAsAnnTalks(int listener) {
        List<String> lines = new ArrayList<>();
        Simulation replicas = table.replicas(listener);
        replicas.attach();
        try (Subscription _ = replicas.bus().on(DialogueLineView.class, line -> lines.add(line.node()))) {
            table.steer(ANN, Steer.of(0, 0, 0, Steer.bit(Controls.INTERACT)), 1);
            table.settle();
        } finally {
            replicas.detach();
        }
        return lines;
    }

    @Test
    void theDoorTakesOnePlayerOutOfTheRainAndTheLightBringsItBack() {
        weather.set(WeatherState.RAIN, 0);
        table.place(ANN, 0, 1.5f, -18.5f);
        assertThat(table.seen(ANN, ANN, StatMultipliers.class).speed()).isEqualTo(0.8f);

        table.steerUntil(ANN, FORWARD, () -> table.member(ANN).avatar().zone().equals(Realm.VAULT));
        assertThat(table.member(BEN).avatar().zone()).isEqualTo(Realm.COURTYARD);
        assertThat(table.replica(BEN, ANN)).isEqualTo(Entities.NONE);
        assertThat(table.seen(ANN, ANN, StatMultipliers.class).speed()).isEqualTo(1);
        assertThat(table.seen(BEN, BEN, StatMultipliers.class).speed()).isEqualTo(0.8f);
        assertThat(table.replicas(ANN).resource(Surroundings.class).weather().name())
                .isEqualTo("CLEAR");
        assertThat(table.replicas(BEN).resource(Surroundings.class).weather().name())
                .isEqualTo("RAIN");

        table.steerUntil(
                ANN,
                Steer.of(-1, 0.3f, Steer.bit(Controls.RUN), 0),
                () -> table.member(ANN).avatar().zone().equals(Realm.COURTYARD));
        assertThat(table.index(ANN)).isNotEqualTo(table.index(BEN));
    }

    @Test
    void sixtyNewPlayersStartInSixtyPlaces() {
        assertThat(IntStream.range(0, 60).mapToObj(index -> Seats.startOf(courtyard, index)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPlayerWhoComesBackDeadIsPutAtTheEntrance() {
        long ann = table.member(ANN).entity();
        courtyard.access(VitalsEditor.class).healthCurrent(ann, 0);
        table.settle();

        new Seats().arrive(courtyard, ann);

        assertThat(table.truth(ANN, Position.class))
                .isEqualTo(Seats.placeAt(courtyard, Seats.ENTRANCE, table.index(ANN)));
        table.steerUntil(ANN, REST, () -> !table.truth(ANN, Life.class).dead());
    }

    @Test
    void onlyTheNewestOfWhatIsDroppedStays() {
        List<Long> dropped = new ArrayList<>();
        for (int i = 0; i < 120; i++) {
            dropped.add(courtyard.spawn(
                    "Pickup",
                    Map.of("contents", Map.of("amulet", 1), "lootPile", Map.of("dropped", true)),
                    new Position(6, 0, 10)));
        }
        table.settle();

        assertThat(courtyard.query(Filter.with(Pickup.class)).size()).isEqualTo(100);
        assertThat(courtyard.isAlive(dropped.getFirst())).isFalse();
        assertThat(courtyard.isAlive(dropped.getLast())).isTrue();
        dropped.stream().filter(courtyard::isAlive).forEach(courtyard::despawn);
    }

    @Test
    void aGuestWithABotsNameIsAnotherPlayer() {
        assertThat(new BotPass().authenticate(new Credentials("bot 1", "bot")).orElseThrow())
                .isNotEqualTo(table.member(ANN).avatar().account());
    }

    @Test
    void aWalkThroughThePoolNeedsNoCorrection() {
        table.settle();
        long before = table.client(ANN).statistics().corrections();

        table.steerUntil(ANN, FORWARD, () -> table.truth(ANN, Position.class).z() < 2);

        assertThat(table.truth(ANN, PlayerMotion.class).swimming()).isTrue();
        assertThat(table.client(ANN).statistics().corrections()).isEqualTo(before);
    }

    @Test
    void anEnemyThatHasFallenComesBackAndFightsAgain() {
        long warden = courtyard.find("warden");
        courtyard.access(VitalsEditor.class).healthCurrent(warden, 0);
        table.settle();
        long seen = table.client(ANN).replicaOf(table.server.net().networkIdOf(Realm.COURTYARD, warden));
        assertThat(table.replicas(ANN).get(seen, Life.class).dead()).isTrue();

        table.steerUntil(
                ANN, REST, () -> !table.replicas(ANN).get(seen, Life.class).dead());
        table.place(ANN, 5, 0, -7);
        table.steerUntil(ANN, REST, () -> table.truth(ANN, Life.class).lastAttacker() == warden);
    }
}
