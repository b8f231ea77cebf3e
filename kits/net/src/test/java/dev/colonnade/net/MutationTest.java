package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.net.Meadow.Call;
import dev.colonnade.net.Meadow.Drift;
import dev.colonnade.net.Meadow.Hour;
import dev.colonnade.net.Meadow.Leash;
import dev.colonnade.net.Meadow.Link;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Say;
import dev.colonnade.net.Meadow.Sheep;
import dev.colonnade.net.Meadow.Walk;
import dev.colonnade.net.Meadow.Whistle;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Valid messages, changed at random from a seed. */
class MutationTest {
    private static final byte[] EDGES = {0, 1, 2, 0x7F, (byte) 0x80, (byte) 0xFF};

    @AutoClose
    private final Party party = new Party();

    private final Simulation meadow = party.meadow;
    private final Random random = new Random(14);

    @Test
    void noStepOfAClientCrashesOrStallsTheServer() throws IOException {
        long sheep = party.server.networkIdOf("meadow", meadow.spawn(Sheep.class));
        NetClient ada = party.join("ada");
        int dropped = 0;
        for (int mutants = 0; mutants < 240; dropped++) {
            try (Forger eve = Forger.join(party, "eve")) {
                byte[] valid = Forger.step(
                        Forger.walk(0),
                        Forger.shear(0, sheep),
                        request(Forger.SAY, new Say("hi")),
                        request(
                                Forger.WHISTLE,
                                new Whistle(Call.STAY, true, 3, List.of(new Link(sheep), new Link(1)))));
                long steps = 0;
                do {
                    byte[] mutant = mutate(valid);
                    eve.peer.send(mutant);
                    eve.peer.send(Forger.step());
                    steps += mutant.length > 0 && mutant[0] == Wire.STEP ? 2 : 1;
                } while (++mutants < 240 && eve.awaitTaken(steps));
            }
        }

        assertThat(dropped).isBetween(60, 230);
        assertThat(party.server.statistics().admittedIntents()).isPositive();
        assertThat(party.server.statistics().refusedIntents()).isPositive();
        party.assertPlays(ada);
    }

    @Test
    void nothingInAStreamCrashesOrStallsTheServer() throws IOException {
        NetClient ada = party.join("ada");
        byte[] valid = ByteBufUtil.getBytes(Unpooled.wrappedBuffer(
                Peer.framed(Forger.hello("eve", Wire.VERSION)), Peer.framed(new byte[] {Wire.HEARTBEAT})));
        Set<String> reasons = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            try (Forger eve = new Forger(party)) {
                eve.peer.write(mutate(valid));
                eve.peer.stopWriting();
                reasons.add(eve.ending());
            }
        }

        assertThat(reasons)
                .contains(
                        "a message is over the limit on its size",
                        "a message is malformed: it is not from a Colonnade client",
                        "the client's protocol is not the server's");
        party.assertPlays(ada);
    }

    @Test
    void noMessageOfAServerCrashesOrStallsAClient() throws IOException {
        List<byte[]> valid = recordAVisit();
        int ended = 0;
        try (ServerSocketChannel door = Peer.listen();
                NetClient client =
                        party.client("eve", Meadow.protocol()).connect((InetSocketAddress) door.getLocalAddress())) {
            for (int i = 0; i < 160; i++) {
                List<byte[]> messages = new ArrayList<>(valid);
                int victim = random.nextInt(messages.size());
                messages.set(victim, mutate(messages.get(victim)));
                ended += survives(client, door, messages) ? 0 : 1;
            }

            assertThat(ended).isBetween(40, 150);
            assertThat(survives(client, door, valid)).isTrue();
        }
    }

    /** Plays the messages to a client as its server, and has it connect again. */
    private static boolean survives(NetClient client, ServerSocketChannel door, List<byte[]> messages)
            throws IOException {
        try (Peer server = Peer.accept(door)) {
            long all = client.statistics().bytesReceived()
                    + messages.stream()
                            .mapToInt(message -> Peer.framed(message).length)
                            .sum();
            messages.forEach(server::send);
            Party.await(() -> {
                client.poll();
                return client.statistics().bytesReceived() == all || client.state() == NetClient.State.ENDED;
            });
            client.steer(new Walk(1, 0));
            client.step();
            client.replicas().ifPresent(Simulation::step);
            boolean plays = client.state() == NetClient.State.PLAYING;
            client.reconnect();
            return plays;
        }
    }

    /** A welcome, and updates with every kind of content. */
    private List<byte[]> recordAVisit() throws IOException {
        long ewe = meadow.spawn(Sheep.class, new Position(1, 0, 0));
        long lamb = meadow.spawn(Sheep.class);
        meadow.setParent(lamb, ewe);
        meadow.add(ewe, new Drift(1, 1));
        try (Forger eve = Forger.join(party, "eve")) {
            long hero = party.member("eve").entity();
            meadow.set(hero, new Leash(ewe, List.of(new Link(lamb))));
            meadow.set(hero, new Purse(2, List.of("crook")));
            meadow.emitter(ShearEmitter.class).emitTo(hero, ewe);
            IntStream.range(0, 3).forEach(_ -> party.server.step());
            meadow.remove(ewe, Drift.class);
            meadow.despawn(lamb);
            meadow.setResource(new Hour(5));
            meadow.set(hero, new Position(1, 1, 1));
            IntStream.range(0, 3).forEach(_ -> party.server.step());
            party.server.kick("eve", "done");
            eve.ending();
            List<byte[]> heard = eve.heard;
            // How many updates came before the changes depends on the machine, and only the first of them matters.
            return List.of(heard.get(0), heard.get(1), heard.get(heard.size() - 3), heard.get(heard.size() - 2));
        }
    }

    private static ByteBuf request(int index, Record intent) {
        ByteBuf out = Forger.request(index, 0);
        FlatEvent payload = FlatEvent.of(intent.getClass());
        payload.set(intent);
        Fields.writeAll(out, payload, LongUnaryOperator.identity());
        return out;
    }

    private byte[] mutate(byte[] valid) {
        byte[] bytes = valid.clone();
        int at = random.nextInt(bytes.length);
        switch (random.nextInt(8)) {
            case 0 -> bytes = Arrays.copyOf(bytes, at);
            case 1 -> {
                int extra = 1 + random.nextInt(8);
                bytes = Arrays.copyOf(bytes, bytes.length + extra);
                System.arraycopy(valid, at, bytes, at + extra, valid.length - at);
            }
            case 2 -> Arrays.fill(bytes, at, Math.min(bytes.length, at + 1 + random.nextInt(10)), (byte) 0xFF);
            case 3, 4 -> bytes[at] = EDGES[random.nextInt(EDGES.length)];
            default -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(Byte.SIZE)));
        }
        return bytes;
    }
}
