package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.interaction.internal.UseOverrides;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.story.Listeners;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.internal.config.ObjectPages;
import dev.colonnade.gameplay.story.internal.config.Page;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's pages, indexed for one simulation. It tells players what they can do with an object that has some. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
final class PageIndex implements SimulationService, LiveService, UseOverrides.Policy {
    /** An object's pages, and what using it does at each. */
    private record Book(long key, ObjectPages pages, List<List<GameAction>> uses) {}

    /** Of indices into {@link #all}. */
    final Listeners<Integer> listeners = new Listeners<>();

    final List<ObjectPages> all;

    private final List<Book> books;
    private final long[] keys;

    private Conditions facts;
    private CurrentPagesLookup paged;

    PageIndex(StoryConfig plan) {
        all = plan.pages();
        for (int i = 0; i < all.size(); i++) {
            for (Page page : all.get(i).pages()) {
                listeners.addReader(page.condition(), i);
            }
        }
        books = all.stream()
                .map(pages -> new Book(
                        keyOf(pages),
                        pages,
                        pages.pages().stream().map(PageIndex::useOf).toList()))
                .sorted(Comparator.comparingLong(Book::key))
                .toList();
        keys = books.stream().mapToLong(Book::key).toArray();
    }

    static long keyOf(ObjectPages pages) {
        return GameRandom.seedOf(pages.object().value());
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        facts = simulation.service(Conditions.class);
        paged = simulation.access(CurrentPagesLookup.class);
        simulation.service(UseOverrides.class).decideBy(this);
    }

    @Override
    public @Nullable List<GameAction> instead(long player, long object) {
        int found = paged.has(object) ? Arrays.binarySearch(keys, paged.key(object)) : -1;
        int page = found < 0 ? -1 : choose(books.get(found).pages, facts, player, object);
        if (page >= 0) {
            return books.get(found).uses.get(page);
        }
        return paged.has(object) && paged.isLent(object) ? List.of() : null;
    }

    @Override
    public String prompt(long player, long object, String label) {
        List<GameAction> actions = instead(player, object);
        if (actions == null || actions.isEmpty() || !(label.isEmpty() || label.equals(Texts.TALK))) {
            return label;
        }
        return actions.getFirst().verb() == Verb.START_DIALOGUE ? Texts.TALK : "";
    }

    private static List<GameAction> useOf(Page page) {
        Stream<GameAction> talk =
                Optional.ofNullable(page.says()).stream().map(tree -> GameAction.of(Verb.START_DIALOGUE, tree.value()));
        return page.visible()
                ? Stream.concat(talk, page.use().actions().stream()).toList()
                : List.of();
    }

    /** The page at an index, or for -1 an empty one. */
    static Page pageAt(ObjectPages object, int index) {
        return index < 0 ? Page.when(Condition.always()) : object.pages().get(index);
    }

    /** The index of the page in use for a player, or -1 if none passes. */
    static int choose(ObjectPages object, Conditions facts, long player, long self) {
        int index = object.pages().size() - 1;
        while (index >= 0 && !facts.holds(object.pages().get(index).condition(), player, self)) {
            index--;
        }
        return index;
    }
}
