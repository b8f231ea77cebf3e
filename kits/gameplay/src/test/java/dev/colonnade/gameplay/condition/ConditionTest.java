package dev.colonnade.gameplay.condition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.condition.internal.FactRouter;
import dev.colonnade.gameplay.condition.internal.FactSource;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionTest {
    private static final Map<String, Object> STATE =
            Map.of("trust", 3.0, "met", 0.0, "mood", "in a huff", "item.key", 1.0);

    static final class Table implements FactSource {
        @Override
        public boolean passes(Comparison comparison, long actor, long self) {
            Object value = STATE.get(comparison.fact().toString());
            return value instanceof String text ? comparison.passes(text) : comparison.passes((Double) value);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            trust >= 3           | true  | trust at least 3
            trust>3              | false | trust above 3
            trust <= 2.5         | false | trust at most 2.5
            not trust < 3        | true  | not trust below 3
            met                  | false | met
            met == false         | true  | met is false
            mood == 'in a huff'  | true  | mood is in a huff
            mood != glad         | true  | mood is not glad
            item.key             | true  | item.key
            """)
    void aComparisonIsTestedAndPutInWords(String text, boolean passes, String words) {
        try (Simulation simulation = open()) {
            Facts facts = simulation.service(Facts.class);
            assertThat(facts.holds(text, Entities.NONE, Entities.NONE)).isEqualTo(passes);
            assertThat(facts.words(text)).isEqualTo(words);
        }
    }

    @Test
    void conditionsCombine() {
        Condition either = new Condition.Any(List.of(Condition.of("met"), Condition.of("item.key")));
        Condition both = new Condition.All(List.of(either, Condition.of("trust > 5")));
        assertThat(holds(either)).isTrue();
        assertThat(holds(both)).isFalse();
        assertThat(holds(Condition.always())).isTrue();
        assertThat(both.words()).isEqualTo("(met or item.key) and trust above 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            trust = 3         | is no condition
            trust > much      | '>' needs a number
            met == a and b    | several conditions in a list
            itme.key          | Did you mean 'item'?
            met@              | is no name
            """)
    void aMalformedOneIsRefused(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Condition.of(text))
                .withMessageContaining(cause);
    }

    private static Simulation open() {
        SimulationBuilder builder = Simulation.builder("facts").service(Table.class, new Table());
        return FactRouter.addTo(builder, Map.of(Fact.Kind.VARIABLE, Table.class, Fact.Kind.ITEM, Table.class))
                .build();
    }

    private static boolean holds(Condition condition) {
        try (Simulation simulation = open()) {
            return simulation.service(Conditions.class).holds(condition, Entities.NONE, Entities.NONE);
        }
    }
}
