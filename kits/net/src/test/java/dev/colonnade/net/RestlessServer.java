package dev.colonnade.net;

import dev.colonnade.net.Meadow.Hour;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Migrations;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A process that moves two players between zones and saves in every step, until it is killed or a minute is over. */
final class RestlessServer {
    private RestlessServer() {}

    /** Prints its port, and then the hour of each save once that is on the disk. Every purse holds as many coins as the hour. */
    public static void main(String[] args) {
        long start = System.nanoTime();
        try (Party party = new Party(server -> server.saveTo(Path.of(args[0]), 3600, Migrations.NONE))) {
            System.out.println(party.server.address().getPort());
            party.until(() -> party.server.statistics().connected() == 2);
            while (Duration.ofNanos(System.nanoTime() - start).toMinutes() < 1) {
                int hour = party.meadow.resource(Hour.class).value() + 1;
                party.meadow.setResource(new Hour(hour));
                for (NetServer.Member member : party.server.members()) {
                    member.simulation().set(member.entity(), new Purse(hour, List.of()));
                    String other = member.avatar().zone().equals("cave") ? "meadow" : "cave";
                    party.server.transfer(member.avatar().account(), other, new Position(0, 0, 0));
                }
                party.server.step();
                party.server.save().join();
                System.out.println(hour);
            }
        }
    }
}
