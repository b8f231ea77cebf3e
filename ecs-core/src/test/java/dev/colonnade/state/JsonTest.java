package dev.colonnade.state;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @ParameterizedTest
    @ValueSource(strings = {"null", "-0.0", "9223372036854775807", "\"a\\n\\\"\"", "{\"z\":[true,1.5,null],\"a\":{}}"})
    void textSurvivesParsingAndPrinting(String text) {
        assertThat(Json.parse(text)).hasToString(text);
    }

    @Test
    void javaValuesBecomeTheirJsonKindsAndUnorderedKeysAreSorted() {
        Json json = Json.of(Map.of("c", List.of((byte) 1, 0.1f, BigInteger.TEN), "b", 'x', "a", Thread.State.NEW));

        assertThat(json).hasToString("{\"a\":\"NEW\",\"b\":\"x\",\"c\":[1,0.1,10]}");
        assertThat(Json.parse(json.toString())).isEqualTo(json).hasSameHashCodeAs(json);
    }

    @Test
    void aValueIsACopyThatCannotBeChanged() {
        List<Object> list = new ArrayList<>(List.of(1));
        Json json = Json.of(list);
        list.clear();

        assertThat(json.asList()).hasSize(1).isUnmodifiable();
    }

    @Test
    void whatIsMissingIsNullAndTheWrongKindThrows() {
        Json json = Json.parse("{\"list\": [2, true]}");

        assertThat(json.get("list").get(0).asDouble()).isEqualTo(2);
        assertThat(json.get("list").get(1).asBoolean()).isTrue();
        assertThat(List.of(
                        json.get("other"),
                        json.get(0),
                        json.get("list").get(-1),
                        json.get("list").get(2)))
                .containsOnly(Json.NULL);
        assertEachIsUntimely("The JSON value [2,true] is not", json.get("list")::asString, json.get("list")::asMap);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[1,", "1 2", "{\"a\":1,\"a\":2}", "NaN", "{a:1}"})
    void badTextIsRefusedWithItsPlace(String text) {
        assertRefused(() -> Json.parse(text), "Bad JSON at line 1, column");
    }

    @Test
    void whatJsonCannotHoldIsRefusedWithItsPlace() {
        List<Object> loop = new ArrayList<>();
        loop.add(Map.of("again", loop));

        assertRefused(() -> Json.of(Map.of("a", List.of(1, Set.of()))), "'a[1]' is a", "which JSON cannot hold");
        assertRefused(() -> Json.of(Double.NaN), "The value is NaN");
        assertRefused(() -> Json.of(Map.of(1, 2)), "has the key 1, which is not a string");
        assertRefused(() -> Json.of(loop), "contains itself");
        assertRefused(() -> Json.parse("[".repeat(100_000)), "Bad JSON", "200");
    }
}
