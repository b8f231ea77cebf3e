package dev.colonnade.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times cases with JMH, each in a JVM of its own that has this one's flags. The cases take turns in rounds. A case's time
 * is that of its best round, because a busy machine only ever adds time, and can double it for a whole JVM's life.
 */
record Timer(int rounds, int warmups, int iterations, int iterationMillis) {
    static final Timer FULL = new Timer(4, 5, 5, 300);
    static final Timer QUICK = new Timer(1, 5, 5, 200);

    /** Returns the nanoseconds for one call of each case. */
    Map<Case, Double> time(List<Case> cases) throws RunnerException {
        Map<Case, Double> best = new HashMap<>();
        for (int round = 1; round <= rounds; round++) {
            for (Case timed : cases) {
                double nanos = median(run(timed));
                best.merge(timed, nanos, Math::min);
                System.err.printf(
                        "round %d of %d: %-7s %-17s %,10d entities %,12.1f us%n",
                        round, rounds, timed.method(), timed.side(), timed.count(), nanos / 1000);
            }
        }
        return best;
    }

    private List<Double> run(Case timed) throws RunnerException {
        Options options = new OptionsBuilder()
                .include("Benchmark\\." + timed.method() + "$")
                .param("side", timed.side())
                .param("count", Integer.toString(timed.count()))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgsAppend("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch")
                .warmupIterations(warmups)
                .warmupTime(TimeValue.milliseconds(iterationMillis))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(iterationMillis))
                .shouldFailOnError(true)
                .build();
        return new Runner(options, OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT))
                .runSingle().getBenchmarkResults().stream()
                        .flatMap(fork -> fork.getIterationResults().stream())
                        .map(iteration -> iteration.getPrimaryResult().getScore())
                        .toList();
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
