package dev.colonnade.gameplay.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.entity.Carrier;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.entity.Looter;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.item.internal.bag.LooterStateEditor;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
import dev.colonnade.scene.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LootTest {
    private static final String CHEST =
            "chest: {entity: Container, position: {x: 0, y: 0.5, z: -1.5}, config: {contents: {club: 3, gold: 50, horn: 2}}}";

    /** An enemy with a bag. */
    @EntityClass
    interface Pedlar extends Npc, Carrier {}

    @TempDir
    private Path folder;

    @AutoClose
    private Camp camp;

    @Test
    void aPlayerStartsWithTheGamesOutfitAndItsOwn() {
        camp = new Camp(folder, "inventory: {bagSize: 2, contents: {potion: 2, gold: 3}, wears: [ring]}", """
                guest:
                  entity: PlayerCharacter
                  position: {x: 5, y: 0, z: 0}
                  config: {player: {index: 1}, bagSize: 1, contents: {horn: 1}, wears: [club]}
                """);
        assertThat(camp.inventory("hero").totals()).isEqualTo(Map.of("potion", 2L, "gold", 3L, "ring", 1L));
        assertThat(camp.inventory("guest").gear()).containsOnlyKeys("left", "weapon");
        assertThat(camp.ground()).containsExactly(Map.of("horn", 1L));
        assertThat(camp.yard.world().access(StatBehaviorOps.class).stat(camp.yard.find("guest"), "strength"))
                .isEqualTo(11.5f);
    }

    @Test
    void walkingOverAPickupTakesWhatFitsAndTheRestOnceThereIsRoom() {
        camp = new Camp(
                folder,
                "",
                "pile: {entity: Pickup, position: {x: 5, y: 0, z: 0}, config: {contents: {club: 5, gold: 2}}}");
        List<String> heard = camp.listen("loot:*", "item:refused");
        camp.yard.put("hero", 5, 0, 0);
        assertThat(camp.ground()).containsExactly(Map.of("club", 1L));
        assertThat(camp.yard.bytesPerStep()).isLessThan(1024);

        camp.ops().equip(camp.hero(), 0);
        camp.yard.game.frames(2);
        assertThat(camp.ground()).isEmpty();
        assertThat(heard)
                .containsExactly(
                        "loot:pickedUp club 4",
                        "loot:pickedUp gold 2",
                        "item:refused  BAG_FULL",
                        "loot:pickedUp club 1");
    }

    @Test
    void somePickupsNeedAUseAndHiddenOnesWait() {
        camp = new Camp(folder, "", """
                relic: {entity: Pickup, position: {x: 0, y: 0, z: -0.5}, config: {contents: {horn: 1}, takenBy: interact}}
                secret: {entity: Pickup, config: {contents: {ruby: 1}, startsHidden: true}}
                """);
        assertThat(camp.slots("hero")).isEmpty();
        assertThat(camp.yard.get("hero", Focus.class).label()).isEqualTo("Take");
        camp.yard.tap(Yard.USE);
        camp.yard.run(Verb.SHOW_MODEL, "secret");
        assertThat(camp.slots("hero")).containsExactly("horn 1", "ruby 1");
    }

    @Test
    void whatIsDroppedStaysUntilThePlayerComesBack() {
        camp = new Camp(folder, "", "");
        camp.ops().giveLoot(camp.hero(), "sword", 1);
        Inventory before = camp.inventory("hero");
        List<String> heard = camp.listen("loot:spawned");
        camp.ops().dropItem(camp.hero(), 0, 1);
        camp.yard.game.frames(5);
        assertThat(camp.ground()).containsExactly(Map.of("sword", 1L));
        assertThat(heard).hasSize(1);

        camp.yard.put("hero", 4, 0, 0);
        camp.yard.put("hero", 0, 0, 0);
        assertThat(camp.inventory("hero")).isEqualTo(before);
    }

    @Test
    void deathsAndScriptsLeaveLootOnTheGround() {
        camp = new Camp(folder, "", """
                crate: {entity: Prop, position: {x: 5, y: 0.5, z: 0}, config: {drops: {potion: 2}}}
                pedlar: {entity: Pedlar, position: {x: 9, y: 0, z: 0}, config: {drops: {gold: 4}, contents: {gold: 1}, wears: [club]}}
                """, Pedlar.class);
        camp.add("horn", 1);
        camp.run(GameAction.of(Verb.DAMAGE).withValue(999).withObject("crate"));
        camp.run(
                GameAction.of(Verb.DAMAGE).withValue(999).withObject("pedlar"),
                GameAction.of(Verb.DAMAGE).withValue(999));
        camp.run(GameAction.of(Verb.DROP_LOOT, "ruby").withValue(3).withObject("floor"));

        assertThat(camp.ground())
                .containsExactly(Map.of("potion", 2L), Map.of("gold", 5L, "club", 1L), Map.of("ruby", 3L));
        assertThat(camp.yard.world().get(camp.pickups()[0], Position.class))
                .satisfies(
                        at -> assertThat(at.x()).isEqualTo(5),
                        at -> assertThat(at.y()).isCloseTo(0, within(0.06f)));
        assertThat(camp.slots("hero")).containsExactly("horn 1");
        assertThat(camp.inventory("pedlar")).isEqualTo(Inventory.EMPTY);
    }

    @Test
    void twoPlayersWhoTakeAtOnceShareOneSetOfItems() {
        camp = new Camp(folder, "", CHEST + """

                guest: {entity: PlayerCharacter, position: {x: 0.9, y: 0, z: 0}, config: {player: {index: 1}}}
                coin: {entity: Pickup, position: {x: 0.45, y: 0, z: 0}, config: {contents: {ruby: 1}}}
                """);
        assertThat(camp.ops().countOf(camp.hero(), "ruby") + camp.ops().countOf(camp.yard.find("guest"), "ruby"))
                .isEqualTo(1);
        camp.yard.tap(Yard.USE);
        camp.yard.world().access(LooterStateEditor.class).container(camp.yard.find("guest"), camp.yard.find("chest"));

        List<String> heard = camp.listen("item:refused");
        camp.request(1, ItemEvents.Wish.TAKE, 1, "gold", 50, "");
        camp.request(0, ItemEvents.Wish.TAKE, 1, "gold", 50, "");
        camp.yard.game.frames(1);
        assertThat(camp.inventory("guest").resources()).isEqualTo(Map.of("gold", 50));
        assertThat(camp.inventory("hero").resources()).isEmpty();
        assertThat(heard).containsExactly("item:refused gold NOT_THERE");
    }

    @Test
    void aContainerKeepsWhatDoesNotFitAndClosesAtADistance() {
        camp = new Camp(folder, "", CHEST);
        List<String> heard = camp.listen("loot:opened", "item:refused");
        camp.yard.tap(Yard.USE);
        camp.request(0, ItemEvents.Wish.TAKE_ALL, 0, "", 0, "");
        camp.yard.game.frames(1);
        assertThat(camp.slots("chest")).containsExactly("", "", "horn 1");

        camp.yard.put("hero", 0, 0, 6);
        camp.request(0, ItemEvents.Wish.TAKE, 2, "horn", 1, "");
        camp.yard.game.frames(1);
        assertThat(heard).containsExactly("loot:opened", "item:refused  BAG_FULL", "item:refused horn NO_CARRIER");
    }

    @Test
    void levelsRememberWhatACarriedPlayerTookAndLeftAndGiftsFollowIt() {
        TestGame.write(folder, "cave.yaml", """
                name: Cave
                physics: true
                objects:
                  floor: {entity: Prop, position: {x: 0, y: -0.5, z: 0}, config: {scale: {x: 99, z: 99}}}
                  hero: {entity: PlayerCharacter}
                """);
        camp = new Camp(folder, "", CHEST + "\ncoin: {entity: Pickup, config: {contents: {gold: 1}}}");
        camp.yard.game.engine.levels().register("cave.yaml");
        camp.ops().transferAll(camp.yard.find("chest"), camp.hero());
        camp.yard.put("hero", 9, 0, 0);
        camp.ops().dropItem(camp.hero(), 0, 1);
        camp.yard.put("hero", 20, 0, 0);
        camp.ops().giveLoot(camp.hero(), "potion", 7);

        travel(Transition.to("Cave"));
        assertThat(camp.ground()).containsExactly(Map.of("potion", 2L));
        for (Transition back : List.of(Transition.to("Yard"), Transition.to("Yard"))) {
            travel(back);
            assertThat(camp.ground()).containsExactly(Map.of("club", 1L), Map.of("potion", 2L));
            assertThat(camp.yard.world().get(camp.pickups()[0], Position.class).x())
                    .isCloseTo(9, within(0.1f));
            assertThat(camp.inventory("chest").totals()).isEqualTo(Map.of("horn", 1L));
            assertThat(camp.ops().countOf(player(), "gold")).isEqualTo(51);
        }

        travel(Transition.to("Cave").keepAlive());
        travel(Transition.to("Yard"));
        assertThat(camp.ground()).containsExactly(Map.of("club", 1L), Map.of("potion", 2L));

        camp.yard.game.enter("Yard");
        camp.yard.game.frames(3);
        assertThat(camp.inventory("chest").totals()).containsEntry("gold", 50L);
        assertThat(camp.inventory("hero").totals()).isEqualTo(Map.of("gold", 1L));
    }

    @Test
    void aSaveKeepsWhatAnUpdateNoLongerDefines() {
        camp = new Camp(folder, "", "");
        Stream.of("sword", "ruby", "gold").forEach(name -> camp.add(name, 1));
        camp.add("potion", 5);
        camp.ops().equip(camp.hero(), 0);
        Inventory before = camp.inventory("hero");
        camp.yard.game.engine.saves().save("old").join();
        camp.close();

        try (Yard updated = new Yard(folder, "items: {potion: {stackSize: 2}}\ninventory: {bagSize: 1}", "")) {
            updated.game.engine.saves().load("old").join();
            updated.game.frames(2);
            InventoryBehaviorOps ops = updated.world().access(InventoryBehaviorOps.class);
            assertThat(updated.get("hero", Inventory.class)).isEqualTo(before);
            assertThat(ops.unequip(updated.find("hero"), "weapon").slot()).isEqualTo(0);
            assertThat(ops.dropItem(updated.find("hero"), 2, 5).isDone()).isTrue();
        }
    }

    @Test
    void anUpdateThatChangesABonusReachesWhatIsWorn() {
        camp = new Camp(folder, "inventory: {bagSize: 4, wears: [club]}", "");
        camp.yard.game.engine.saves().save("old").join();
        camp.close();

        try (Yard updated = new Yard(folder, Camp.RULES.replace("{strength: 1}", "{strength: 7}"), "")) {
            updated.game.engine.saves().load("old").join();
            updated.game.frames(1);
            assertThat(updated.world().access(StatBehaviorOps.class).stat(updated.find("hero"), "strength"))
                    .isEqualTo(17);
        }
    }

    @Test
    void gearLeavesTheGamesOwnBonusesAlone() {
        camp = new Camp(folder, "", "");
        StatBehaviorOps stats = camp.yard.world().access(StatBehaviorOps.class);
        stats.setBonuses(camp.hero(), Map.of("strength", 5f));
        camp.ops().equip(camp.hero(), camp.add("club", 1).slot());
        assertThat(stats.stat(camp.hero(), "strength")).isEqualTo(16);

        stats.setBonuses(camp.hero(), Map.of("strength", 2f));
        assertThat(stats.stat(camp.hero(), "strength")).isEqualTo(13);
        camp.ops().unequip(camp.hero(), "weapon");
        assertThat(stats.stat(camp.hero(), "strength")).isEqualTo(12);
    }

    private long player() {
        return camp.yard.world().query(Filter.with(Looter.class)).get(0);
    }

    private void travel(Transition transition) {
        LevelManager levels = camp.yard.game.engine.levels();
        levels.await(levels.transition(transition.carry(player(), "hero")));
        camp.yard.game.frames(3);
    }
}
