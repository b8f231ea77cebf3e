package dev.colonnade.gltf;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import dev.colonnade.asset.AssetException;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Binds JSON to JglTF's schema classes. It sets their fields, because their setters reject what real exporters write
 * (an empty list, a rotation of 1.0000001); each value is checked where it is used instead.
 */
final class Json {
    private static final int MAX_TOKENS = 20_000_000;
    private static final int MAX_DEPTH = 128;

    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .maxNestingDepth(MAX_DEPTH)
                            .maxStringLength(Budget.MAX_BYTES)
                            .build())
                    .build())
            .visibility(PropertyAccessor.SETTER, Visibility.NONE)
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .disable(MapperFeature.INFER_PROPERTY_MUTATORS)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .addModule(new SimpleModule().addDeserializer(Integer.class, new WholeNumber()))
            .build();

    private Json() {}

    static <T> T parse(ByteBuffer json, Class<T> type, String file) {
        try {
            T value = MAPPER.readValue(new ByteBufferBackedInputStream(json.duplicate()), type);
            if (value == null) {
                throw new AssetException(file + ": is not glTF: it holds no JSON object");
            }
            return value;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null || at.getColumnNr() < 1 ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
            throw new AssetException(file + place + ": " + explain(e, ""), e);
        } catch (IOException e) {
            throw new AssetException(file + ": is not glTF: " + e.getMessage(), e);
        }
    }

    /** Binds an extension's object, which JglTF leaves as maps and lists. */
    static <T> T convert(Object json, Class<T> type, String file, String place) {
        try {
            return MAPPER.treeToValue(MAPPER.valueToTree(json), type);
        } catch (JsonProcessingException e) {
            throw new AssetException(file + ": " + explain(e, place), e);
        }
    }

    private static String explain(JsonProcessingException e, String place) {
        if (e instanceof MismatchedInputException mismatch) {
            StringBuilder path = new StringBuilder(place);
            for (JsonMappingException.Reference step : mismatch.getPath()) {
                String dot = path.isEmpty() ? "" : ".";
                path.append(step.getFieldName() == null ? "[" + step.getIndex() + "]" : dot + step.getFieldName());
            }
            return path.isEmpty() ? "is not glTF: it holds no JSON object" : path + ": has a value of the wrong type";
        }
        if (e instanceof StreamConstraintsException || e.getCause() instanceof StreamConstraintsException) {
            return "its JSON is over a limit: " + e.getOriginalMessage().replaceAll(", from `.*`", "");
        }
        // Jackson ends some messages with a second location, or with advice for programmers.
        return "is not valid JSON: "
                + e.getOriginalMessage()
                        .replaceAll(
                                "(?s)( \\((start marker|for \\w+ starting|not recognized as|consider enabling)|: enable `).*",
                                "");
    }

    /** glTF allows {@code 1.0} for an integer. Jackson would also cut {@code 1.5} down to 1. */
    private static final class WholeNumber extends JsonDeserializer<Integer> {
        @Override
        public Integer deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            double value = parser.getValueAsDouble(Double.NaN);
            if (value != (int) value) {
                throw MismatchedInputException.from(parser, Integer.class, "not a whole number of 32 bits");
            }
            return (int) value;
        }
    }
}
