package dev.colonnade.gameplay.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.item.internal.bag.LootRoller;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CarryingTest {
    @TempDir
    private Path folder;

    @AutoClose
    private Camp camp;

    private InventoryBehaviorOps ops;
    private long hero;

    @BeforeEach
    void open() {
        camp = new Camp(folder, "", "");
        ops = camp.ops();
        hero = camp.hero();
    }

    @Test
    void addingFillsLikeStacksAndThenEmptySlotsOrDoesNothing() {
        assertThat(camp.add("potion", 3).slot()).isEqualTo(0);
        assertThat(camp.add("club", 1).slot()).isEqualTo(1);
        assertThat(camp.add("potion", 4)).isEqualTo(new ItemResult(null, 4, 2));
        assertThat(camp.slots("hero")).containsExactly("potion 5", "club 1", "potion 2");

        assertRefused(ItemRefusal.BAG_FULL, () -> camp.add("potion", 9));
        assertRefused(ItemRefusal.UNKNOWN, () -> camp.add("poton", 1));
        assertRefused(ItemRefusal.OUT_OF_RANGE, () -> camp.add("potion", 0));
        assertThat(camp.add("potion", 8).isDone()).isTrue();
    }

    @Test
    void slotsAreEmptiedSwappedMergedAndCleared() {
        camp.add("potion", 9);
        camp.add("club", 1);
        camp.add("gold", 7);
        assertRefused(ItemRefusal.NOT_ENOUGH, () -> ops.removeFromSlot(hero, 1, 5));
        assertRefused(ItemRefusal.NOT_THERE, () -> ops.removeFromSlot(hero, 3, 1));
        assertRefused(ItemRefusal.OUT_OF_RANGE, () -> ops.removeFromSlot(hero, 0, -1));
        assertRefused(ItemRefusal.OUT_OF_RANGE, () -> ops.swapSlots(hero, 0, 4));
        assertRefused(ItemRefusal.OUT_OF_RANGE, () -> ops.swapSlots(hero, 0, 0));

        ops.removeFromSlot(hero, 0, 2);
        ops.swapSlots(hero, 0, 1);
        assertThat(camp.slots("hero")).containsExactly("potion 2", "potion 5", "club 1");
        ops.swapSlots(hero, 0, 2);
        ops.swapSlots(hero, 1, 3);
        assertThat(camp.slots("hero")).containsExactly("club 1", "", "potion 2", "potion 5");

        ops.equip(hero, 0);
        assertThat(ops.clearBag(hero)).containsExactly(ItemStack.of("potion", 2), ItemStack.of("potion", 5));
        assertThat(camp.inventory("hero").totals()).isEqualTo(Map.of("club", 1L, "gold", 7L));
    }

    @Test
    void gearTakesAnEmptySlotOrSwapsWithTheBag() {
        camp.add("ring", 3);
        camp.add("club", 1);
        ops.addStack(hero, ItemStack.of("sword", 1).withBonus("strength", 40));
        camp.add("horn", 1);
        assertRefused(ItemRefusal.NOT_GEAR, () -> ops.equip(hero, 3));
        assertRefused(ItemRefusal.NOT_THERE, () -> ops.unequip(hero, "weapon"));

        IntStream.of(0, 0, 1, 2)
                .forEach(slot -> assertThat(ops.equip(hero, slot).isDone()).isTrue());
        assertThat(camp.slots("hero")).containsExactly("ring 1", "", "club 1", "horn 1");
        assertThat(ops.equippedBonuses(hero)).isEqualTo(Map.of("strength", 41f));
        assertThat(holds("stat.strength == 51")).isTrue();

        camp.add("ruby", 1);
        assertRefused(ItemRefusal.BAG_FULL, () -> ops.unequip(hero, "weapon"));
        assertThat(ops.unequip(hero, "right").slot()).isEqualTo(0);
        assertThat(camp.inventory("hero").gear()).containsOnlyKeys("left", "weapon");
        assertThat(holds("stat.strength == 50.5")).isTrue();
    }

    @Test
    void anAugmentationUsesUpItsItemAndASocket() {
        camp.add("sword", 1);
        camp.add("ring", 2);
        assertRefused(ItemRefusal.NOT_ENOUGH, () -> ops.augment(hero, 0, "fiery"));
        camp.add("ruby", 2);
        assertRefused(ItemRefusal.UNKNOWN, () -> ops.augment(hero, 0, "icy"));
        assertRefused(ItemRefusal.DOES_NOT_FIT, () -> ops.augment(hero, 1, "fiery"));
        assertThat(ops.augment(hero, 0, "fiery").isDone()).isTrue();
        assertRefused(ItemRefusal.NO_AUGMENTATION_SLOT, () -> ops.augment(hero, 0, "fiery"));

        camp.add("horn", 1);
        assertRefused(ItemRefusal.BAG_FULL, () -> ops.augment(hero, 1, "blessed"));
        ops.takeAway(hero, "horn", 1);
        assertThat(ops.augment(hero, 1, "blessed").slot()).isEqualTo(3);
        assertThat(camp.slots("hero")).containsExactly("sword 1", "ring 1", "ruby 1", "ring 1");

        ops.equip(hero, 0);
        ops.equip(hero, 3);
        assertThat(ops.equippedBonuses(hero)).isEqualTo(Map.of("strength", 2 + 10 + 100.5f));
    }

    @Test
    void usingRunsTheScriptForTheUser() {
        camp.add("potion", 2);
        camp.add("horn", 1);
        camp.add("ruby", 1);
        camp.run(GameAction.of(Verb.DAMAGE).withValue(50));
        assertRefused(ItemRefusal.NOT_USABLE, () -> ops.useItem(hero, 2));

        ops.useItem(hero, 0);
        ops.useItem(hero, 1);
        camp.yard.game.frames(2);
        assertThat(camp.yard.health("hero")).isEqualTo(80);
        assertThat(camp.yard.signals).containsExactly("toot");
        assertThat(camp.slots("hero")).containsExactly("potion 1", "horn 1", "ruby 1");
    }

    @Test
    void countsNeverOverflow() {
        camp.add("gold", Integer.MAX_VALUE - 1);
        assertRefused(ItemRefusal.AT_MAXIMUM, () -> camp.add("gold", Integer.MAX_VALUE));
        assertRefused(ItemRefusal.AT_MAXIMUM, () -> camp.add("mana", 11));
        assertRefused(ItemRefusal.NOT_ENOUGH, () -> ops.takeAway(hero, "gold", Integer.MAX_VALUE));

        ItemStack most = ItemStack.of("gold", Integer.MAX_VALUE);
        assertThat(ops.giveStacks(hero, List.of(most, most)).count()).isEqualTo(1);
        assertThat(ops.giveLoot(hero, "sword", Integer.MAX_VALUE).count()).isEqualTo(4);
        assertThat(camp.ground())
                .containsExactly(Map.of("gold", 2L * Integer.MAX_VALUE - 1), Map.of("sword", Integer.MAX_VALUE - 4L));
        assertRefused(ItemRefusal.OUT_OF_RANGE, () -> ops.giveLoot(hero, "purse", Integer.MAX_VALUE));
    }

    @Test
    void verbsGiveAndTakeAndConditionsSeeIt() {
        camp.run(
                GameAction.of(Verb.GIVE_ITEM, "ring").withValue(3),
                GameAction.of(Verb.GIVE_RESOURCE, "gold").withValue(9));
        ops.equip(hero, 0);
        ops.equip(hero, 0);
        assertThat(holds(
                        "item.ring == 3",
                        "equipped.ring == 2",
                        "resource.gold == 9",
                        "not item.ruby",
                        "not item.ring@floor"))
                .isTrue();

        List<String> heard = camp.listen("item:refused");
        camp.run(
                GameAction.of(Verb.TAKE_ITEM, "ring").withValue(2),
                GameAction.of(Verb.TAKE_RESOURCE, "gold"),
                GameAction.of(Verb.TAKE_RESOURCE, "gold").withValue(9));
        assertThat(holds("item.ring == 1", "equipped.ring == 1", "resource.gold == 8"))
                .isTrue();
        assertThat(heard).containsExactly("item:refused gold NOT_ENOUGH");
    }

    @Test
    void eventsTellEachChangeOnce() {
        List<String> heard = camp.listen("item:*", "gear:*", "inventory:*", "resource:*");
        camp.add("club", 2);
        ops.equip(hero, 0);
        camp.add("club", 9);
        ops.takeAway(hero, "club", 2);
        camp.add("gold", 5);
        ops.takeAway(hero, "gold", 2);
        camp.yard.game.frames(1);
        assertThat(String.join(", ", heard))
                .isEqualTo(
                        "item:added club 2 2, inventory:changed, item:equipped club weapon, gear:changed, inventory:changed, "
                                + "item:unequipped club weapon, gear:changed, item:removed club 2 0, inventory:changed, "
                                + "resource:gained gold 5 5, inventory:changed, resource:spent gold 2 3, inventory:changed");
    }

    @Test
    void requestsAreChecked() {
        camp.add("sword", 1);
        Inventory before = camp.inventory("hero");
        List<String> heard = camp.listen("item:refused");
        camp.request(0, ItemEvents.Wish.DROP, 0, "club", 1, "");
        camp.request(0, ItemEvents.Wish.DROP, 0, "sword", Integer.MIN_VALUE, "");
        camp.request(0, ItemEvents.Wish.MOVE, 0, "sword", Integer.MAX_VALUE, "");
        camp.request(0, ItemEvents.Wish.AUGMENT, 0, "sword", 0, "blessed");
        camp.request(0, ItemEvents.Wish.TAKE_ALL, 0, "", 0, "");
        camp.request(1, ItemEvents.Wish.DROP, 0, "sword", 1, "");
        camp.yard.game.frames(1);
        camp.run(GameAction.of(Verb.DAMAGE).withValue(100));
        camp.request(0, ItemEvents.Wish.EQUIP, 0, "sword", 0, "");
        camp.yard.game.frames(1);

        assertThat(heard.stream().map(line -> line.replaceAll(".* ", "")))
                .containsExactly("NOT_THERE", "OUT_OF_RANGE", "OUT_OF_RANGE", "UNKNOWN", "NO_CARRIER", "BUSY");
        assertThat(camp.inventory("hero")).isEqualTo(before);
    }

    @Test
    void lootIsRolledByItsChancesWeightsAndRanges() {
        ItemCatalog catalog = TestGame.section(camp.yard.game.data, ItemCatalog.class);
        List<ItemStack> loot = LootRoller.roll(catalog, "purse", 2000, new GameRandom(1));
        Map<String, List<ItemStack>> byItem = loot.stream().collect(Collectors.groupingBy(ItemStack::item));

        assertThat(byItem.get("gold").stream().map(ItemStack::count))
                .hasSize(2000)
                .containsOnly(3, 4, 5, 6, 7, 8);
        assertThat(byItem.get("potion")).hasSizeBetween(430, 570);
        assertThat(byItem.get("ruby")).hasSizeBetween(530, 670);
        assertThat(byItem.get("sword").stream()
                        .map(sword -> catalog.bonuses(sword).get("strength")))
                .hasSizeBetween(150, 250)
                .containsOnly(2f, 3f, 4f, 5f);
        assertThat(LootRoller.roll(catalog, "purse", 2000, new GameRandom(1))).isEqualTo(loot);
        assertThatThrownBy(() -> LootRoller.roll(catalog, "purs", 1, new GameRandom(1)))
                .hasMessageContaining("'purse'");
    }

    private boolean holds(String... conditions) {
        Conditions facts = camp.yard.world().service(Conditions.class);
        return Stream.of(conditions)
                .allMatch(text ->
                        facts.holds(dev.colonnade.gameplay.condition.internal.Condition.of(text), hero, Entities.NONE));
    }

    private void assertRefused(ItemRefusal refusal, Supplier<ItemResult> operation) {
        Inventory before = camp.inventory("hero");
        assertThat(operation.get()).isEqualTo(new ItemResult(refusal, 0, -1));
        assertThat(camp.inventory("hero")).isEqualTo(before);
    }
}
