package dev.colonnade.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.benchmarks.contender.BusyServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Runs groups of benchmarks, prints their ratios as a table, and writes them as JSON. */
public final class Bench {
    private static final String MEMORY = "memory";
    private static final List<String> GROUPS = Stream.concat(
                    Ratio.ALL.stream().map(Ratio::group).distinct(), Stream.of(MEMORY))
            .toList();
    private static final String USAGE =
            "Usage: scripts/bench [--quick] [GROUP...]\nGroups: " + String.join(", ", GROUPS);

    private Bench() {}

    public static void main(String[] args) throws IOException, RunnerException {
        List<String> groups = new ArrayList<>(List.of(args));
        if (groups.contains("--help") || groups.contains("-h")) {
            System.out.println(USAGE);
            return;
        }
        Timer timer = groups.removeIf("--quick"::equals) ? Timer.QUICK : Timer.FULL;
        for (String group : groups) {
            if (!GROUPS.contains(group)) {
                System.err.println("error: '" + group + "' is not a group or an option\n" + USAGE);
                System.exit(2);
            }
        }
        Map<String, Double> figures = run(groups.isEmpty() ? GROUPS : groups, timer);
        Path file = Path.of(System.getProperty("colonnade.ratios", "ratios.json"));
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(file.toFile(), figures);
    }

    private static Map<String, Double> run(List<String> groups, Timer timer) throws RunnerException {
        List<Ratio> ratios = Ratio.ALL.stream()
                .filter(ratio -> groups.contains(ratio.group()))
                .toList();
        Map<Case, Double> nanos =
                timer.time(ratios.stream().flatMap(Ratio::cases).distinct().toList());
        Map<String, Double> figures = new LinkedHashMap<>();
        printRow("%-26s %6s %5s %-6s %s", "Ratio", "Value", "Floor", "", "Nanoseconds for each entity or event");
        for (Ratio ratio : ratios) {
            double value = ratio.value(nanos);
            figures.put(ratio.name(), value);
            String times = ratio.cases()
                    .map(timed ->
                            String.format(Locale.ROOT, "%s %.2f", ratio.label(timed), ratio.nanosEach(timed, nanos)))
                    .collect(Collectors.joining(", "));
            printRow(
                    "%-26s %6.2f %5.2f %-6s %s",
                    ratio.name(), value, ratio.floor(), verdict(value >= ratio.floor()), times);
        }
        if (groups.contains("net")) {
            figures.put("net.10k.bytes", measureTraffic("net.10k.bytes", BusyServer.SMALL));
            figures.put("net.100k.bytes", measureTraffic("net.100k.bytes", BusyServer.LARGE));
        }
        if (groups.contains(MEMORY)) {
            figures.put("memory.1m.bytes", measureMemory());
        }
        return figures;
    }

    private static double measureTraffic(String name, int entities) {
        double bytes = BusyServer.bytesPerClientPerSecond(entities, BusyServer.CLIENTS);
        printRow("%-26s %6.0f bytes a second for each of %d clients", name, bytes, BusyServer.CLIENTS);
        return bytes;
    }

    private static double measureMemory() {
        double ours = Footprint.bytesPerEntity("colonnade");
        String peers = Stream.of("artemis", "dominion", "ashley")
                .map(side -> String.format(Locale.ROOT, "%s %.0f", side, Footprint.bytesPerEntity(side)))
                .collect(Collectors.joining(", "));
        printRow(
                "%n%-26s %6.1f bytes for each entity, at most %.0f: %s (%s)",
                "memory.1m.bytes", ours, Footprint.LIMIT_BYTES, verdict(ours <= Footprint.LIMIT_BYTES), peers);
        return ours;
    }

    private static String verdict(boolean met) {
        return met ? "met" : "MISSED";
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void printRow(String format, Object... cells) {
        System.out.println(String.format(Locale.ROOT, format, cells));
    }
}
