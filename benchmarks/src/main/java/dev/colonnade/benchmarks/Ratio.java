package dev.colonnade.benchmarks;

import dev.colonnade.benchmarks.contender.BoundKeys;
import dev.colonnade.benchmarks.contender.BusyServer;
import dev.colonnade.benchmarks.group.AudioBenchmark;
import dev.colonnade.benchmarks.group.IterateBenchmark;
import dev.colonnade.benchmarks.group.TargetedEventsBenchmark;
import dev.colonnade.benchmarks.group.TerrainBenchmark;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A target: the time of the fastest baseline divided by ours, so higher is better.
 *
 * @param beside cases that are shown and do not count
 * @param operations the entities, events, or pairs of a despawn and a spawn, that one call handles
 */
record Ratio(String name, double floor, Case ours, List<Case> baselines, List<Case> beside, int operations) {
    private static final int SMALL = 100_000;
    private static final int LARGE = 1_000_000;

    /** Stands for each case's own count. */
    private static final int ITS_COUNT = 0;

    private static final Case CROWD = new Case("steer", "colonnade", SMALL);
    private static final Case TERRAIN = new Case("generate", "colonnade", TerrainBenchmark.LARGE);
    private static final Case SERVER = new Case("serve", "colonnade", BusyServer.CLIENTS);
    private static final Case STATS = new Case("applyRules", "colonnade", SMALL);

    static final List<Ratio> ALL = List.of(
            against("iterate.chunk.100k.arrays", 0.8, new Case("move", "colonnade", SMALL), "arrays"),
            against("iterate.chunk.1m.arrays", 0.8, new Case("move", "colonnade", LARGE), "arrays"),
            peers("iterate.chunk.100k.peer", 5, new Case("move", "colonnade", SMALL), SMALL),
            peers("iterate.chunk.1m.peer", 5, new Case("move", "colonnade", LARGE), LARGE),
            peers("iterate.row.100k.peer", 2.5, new Case("move", "colonnadeRows", SMALL), SMALL),
            peers("iterate.row.1m.peer", 2.5, new Case("move", "colonnadeRows", LARGE), LARGE),
            against("iterate.churned.1m.fresh", 0.9, new Case("move", IterateBenchmark.CHURNED, LARGE), "colonnade"),
            against("parallel.1m.threads", 0.85, new Case("heavy", "colonnade", LARGE), "threads"),
            peers("lifecycle.bulk.peer", 5, new Case("bulk", "colonnade", SMALL), SMALL),
            peers("lifecycle.spawn.peer", 1.5, new Case("spawn", "colonnade", SMALL), SMALL),
            peers("lifecycle.churn.peer", 2, new Case("churn", "colonnade", SMALL), SMALL / 10),
            peers("lookup.1m.peer", 0.8, new Case("lookup", "colonnade", LARGE), LARGE),
            against("behavior.100k.ashley", 2, new Case("update", "colonnade", SMALL), "ashley"),
            against("events.local.jctools", 1, new Case("local", "colonnade", 10_000), "jctools"),
            against("events.remote.disruptor", 1.5, new Case("remote", "colonnade", SMALL), "disruptor"),
            new Ratio(
                    "events.targeted.scale",
                    0.5,
                    new Case("targeted", "colonnade", SMALL),
                    List.of(new Case("targeted", "colonnade", 1000)),
                    List.of(),
                    TargetedEventsBenchmark.EVENTS),
            against("snapshot.1m.copy", 0.5, new Case("transfer", "snapshot", LARGE), "copy"),
            against("snapshot.restore.1m.copy", 0.5, new Case("transfer", "restore", LARGE), "copy"),
            against("render.100k.copy", 0.25, new Case("frame", "colonnade", SMALL), "copy"),
            against("render.100k.jme", 10, new Case("frame", "colonnade", SMALL), "jme"),
            against("render.lights.plain", 5, new Case("light", "clustered", 1000), "plain"),
            against("physics.10k.jolt", 0.85, new Case("solve", "colonnade", 10_000), "jolt"),
            new Ratio(
                    "input.scale",
                    0.5,
                    new Case("route", "colonnade", 1000),
                    List.of(new Case("route", "colonnade", BoundKeys.CHANGED)),
                    List.of(),
                    BoundKeys.CHANGED),
            new Ratio(
                    "audio.10k.scale",
                    0.5,
                    new Case("hum", "colonnade", 10_000),
                    List.of(new Case("hum", "colonnade", AudioBenchmark.VOICES)),
                    List.of(),
                    AudioBenchmark.VOICES),
            new Ratio(
                    "crowd.100k.peer",
                    2,
                    CROWD,
                    sides(CROWD, "artemis", "dominion"),
                    sides(CROWD, "ashley", "colonnadeAllCores"),
                    SMALL),
            linear("crowd.scale", 0.6, "steer", LARGE),
            new Ratio("crowd.maze.open", 0.5, new Case("cross", "maze", 50_000), List.of(CROWD), List.of(), ITS_COUNT),
            against("characters.ik.plain", 0.5, new Case("pose", "colonnade", 200), "plain"),
            against("particles.1m.scalar", 1, new Case("drift", "colonnade", LARGE), "scalar"),
            new Ratio("stats.100k.arrays", 0.8, STATS, sides(STATS, "arrays"), sides(STATS, "scalar"), SMALL),
            new Ratio(
                    "world.plants.1m.few",
                    0.5,
                    new Case("drawPlants", "colonnade", LARGE),
                    List.of(new Case("drawPlants", "colonnade", 10_000)),
                    List.of(),
                    1),
            new Ratio(
                    "world.scatter.scale",
                    0.7,
                    new Case("scatter", "colonnade", LARGE),
                    List.of(new Case("scatter", "colonnade", LARGE / 16)),
                    List.of(),
                    ITS_COUNT),
            against("world.terrain.cores", 0.75 * Runtime.getRuntime().availableProcessors(), TERRAIN, "oneThread"),
            new Ratio(
                    "world.terrain.scale",
                    0.8,
                    TERRAIN,
                    List.of(new Case("generate", "colonnade", TerrainBenchmark.SMALL)),
                    List.of(),
                    ITS_COUNT),
            new Ratio(
                    "net.clients.scale",
                    0.8,
                    SERVER,
                    List.of(new Case("serve", "colonnade", 64)),
                    List.of(),
                    ITS_COUNT),
            against("net.world.scale", 0.5, SERVER, "smallWorld"),
            linear("save.write.scale", 0.5, "writeSave", LARGE),
            linear("save.load.scale", 0.5, "loadSave", LARGE),
            linear("level.load.scale", 0.5, "loadLevel", SMALL));

    /** The time for each entity or node at a tenth of a size, against that at the size. */
    private static Ratio linear(String name, double floor, String method, int count) {
        return new Ratio(
                name,
                floor,
                new Case(method, "colonnade", count),
                List.of(new Case(method, "colonnade", count / 10)),
                List.of(),
                ITS_COUNT);
    }

    private static Ratio against(String name, double floor, Case ours, String baseline) {
        return new Ratio(name, floor, ours, sides(ours, baseline), List.of(), ours.count());
    }

    private static Ratio peers(String name, double floor, Case ours, int operations) {
        return new Ratio(
                name,
                floor,
                ours,
                sides(ours, "artemis", "artemisPooled", "dominion"),
                sides(ours, "ashley"),
                operations);
    }

    private static List<Case> sides(Case like, String... sides) {
        return Stream.of(sides)
                .map(side -> new Case(like.method(), side, like.count()))
                .toList();
    }

    String group() {
        return name.substring(0, name.indexOf('.'));
    }

    Stream<Case> cases() {
        return Stream.of(List.of(ours), baselines, beside).flatMap(List::stream);
    }

    Case fastestBaseline(Map<Case, Double> nanos) {
        return baselines.stream()
                .min(Comparator.comparingDouble(baseline -> nanosEach(baseline, nanos)))
                .orElseThrow();
    }

    double value(Map<Case, Double> nanos) {
        return nanosEach(fastestBaseline(nanos), nanos) / nanosEach(ours, nanos);
    }

    double nanosEach(Case timed, Map<Case, Double> nanos) {
        return Objects.requireNonNull(nanos.get(timed)) / (operations == ITS_COUNT ? timed.count() : operations);
    }

    /** A case's side, or its size where that is what tells it from ours. */
    String label(Case timed) {
        boolean sameSides = cases().allMatch(other -> other.side().equals(ours.side()));
        return sameSides ? String.format(Locale.ROOT, "among %,d", timed.count()) : timed.side();
    }
}
