package dev.colonnade.save;

import dev.colonnade.ecs.Added;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Transient;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.Simulation;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game with one of everything that a save can hold. The saves in the test resources are of it, so it must stay as it is. */
final class Museum {
    enum Era {
        STONE,
        BRONZE,
        IRON
    }

    record Label(String text, Era era, @EntityRef long donor) {}

    @Component
    record Numbers(
            boolean flag, byte tiny, char letter, short small, int whole, long large, float single, double real) {}

    @Component
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Archive(
            List<Label> labels,
            Map<String, Double> prices,
            int[] shelves,
            @Nullable String note,
            Json extra,
            @Transient Object sprite) {}

    @Component
    record OnLoan() {}

    @State
    record Placard(Era era, @EntityRef long twin, int visits) {}

    @Resource
    record Takings(long cents, @EntityRef long favourite) {}

    @Event("museum:visit")
    record Visit(char initial, byte age, float haste, Era era, String name, List<Integer> rooms) {}

    @Behavior
    static final class Shown {
        @OnEvent
        void visit(VisitView visit, PlacardRef placard) {
            placard.visits(placard.visits() + visit.rooms().size());
        }
    }

    @EntityClass(
            behaviors = Shown.class,
            components = {Numbers.class, Archive.class})
    interface Exhibit {}

    @EntityClass
    interface Plinth {}

    static final class Turnstile implements Snapshotted {
        int turns;

        @Override
        public String savedName() {
            return "Turnstile";
        }

        @Override
        public int snapshotBytes() {
            return Integer.BYTES;
        }

        @Override
        public void save(ByteBuffer out) {
            out.putInt(turns);
        }

        @Override
        public void restore(ByteBuffer in) {
            turns = in.getInt();
        }
    }

    private Museum() {}

    @EachStep
    @Schedule(every = 4)
    static void count(
            VisitEvents visits, @Added(OnLoan.class) Query loans, TakingsRef takings, @Writes Turnstile turnstile) {
        takings.cents(takings.cents() + 250L * visits.eventCount() + loans.size());
        turnstile.turns++;
    }

    static Simulation empty() {
        return Simulation.builder("museum")
                .entityClasses(Exhibit.class, Plinth.class)
                .systems(Museum.class)
                .ownService(Turnstile.class, Turnstile::new)
                .build();
    }

    static Simulation open() {
        Simulation museum = empty();
        long stolen = museum.spawn(Exhibit.class);
        long plinth = museum.spawn(Plinth.class);
        long vase = museum.spawn("Exhibit", Map.of("tags", List.of("fragile"), "parentID", "museum-2"), "vase \"1\"");
        long urn = museum.spawn(
                Exhibit.class, new Numbers(true, (byte) -3, '\uFFEE', (short) -4, -5, Long.MIN_VALUE, Float.NaN, -0.0));
        museum.setParent(urn, plinth);
        museum.set(vase, new Placard(Era.IRON, urn, 0));
        museum.set(urn, new Placard(Era.BRONZE, vase, 0));
        museum.set(
                vase,
                new Archive(
                        List.of(new Label("Ming \uD800 \uD83C\uDFFA", Era.IRON, stolen), new Label("", Era.STONE, urn)),
                        Map.of("ask", 0.1, "bid", Double.NEGATIVE_INFINITY),
                        new int[] {1, -2},
                        "chipped",
                        Json.parse("{\"a\": [1, 2.0, null, true, \"NaN\"]}"),
                        "a sprite"));
        museum.setResource(new Takings(0, vase));
        museum.despawn(stolen);
        museum.step();
        visit(museum);
        museum.step();
        museum.add(urn, new OnLoan());
        visit(museum);
        return museum;
    }

    private static void visit(Simulation museum) {
        museum.emitter(VisitEmitter.class).emit('\uFF21', (byte) -1, -2.5f, Era.IRON, "Ada", List.of(1, 2, 3));
    }
}
