package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.Meadow.Charm;
import dev.colonnade.net.Meadow.Drift;
import dev.colonnade.net.Meadow.Fleece;
import dev.colonnade.net.Meadow.Hero;
import dev.colonnade.net.Meadow.Hour;
import dev.colonnade.net.Meadow.Leash;
import dev.colonnade.net.Meadow.Link;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Sheep;
import dev.colonnade.net.Meadow.Trap;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.simulation.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random changes to two zones and their players. At each update, every client must have what a {@link Sight} says. */
class ModelTest {
    private static final List<String> NAMES = List.of("ada", "bob", "cid", "dan");

    @AutoClose
    private final Party party = new Party();

    private final Map<String, NetClient> clients = new TreeMap<>();
    private final Map<String, Long> ticks = new HashMap<>();

    /** A client has a new simulation after each welcome, and then knows nothing. */
    private final Map<Simulation, Sight> sights = new HashMap<>();

    private final Random random = new Random();
    private int compared;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void everyClientHasWhatItShouldSeeAtEachUpdate(long seed) {
        random.setSeed(seed);
        for (int step = 0; step < 400; step++) {
            if (random.nextInt(8) == 0) {
                changePlayer(NAMES.get(random.nextInt(NAMES.size())));
            }
            for (int i = random.nextInt(10); i > 0; i--) {
                change(random.nextBoolean() ? party.meadow : party.cave);
            }
            step();
        }

        assertThat(compared).isGreaterThan(1500);
    }

    private void step() {
        clients.values().forEach(NetClient::step);
        party.server.step();
        List<Long> avatars = Stream.of(party.meadow, party.cave, party.absent)
                .flatMap(zone -> Sight.entitiesOf(zone).stream()
                        .filter(entity -> zone.has(entity, Avatar.class))
                        .map(entity -> zone.get(entity, Avatar.class).networkId()))
                .toList();
        assertThat(avatars).doesNotHaveDuplicates().hasSameSizeAs(party.server.members());
        long tick = party.meadow.tick();
        clients.forEach((name, client) -> {
            if (tick % 3 == 0 && isOnline(name)) {
                Party.await(() -> {
                    client.poll();
                    assertThat(client.ending()).isEmpty();
                    return ticks.getOrDefault(name, 0L) == tick;
                });
            }
        });
    }

    private void compare(String name, NetClient client, long tick) {
        NetServer.Member member = party.member(name);
        Simulation replicas = client.replicas().orElseThrow();
        var expected = sights.computeIfAbsent(replicas, _ -> new Sight()).expect(party.server, member);
        assertThat(replicas.name()).isEqualTo(member.avatar().zone());
        assertThat(replicas.resource(Hour.class)).isEqualTo(member.simulation().resource(Hour.class));
        assertThat(Sight.of(client)).isEqualTo(expected);
        compared += expected.size();
        ticks.put(name, tick);
    }

    private boolean isOnline(String name) {
        return party.server.members().stream()
                .map(NetServer.Member::avatar)
                .anyMatch(avatar -> avatar.account().equals(name) && avatar.isOnline());
    }

    private void changePlayer(String name) {
        if (!clients.containsKey(name)) {
            NetClient client = party.connect(party.client(name, Meadow.protocol()), party.server.address());
            client.onUpdate(tick -> compare(name, client, tick));
            clients.put(name, client);
            Party.repeat(this::step, () -> isOnline(name));
        } else if (random.nextInt(4) == 0) {
            party.server.kick(name, "it is another's turn");
            party.leave(clients.remove(name));
            step();
        } else {
            party.server.transfer(name, random.nextBoolean() ? "meadow" : "cave", place());
        }
    }

    private void change(Simulation zone) {
        List<Long> all = Sight.entitiesOf(zone);
        if (all.size() < 30) {
            zone.spawn(List.of(Sheep.class, Sheep.class, Sheep.class, Charm.class, Trap.class)
                    .get(random.nextInt(5)));
        }
        if (all.isEmpty()) {
            return;
        }
        long entity = pick(zone, all);
        boolean isHero = zone.classOf(entity) == Hero.class;
        switch (random.nextInt(14)) {
            case 0 -> zone.despawn(entity);
            case 1 -> adopt(zone, entity, pick(zone, all));
            case 2 -> zone.setParent(entity, Entities.NONE);
            case 3 -> toggle(zone, entity, new OwnedBy(1 + 2L * random.nextInt(NAMES.size())), true);
            case 4 -> toggle(zone, entity, new Drift(random.nextFloat(-9, 9), random.nextFloat(-9, 9)), true);
            case 5 -> toggle(zone, entity, new Purse(random.nextInt(), List.of("item " + random.nextInt(3))), !isHero);
            case 6, 7 -> toggle(zone, entity, new Leash(pick(zone, all), List.of(new Link(pick(zone, all)))), !isHero);
            case 8 -> toggle(zone, entity, new Fleece(random.nextInt(9), random.nextInt(9)), isHero);
            case 9 ->
                toggle(
                        zone,
                        entity,
                        random.nextBoolean() ? new Rotation(0, 1, 0, 0) : new Rotation(0, 0.6f, 0, 0.8f),
                        !isHero);
            case 10 -> zone.setResource(new Hour(random.nextInt(24)));
            default -> toggle(zone, entity, place(), zone.classOf(entity) == Charm.class);
        }
    }

    /** Heroes are few, and much turns on them. */
    private long pick(Simulation zone, List<Long> all) {
        List<Long> heroes = all.stream()
                .filter(entity -> zone.classOf(entity) == Hero.class)
                .toList();
        List<Long> from = heroes.isEmpty() || random.nextInt(5) > 0 ? all : heroes;
        return from.get(random.nextInt(from.size()));
    }

    private void toggle(Simulation zone, long entity, Record value, boolean mayGo) {
        if (random.nextInt(3) == 0 && mayGo) {
            zone.remove(entity, value.getClass());
        } else {
            zone.add(entity, value);
        }
    }

    private static void adopt(Simulation zone, long child, long parent) {
        if (LongStream.iterate(parent, at -> at != Entities.NONE, zone::parentOf)
                .noneMatch(at -> at == child)) {
            zone.setParent(child, parent);
        }
    }

    private Position place() {
        return new Position(random.nextInt(-22, 23), random.nextInt(3), random.nextInt(-22, 23));
    }
}
