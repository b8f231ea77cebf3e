package dev.colonnade.launcher;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Json;
import dev.colonnade.observe.ObservedEvent;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run's figures as JSON. Scripts rely on its keys: add to them, and keep those that are here. */
record Report(
        Simulation simulation,
        StepStatistics.Summary steps,
        Rendering rendering,
        List<String> warnings,
        Map<String, ?> gameFigures) {

    record Rendering(@Nullable String device, int drawCalls, int validationErrors) {
        static final Rendering NONE = new Rendering(null, 0, 0);
    }

    void write(Writer out, boolean withEntities, @Nullable EventLog events) throws IOException {
        JsonMapper mapper = JsonMapper.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE, SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .build();
        try (JsonGenerator json = mapper.createGenerator(out).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("ticks", simulation.tick());
            json.writeNumberField("entityCount", simulation.entityCount());
            json.writeStringField("stateHash", HexFormat.of().toHexDigits(simulation.stateHash()));
            json.writeNumberField("stepsRun", simulation.stepsRun());
            json.writeBooleanField("simd", simulation.simd());
            json.writeNumberField("threads", 1 + simulation.systems().workers().size());
            json.writeObjectField("stepMillis", steps.stepMillis());
            json.writeNumberField("heapBytesPerStep", steps.heapBytesPerStep());
            json.writeNumberField("offHeapBytes", simulation.offHeapBytes());
            json.writeStringField("device", rendering.device());
            json.writeNumberField("drawCalls", rendering.drawCalls());
            json.writeNumberField("validationErrors", rendering.validationErrors());
            json.writeObjectField("warnings", warnings);
            json.writeObjectField("sample", gameFigures);
            if (withEntities) {
                writeEntities(json);
            }
            if (events != null) {
                writeEvents(json, events);
            }
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private void writeEntities(JsonGenerator json) throws IOException {
        Map<Class<?>, String> classNames = new HashMap<>();
        simulation.entityClasses().forEach((name, type) -> classNames.put(type, name));
        json.writeArrayFieldStart("entities");
        for (long entity : simulation.query(Filter.with()).sortBySpawnOrder().toArray()) {
            json.writeStartObject();
            json.writeStringField("id", simulation.id(entity));
            json.writeStringField("name", classNames.get(simulation.classOf(entity)));
            writeField(json, "state", simulation.state(entity));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeEvents(JsonGenerator json, EventLog events) throws IOException {
        json.writeArrayFieldStart("events");
        for (ObservedEvent event : events.entries()) {
            json.writeStartObject();
            json.writeNumberField("tick", event.tick());
            json.writeStringField("type", event.type());
            json.writeStringField("senderID", event.senderId().orElse(null));
            json.writeStringField("targetID", event.targetId().orElse(null));
            writeField(json, "payload", event.payload());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeField(JsonGenerator json, String name, Json value) throws IOException {
        json.writeFieldName(name);
        json.writeRawValue(value.toString());
    }
}
