package dev.colonnade.benchmarks.contender;

/** A way for events of one int to reach a handler, which counts and sums them. The loops are inside. */
public abstract class Channel implements AutoCloseable {
    private long count;
    private long sum;

    Channel() {}

    /** For a producer on the consumer's thread, with room for {@code burst} events at once. */
    public static Channel local(String name, int burst) {
        return switch (name) {
            case "colonnade" -> new BusChannel(false);
            case "jctools" -> new QueueChannel(burst);
            default -> throw new IllegalArgumentException("There is no contender named " + name);
        };
    }

    /** For a producer on another thread. */
    public static Channel remote(String name) {
        return switch (name) {
            case "colonnade" -> new BusChannel(true);
            case "disruptor" -> new DisruptorChannel();
            default -> throw new IllegalArgumentException("There is no contender named " + name);
        };
    }

    /** Emits the numbers below {@code events}, waiting whenever there is no room. */
    public abstract void emit(int events);

    /** Hands the handler what has been emitted. */
    public abstract void drain();

    public final long count() {
        return count;
    }

    public final long sum() {
        return sum;
    }

    final void handle(int value) {
        count++;
        sum += value;
    }

    @Override
    public void close() {}
}
