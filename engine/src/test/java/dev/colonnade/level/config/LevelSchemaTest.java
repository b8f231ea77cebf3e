package dev.colonnade.level.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps the schema true: it and the reader must have the same keys, ranges and defaults. */
class LevelSchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final JsonNode SOURCE = parse(new String(
            AssetRoots.classpath(LevelConfig.class.getClassLoader(), "colonnade")
                    .asset("level.schema.json")
                    .read(1 << 20),
            UTF_8));
    static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(SOURCE);

    /** Each side of each limit that the format has. */
    private static final JsonNode NUMBERS = parse("""
            [-1, 0, 0.001, 1, 1.01, 2, 2.01, 3.1415, 3.1416, 3.15, 10, 10.1, 256, 257, 1024, 1025, 8192, 8193, "a"]""");

    @TempDir
    Path folder;

    private JsonNode full;
    private final Map<String, JsonNode> values = new LinkedHashMap<>();

    @BeforeEach
    void readTheLevelWithEveryKey() {
        full = asJson(LevelFiles.write(folder, LevelFiles.everyKey()));
        collect("", full);
    }

    @Test
    void bothHaveTheSameKeysAndChoices() {
        Set<Set<String>> ofReader = new HashSet<>();
        values.forEach((pointer, value) -> {
            JsonNode odd = value.isObject()
                    ? with(pointer + "/" + "z".repeat(40), parse("{}"))
                    : with(pointer, parse("\"zzzzzzzzzzzz\""));
            Matcher listed = Pattern.compile("Expected one of: (.*)\\.").matcher(errorOf(odd));
            if (listed.find()) {
                ofReader.add(Set.of(listed.group(1).split(", ")));
            }
        });

        Set<Set<String>> ofSchema = new HashSet<>();
        collectKeys(SOURCE, ofSchema);
        assertThat(ofSchema).hasSizeGreaterThan(20).containsExactlyInAnyOrderElementsOf(ofReader);
    }

    @Test
    void theyAgreeOnEveryChangeToOneValue() {
        assertThat(SCHEMA.validate(full)).isEmpty();
        assertThat(errorOf(full)).isEmpty();
        values.forEach((pointer, value) -> {
            List<JsonNode> others = new ArrayList<>(List.of(parse("[]"), parse("{}"), MissingNode.getInstance()));
            if (value.isNumber()) {
                NUMBERS.forEach(others::add);
            } else if (value.isObject()) {
                assertAgreement(pointer + "/unknown", parse("{}"));
                others.add(parse("\"a\""));
            } else {
                others.addAll(List.of(parse("\"a\""), parse("\" \"")));
            }
            if (!pointer.isEmpty()) {
                others.forEach(other -> assertAgreement(pointer, other));
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /physics                         | true
            /fixedStepDuration               | "1/60"
            /fixedStepDuration               | "0/60"
            /spawns/gate/debugCollider       | false
            /spawns/gate/debugCollider/color | "#00ff7F"
            /spawns/gate/debugCollider/color | "#0f7"
            /spawns/gate/debugCollider/nodes | {"head": "#ff0000", "arm": true}
            /spawns/gate/debugCollider/nodes | {"head": "red"}
            /spawns/gate/debugCollider/nodes | ["head"]
            /environment/ibl                 | "A.ENV"
            /environment/ibl                 | "a.png"
            /shadows                        | true
            /antialias                      | false
            /fog                            | {"color": {"r": 1, "g": 1, "b": 1}, "density": 0.1}
            /fog/density                    | 0.1
            /fog                            | null
            /cameras                         | null
            """)
    void theyAgreeOnTheShortForms(String pointer, String value) {
        assertAgreement(pointer, parse(value));
    }

    @Test
    void everyStatedDefaultIsWhatLeavingTheKeyOutGives() {
        Set<JsonNode> checked = Collections.newSetFromMap(new IdentityHashMap<>());
        for (String pointer : values.keySet()) {
            JsonNode description = describe(pointer);
            if (description.has("default")) {
                checked.add(description);
                assertThat(LevelFiles.content(read(with(pointer, description.get("default")))))
                        .as(pointer)
                        .isEqualTo(LevelFiles.content(read(with(pointer, MissingNode.getInstance()))));
            }
        }
        assertThat(checked).hasSameSizeAs(SOURCE.findValues("default"));
    }

    static JsonNode asJson(Asset file) {
        return parse(Yaml.read(file, YamlValue::keep).toString());
    }

    private void assertAgreement(String pointer, JsonNode value) {
        // The other sections are known to be valid, and would be read thousands of times.
        String section = JsonPointer.compile(pointer).getMatchingProperty();
        JsonNode level = ((ObjectNode) with(pointer, value)).retain("name", section);
        String error = errorOf(level);
        assertThat(SCHEMA.validate(level).isEmpty())
                .as("whether the schema takes %s = %s, of which the reader says '%s'", pointer, value, error)
                .isEqualTo(error.isEmpty());
    }

    /** The part of the schema for the value at a pointer. */
    private static JsonNode describe(String pointer) {
        JsonNode at = SOURCE;
        for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
            at = at.has("anyOf") ? at.get("anyOf").get(at.get("anyOf").size() - 1) : at;
            at = at.has("$ref") ? SOURCE.at(at.get("$ref").asText().substring(1)) : at;
            at = at.has("properties")
                    ? at.get("properties").path(rest.getMatchingProperty())
                    : at.path("additionalProperties");
        }
        return at;
    }

    private static void collectKeys(JsonNode schema, Set<Set<String>> found) {
        if (isTheWorldKits(schema)) {
            return;
        }
        if (schema.has("properties")) {
            found.add(schema.get("properties").properties().stream()
                    .filter(key -> !isTheWorldKits(key.getValue()))
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet()));
        } else if (schema.has("enum")) {
            found.add(Set.of(JSON.convertValue(schema.get("enum"), String[].class)));
        }
        schema.forEach(part -> collectKeys(part, found));
    }

    /** The engine alone does not read such a key. That kit's tests check it. */
    private static boolean isTheWorldKits(JsonNode schema) {
        return schema.path("$comment").asText().equals("world kit");
    }

    private void collect(String pointer, JsonNode value) {
        values.put(pointer, value);
        value.properties().forEach(member -> collect(pointer + "/" + member.getKey(), member.getValue()));
    }

    /** The full level with one value set, or with a missing one removed. */
    private JsonNode with(String pointer, JsonNode value) {
        JsonNode level = full.deepCopy();
        JsonPointer place = JsonPointer.compile(pointer);
        ObjectNode parent = (ObjectNode) level.at(place.head());
        String key = place.last().getMatchingProperty();
        var _ = value.isMissingNode() ? parent.remove(key) : parent.replace(key, value);
        return level;
    }

    private LevelConfig read(JsonNode level) {
        return LevelFiles.read(folder, level.toString());
    }

    private String errorOf(JsonNode level) {
        try {
            read(level);
            return "";
        } catch (AssetException e) {
            return e.getMessage();
        }
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
