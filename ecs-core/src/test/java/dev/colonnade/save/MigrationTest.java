package dev.colonnade.save;

import static dev.colonnade.save.Saves.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Shield;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Each class and record has a second version, which the saves of the first must fit. */
class MigrationTest {
    enum OldMood {
        CALM,
        CROSS,
        BORED
    }

    enum NewMood {
        ASLEEP,
        ANGRY,
        CALM
    }

    record OldItem(String name, short qty, boolean cursed) {}

    record NewItem(long count, String name, float weight) {
        static final NewItem DEFAULTS = new NewItem(1, "", 2.5f);
    }

    @State
    record OldStats(
            int hp,
            int mana,
            OldMood mood,
            List<OldItem> bag,
            @EntityRef long rival) {}

    @Component("vitals")
    record NewVitals(int armour, double health) {
        static final NewVitals DEFAULTS = new NewVitals(4, 100);
    }

    @State
    record NewStats(
            @EntityRef long rival,
            List<NewItem> bag,
            NewMood mood,
            @Nullable String title) {}

    @Component("speed")
    record OldSpeed(int x, float y) {}

    @Component("speed")
    record WiderSpeed(double y, float z, float x) {
        static final WiderSpeed DEFAULTS = new WiderSpeed(0, 9, 0);
    }

    @Component("speed")
    record NarrowerSpeed(short x, float y) {}

    @Resource("loot")
    record OldLoot(int gold) {}

    @Resource("purse")
    record NewPurse(long copper) {}

    @Event("old:hit")
    record OldHit(int damage) {}

    @Event("new:hit")
    record NewHit(float amount, String kind) {}

    @Behavior
    static final class OldFighting {
        @OnEvent
        void hit(OldHitView hit, OldStatsRef stats) {
            stats.hp(stats.hp() - hit.damage());
        }
    }

    @Behavior
    static final class NewFighting {
        @OnEvent
        void hit(NewHitView hit, NewVitalsRef vitals) {
            vitals.health(vitals.health() - hit.amount());
        }
    }

    @EntityClass(behaviors = OldFighting.class)
    interface Goblin {}

    @EntityClass(behaviors = NewFighting.class, components = NewStats.class)
    interface Orc {}

    @EntityClass(name = "Cart", components = OldSpeed.class)
    interface OldCart {}

    @EntityClass(name = "Cart", components = WiderSpeed.class)
    interface WiderCart {}

    @EntityClass(name = "Cart", components = NarrowerSpeed.class)
    interface NarrowerCart {}

    @EntityClass(components = OldSpeed.class)
    interface Wagon {}

    record Address(String street, OldItem key) {}

    @Component("tenancy")
    record OldTenancy(Address home, int rent) {}

    @Component("tenancy")
    record NewTenancy(@Nullable Address home, int rent) {}

    @EntityClass(name = "Tenant", components = OldTenancy.class)
    interface OldTenant {}

    @EntityClass(name = "Tenant", components = NewTenancy.class)
    interface NewTenant {}

    @Behavior
    static final class Listening {
        @OnEvent("old:*")
        void hear(EventView event, OldSpeedRef speed) {
            speed.x((int) event.payload().get("damage").asLong());
        }
    }

    @EntityClass(behaviors = Listening.class, components = OldSpeed.class)
    interface Spy {}

    private static final Migrations TO_ORCS = Migrations.NONE
            .to(2, save -> {
                save.renameClass("Goblin", "Orc");
                save.entities("Orc").rename("hp", "vitals.health").drop("mana");
                save.renameEvent("old:hit", "new:hit");
                save.events("new:hit").rename("damage", "amount");
            })
            .to(3, save -> {
                save.entitiesWith("bag")
                        .rename("bag.qty", "bag.count")
                        .drop("bag.cursed")
                        .renameConstant("mood", "CROSS", "ANGRY");
                save.entities("Orc")
                        .compute(
                                "title",
                                orc -> orc.get("rival").value() == null
                                        ? null
                                        : "foe of " + orc.get("rival").asString());
                save.resources()
                        .compute(
                                "purse.copper",
                                all -> 100 * all.get("loot").get("gold").asLong())
                        .drop("loot");
                save.setCustom(Map.of("upgraded", save.custom().asMap().isEmpty()));
            });

    @Test
    void reorderedAddedAndWidenedFieldsNeedNoMigration() {
        try (Simulation now = game(WiderCart.class).resource(new NewPurse(7)).build()) {
            now.setResource(new NewPurse(8));
            now.load(carts().running());

            assertThat(now.get(now.find("game-1"), WiderSpeed.class)).isEqualTo(new WiderSpeed(0.1f, 9, 3));
            assertThat(now.resource(NewPurse.class)).isEqualTo(new NewPurse(7));
        }
    }

    @Test
    void aNarrowedNumberIsRefusedUntilAMigrationComputesIt() {
        try (Simulation now = game(NarrowerCart.class).build()) {
            assertRefused(() -> now.load(carts().running()), "Cart: 'speed.x' was saved as int, and is now short");

            Migrations clamp = Migrations.NONE.to(
                    2,
                    save -> save.entities("Cart")
                            .compute(
                                    "speed.x",
                                    cart -> Math.min(
                                            2, cart.get("speed").get("x").asLong())));
            now.load(clamp.apply(carts()).running());
            assertThat(now.get(now.find("game-1"), NarrowerSpeed.class)).isEqualTo(new NarrowerSpeed((short) 2, 0.1f));
        }
    }

    @Test
    void migrationsRenameMoveDropAndComputeInTheOrderOfTheirVersions() {
        SaveGame save = TO_ORCS.apply(goblins(OldMood.CROSS));
        try (Simulation now = orcs()) {
            now.load(save.running());
            now.step();

            long first = now.find("game-1");
            long second = now.find("game-2");
            assertThat(now.get(first, NewVitals.class)).isEqualTo(new NewVitals(4, 28));
            assertThat(now.get(first, NewStats.class))
                    .isEqualTo(new NewStats(
                            second, List.of(new NewItem(3, "torch", 2.5f)), NewMood.ANGRY, "foe of game-2"));
            assertThat(now.get(second, NewStats.class))
                    .isEqualTo(new NewStats(Entities.NONE, List.of(), NewMood.CALM, null));
            assertThat(now.resource(NewPurse.class)).isEqualTo(new NewPurse(1200));
            assertThat(save.header().gameVersion()).isEqualTo(3);
            assertThat(save.header().custom().toString()).isEqualTo("{\"upgraded\":true}");
            assertThat(TO_ORCS.apply(save)).isSameAs(save);
        }
    }

    @Test
    void allThatWouldBeLostIsListedAndTheGameStaysAsItWas() {
        SaveGame renamed =
                Migrations.NONE.to(2, save -> save.renameClass("Goblin", "Orc")).apply(goblins(OldMood.CROSS));
        try (Simulation now = orcs()) {
            now.spawn(Orc.class);
            long hash = now.stateHash();

            assertRefused(
                    () -> now.load(goblins(OldMood.CALM).running()), "Goblin: the game has no such class among [Orc]");
            assertRefused(
                    () -> now.load(renamed.running()),
                    "Orc: the game no longer has 'hp'",
                    "'mana'",
                    "'bag.qty'",
                    "'bag.cursed'",
                    "'loot.gold'",
                    "The event 'old:hit'");
            assertRefused(
                    () -> now.load(TO_ORCS.apply(goblins(OldMood.BORED)).running()),
                    "'mood' must be one of [ASLEEP, ANGRY, CALM], not \"BORED\"");
            assertThat(now.stateHash()).isEqualTo(hash);
        }
    }

    @Test
    void aDroppedClassLeavesDeadReferencesAndOrphans() {
        SaveGame save;
        long goblin;
        try (Simulation old = game(Goblin.class, OldCart.class).build()) {
            goblin = old.spawn(Goblin.class);
            old.addTag(goblin, "green");
            old.setParent(old.spawn(OldCart.class), goblin);
            save = Saves.of(old);
        }
        try (Simulation now = game(OldCart.class).build()) {
            now.load(Saves.read(Saves.bytes(Migrations.NONE
                            .to(2, editor -> editor.dropClass("Goblin"))
                            .apply(save)))
                    .running());

            assertThat(now.parentOf(now.find("game-2"))).isEqualTo(Entities.NONE);
            assertThat(now.tags(now.spawn(OldCart.class))).isEmpty();
            assertThat(now.isAlive(goblin)).isFalse();
            assertThat(now.entityCount()).isEqualTo(2);
        }
    }

    @Test
    void aLevelThatWasKeptAliveCanBeDroppedButNotTheCurrentOne() {
        SaveGame.Header header =
                new SaveGame.Header(1, Instant.EPOCH, List.of("cave", "game"), Optional.of("game"), Json.of(Map.of()));
        SavedSimulation cave = Migrations.NONE
                .to(2, editor -> editor.renameLevel("game", "cave"))
                .apply(carts())
                .running();
        SaveGame both = new SaveGame(header, List.of(cave, carts().running()));

        SaveGame one = Migrations.NONE.to(2, editor -> editor.dropLevel("cave")).apply(both);

        assertThat(one.header().levels()).containsExactly("game");
        assertThat(one.simulations()).extracting(SavedSimulation::name).containsExactly("game");
        assertRefused(
                () -> Migrations.NONE.to(2, editor -> editor.dropLevel("game")).apply(both),
                "the player is in the level 'game'");
    }

    @Test
    void aDroppedEventIsNoLongerWaiting() {
        SaveGame save = TO_ORCS.to(4, editor -> editor.dropEvent("new:hit")).apply(goblins(OldMood.CROSS));
        try (Simulation now = orcs()) {
            now.load(save.running());
            NewVitals before = now.get(now.find("game-1"), NewVitals.class);
            now.step();

            assertThat(now.get(now.find("game-1"), NewVitals.class))
                    .isEqualTo(before)
                    .isNotEqualTo(new NewVitals(4, 28));
        }
    }

    @Test
    void twoClassesBecomeOneAndARenamedLevelKeepsItsIds() {
        SaveGame save;
        try (Simulation old = game(OldCart.class, Wagon.class).build()) {
            IntStream.range(0, 3000)
                    .forEach(i -> old.spawn(i % 2 == 0 ? OldCart.class : Wagon.class, new OldSpeed(i, 0)));
            save = Saves.of(old);
        }
        Migrations merge = Migrations.NONE.to(2, editor -> {
            editor.renameClass("Wagon", "Cart");
            editor.renameLevel("game", "road");
        });
        try (Simulation now =
                Simulation.builder("road").entityClasses(OldCart.class).build()) {
            assertRefused(() -> now.load(save.running()), "is of 'game', not of 'road'");
            now.load(merge.apply(save).running());

            assertThat(IntStream.range(0, 3000))
                    .allMatch(i ->
                            now.get(now.find("game-" + (i + 1)), OldSpeed.class).x() == i);
            assertThat(now.id(now.spawn(OldCart.class))).isEqualTo("road-3001");
        }
    }

    @Test
    void aComponentThatOnlyARunKnowsMustBeNamedInTheBuilder() {
        SaveGame save;
        try (Simulation old = game(OldCart.class).build()) {
            old.spawn(OldCart.class, new Shield(5));
            save = Saves.of(old);
        }
        try (Simulation unaware = game(OldCart.class).build();
                Simulation aware = game(OldCart.class).components(Shield.class).build()) {
            assertRefused(() -> unaware.load(save.running()), "'shield'", "components(...)");
            aware.load(save.running());
            assertThat(aware.get(aware.find("game-1"), Shield.class)).isEqualTo(new Shield(5));
        }
    }

    @Test
    void aServiceIsRenamedOrDroppedOnlyByAMigration() {
        SaveGame save;
        try (Simulation old =
                game().service(Museum.Turnstile.class, new Museum.Turnstile()).build()) {
            save = Saves.of(old);
        }
        Migrations renamed = Migrations.NONE.to(2, editor -> editor.renameService("Turnstile", "Gate"));
        try (Simulation now = game().build()) {
            assertRefused(() -> now.load(renamed.apply(save).running()), "The service 'Gate'");
            assertThatCode(() -> now.load(renamed.to(3, editor -> editor.dropService("Gate"))
                            .apply(save)
                            .running()))
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void mistakesInMigrationsAndNewerSavesAreNamed() {
        assertRefused(
                () -> Migrations.NONE.apply(TO_ORCS.apply(goblins(OldMood.CALM))),
                "saved by version 3",
                "this is version 1");
        assertRefused(
                () -> Migrations.NONE
                        .to(2, save -> save.entities("Goblin").rename("hp", "mana"))
                        .apply(goblins(OldMood.CALM)),
                "version 2 failed",
                "'mana'",
                "two such");
        assertRefused(
                () -> Migrations.NONE
                        .to(2, save -> save.entities("Goblin").rename("bag.qty", "qty"))
                        .apply(goblins(OldMood.CALM)),
                "cannot move");
        Fixtures.assertRefused(() -> Migrations.NONE.to(3, _ -> {}), "after 1 is 2, not 3");
    }

    @Test
    void aRecordThatIsMadeNullableNeedsNoMigration() {
        Address home = new Address("Mill Lane", new OldItem("key", (short) 2, true));
        try (Simulation old = game(OldTenant.class).build();
                Simulation now = game(NewTenant.class).build()) {
            old.spawn(OldTenant.class);
            long tenant = old.spawn(OldTenant.class, new OldTenancy(home, 9));
            now.load(Saves.of(old).running());

            assertThat(now.get(tenant, NewTenancy.class)).isEqualTo(new NewTenancy(home, 9));
        }
    }

    @Test
    void aSaveInWhichTwoConstantsBecameOneCanBeWrittenAndRead() {
        Migrations merge =
                Migrations.NONE.to(2, save -> save.entities("Goblin").renameConstant("mood", "BORED", "CROSS"));
        try (Simulation now = game(Goblin.class).resource(new OldLoot(0)).build()) {
            now.load(
                    Saves.read(Saves.bytes(merge.apply(goblins(OldMood.BORED)))).running());

            assertThat(now.get(now.find("game-1"), OldStats.class).mood()).isEqualTo(OldMood.CROSS);
        }
    }

    @Test
    void anEventThatIsHeardOnlyByAPatternMustBeNamedInTheBuilder() {
        try (Simulation old = game(Spy.class).build();
                Simulation unaware = game(Spy.class).build();
                Simulation aware = game(Spy.class).events(OldHit.class).build()) {
            long spy = old.spawn(Spy.class);
            old.emitter(OldHitEmitter.class).emit(6);
            SavedSimulation saved = Saves.of(old).running();

            assertRefused(() -> unaware.load(saved), "'old:hit'", "events(...)");
            aware.load(saved);
            aware.step();
            assertThat(aware.get(spy, OldSpeed.class).x()).isEqualTo(6);
        }
    }

    private static SimulationBuilder game(Class<?>... classes) {
        return Simulation.builder("game").entityClasses(classes);
    }

    private static Simulation orcs() {
        return game(Orc.class).resource(new NewPurse(0)).build();
    }

    private static SaveGame carts() {
        try (Simulation old = game(OldCart.class).build()) {
            old.spawn(OldCart.class, new OldSpeed(3, 0.1f));
            return Saves.read(Saves.bytes(Saves.of(old)));
        }
    }

    private static SaveGame goblins(OldMood mood) {
        try (Simulation old = game(Goblin.class).resource(new OldLoot(12)).build()) {
            long first = old.spawn(Goblin.class);
            old.set(
                    first,
                    new OldStats(30, 5, mood, List.of(new OldItem("torch", (short) 3, true)), old.spawn(Goblin.class)));
            old.emitter(OldHitEmitter.class).emitTo(first, 2);
            return Saves.read(Saves.bytes(Saves.of(old)));
        }
    }
}
