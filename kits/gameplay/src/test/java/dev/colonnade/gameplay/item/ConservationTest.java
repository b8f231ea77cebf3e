package dev.colonnade.gameplay.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.gameplay.entity.Carrier;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.item.internal.bag.LooterState;
import dev.colonnade.gameplay.item.internal.bag.LooterStateEditor;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random operations against a ledger that changes only by what an outcome says was made or used up. */
class ConservationTest {
    private static final List<String> NAMES =
            List.of("potion", "horn", "ruby", "sword", "club", "ring", "gold", "mana");
    private static final List<String> GEAR_SLOTS = List.of("weapon", "left", "right", "nose");
    private static final int[] COUNTS = {-1, 0, 1, 1, 1, 1, 1, 2, 2, 3, 7, Integer.MAX_VALUE};

    @TempDir
    private Path folder;

    @AutoClose
    private Camp camp;

    private final Map<String, Long> ledger = new TreeMap<>();
    private final Set<ItemRefusal> refusals = new HashSet<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void noOperationRollbackOrSaveDuplicatesOrLosesAnything(long seed) {
        camp = new Camp(folder, "", """
                guest: {entity: PlayerCharacter, position: {x: 0.9, y: 0, z: 0}, config: {player: {index: 1}}}
                chest: {entity: Container, position: {x: 0, y: 0.5, z: -1.5}, config: {contents: {purse: 9}}}
                """);
        GameRandom random = new GameRandom(seed);
        ledger.putAll(census());
        for (int round = 0; round < 2; round++) {
            History history = camp.yard.world().keepHistory(3);
            for (int turn = 0; turn < 30; turn++) {
                for (int i = 0; i < 6; i++) {
                    operate(random);
                    assertThat(census())
                            .as("seed %d, round %d, turn %d", seed, round, turn)
                            .isEqualTo(ledger);
                }
                request(random);
                camp.yard.game.frames(1);
                long hash = camp.yard.world().stateHash();
                history.rollBack(1);
                assertThat(camp.yard.world().stateHash()).isEqualTo(hash);
                assertThat(census()).isEqualTo(ledger);
            }
            camp.yard.game.engine.saves().save("mid").join();
            camp.ops().clearBag(camp.hero());
            camp.yard.game.engine.saves().load("mid").join();
            assertThat(census()).isEqualTo(ledger);
        }
        assertThat(refusals)
                .contains(
                        ItemRefusal.BAG_FULL, ItemRefusal.AT_MAXIMUM, ItemRefusal.NOT_ENOUGH, ItemRefusal.OUT_OF_RANGE);
    }

    private void operate(GameRandom random) {
        InventoryBehaviorOps ops = camp.ops();
        List<Long> carriers =
                Stream.of("hero", "guest", "chest").map(camp.yard::find).toList();
        long who = random.pick(carriers);
        int slot = random.wholeBetween(-1, 4);
        int count = COUNTS[random.wholeBetween(0, COUNTS.length - 1)];
        String name = random.pick(NAMES);
        String inSlot = camp.yard.world().get(who, Inventory.class).slot(slot).item();
        ItemResult outcome = switch (random.wholeBetween(0, 13)) {
            case 0, 1 -> book(ops.addStack(who, ItemStack.of(name, Math.max(0, count))), name, count);
            case 2 ->
                book(
                        ops.giveLoot(who, name, name.equals("gold") ? count : count % 9),
                        name,
                        name.equals("gold") ? count : count % 9);
            case 3 -> book(ops.takeAway(who, name, count), name, -(long) count);
            case 4 -> book(ops.removeFromSlot(who, slot, count), inSlot, -(long) count);
            case 5 -> ops.swapSlots(who, slot, random.wholeBetween(-1, 4));
            case 6 -> ops.equip(who, slot);
            case 7 -> ops.unequip(who, random.pick(GEAR_SLOTS));
            case 8 ->
                random.chance(0.5)
                        ? book(ops.augment(who, slot, "fiery"), "ruby", -1)
                        : ops.augment(who, slot, "blessed");
            case 9 -> book(ops.useItem(who, slot), inSlot, inSlot.equals("potion") ? -1 : 0);
            case 10 -> ops.dropItem(who, slot, count);
            case 11, 12 -> ops.transferSlot(who, slot, count, random.pick(carriers));
            default -> ops.transferAll(who, random.pick(carriers));
        };
        refusals.add(outcome.refusal());
    }

    /** Those that only move things. */
    private void request(GameRandom random) {
        int player = random.wholeBetween(0, 1);
        long entity = camp.yard.find(player == 0 ? "hero" : "guest");
        camp.yard.world().access(LooterStateEditor.class).container(entity, camp.yard.find("chest"));
        ItemEvents.Wish wish = random.pick(List.of(
                ItemEvents.Wish.EQUIP,
                ItemEvents.Wish.MOVE,
                ItemEvents.Wish.DROP,
                ItemEvents.Wish.PUT,
                ItemEvents.Wish.TAKE,
                ItemEvents.Wish.TAKE_ALL));
        int slot = random.wholeBetween(0, 3);
        long holder = wish == ItemEvents.Wish.TAKE ? camp.yard.find("chest") : entity;
        camp.request(
                player,
                wish,
                slot,
                camp.yard.world().get(holder, Inventory.class).slot(slot).item(),
                random.wholeBetween(0, 3),
                "");
    }

    private ItemResult book(ItemResult outcome, String name, long change) {
        if (outcome.isDone() && ledger.merge(name, change, Long::sum) == 0) {
            ledger.remove(name);
        }
        return outcome;
    }

    /** Counts all that is anywhere, and holds each bag to its limits. */
    private Map<String, Long> census() {
        Simulation world = camp.yard.world();
        ItemCatalog catalog = world.service(ItemCatalog.class);
        Map<String, Long> all = new TreeMap<>();
        for (long carrier : world.query(Filter.with(Carrier.class)).toArray()) {
            Inventory inventory = world.get(carrier, Inventory.class);
            inventory.slots().stream()
                    .filter(stack -> !stack.isEmpty())
                    .forEach(stack -> all.merge(stack.item(), (long) stack.count(), Long::sum));
            inventory.gear().values().forEach(stack -> all.merge(stack.item(), 1L, Long::sum));
            inventory.resources().forEach((name, count) -> all.merge(name, (long) count, Long::sum));
            if (world.has(carrier, LooterState.class)) {
                assertThat(inventory.slots())
                        .hasSizeLessThan(5)
                        .allMatch(stack ->
                                stack.count() <= catalog.item(stack.item()).stackSize());
                assertThat(inventory.resources().getOrDefault("mana", 0)).isBetween(0, 10);
                assertThat(world.service(Inventories.class).of(carrier)).isEqualTo(inventory);
            }
        }
        return all;
    }
}
