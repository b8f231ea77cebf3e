package dev.colonnade.soak;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;

/**
 * Counts live Vulkan and OpenAL objects as the calls that make them less those that destroy them. The flight recorder does the
 * counting, so it does not rest on the back ends' own books. Open it before the engine.
 */
final class NativeObjects implements AutoCloseable {
    private static final String EVENT = "jdk.MethodTiming";
    private static final String AL = "dev.colonnade.openal.internal.device.Al";
    private static final String VMA = "org.lwjgl.util.vma.Vma";
    private static final List<String> VULKAN = List.of("org.lwjgl.vulkan.VK10", "org.lwjgl.vulkan.KHRSwapchain");

    private final Recording recording = new Recording();
    private final Map<RecordedName, Long> calls = new HashMap<>();

    private record RecordedName(String name, String descriptor) {}

    NativeObjects() throws ClassNotFoundException {
        List<String> methods = new ArrayList<>();
        Stream.of("newSource", "newBuffer", "deleteBuffer").forEach(name -> methods.add(AL + "::" + name));
        Stream.of("vmaCreateBuffer", "vmaDestroyBuffer", "vmaCreateImage", "vmaDestroyImage")
                .forEach(name -> methods.add(VMA + "::" + name));
        for (String type : VULKAN) {
            Stream.of(Class.forName(type).getDeclaredMethods())
                    .map(Method::getName)
                    .filter(name -> name.matches("nvk(Create|Destroy).*"))
                    .forEach(name -> methods.add(type + "::" + name));
        }
        recording.enable(EVENT).with("filter", String.join(";", methods)).with("period", "endChunk");
        recording.disable("dev.colonnade.Step");
        recording.disable("dev.colonnade.System");
        recording.setMaxSize(1 << 20);
        recording.start();
    }

    /** Brings the counts up to date, by way of a file in this folder. */
    void catchUp(Path folder) throws IOException {
        Path file = folder.resolve("calls.jfr");
        recording.dump(file);
        RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getEventType().getName().equals(EVENT))
                .forEach(this::note);
    }

    long vulkanObjects() {
        return count("(nvk|vma)Create.*") - count("(nvk|vma)Destroy.*");
    }

    /** They are destroyed only with their context. */
    long openAlSources() {
        return count("newSource");
    }

    long openAlBuffers() {
        return count("newBuffer") - count("deleteBuffer");
    }

    @Override
    public void close() {
        recording.close();
    }

    private void note(RecordedEvent event) {
        RecordedMethod method = event.getValue("method");
        calls.merge(
                new RecordedName(method.getName(), method.getDescriptor()), event.getLong("invocations"), Math::max);
    }

    private long count(String names) {
        return calls.entrySet().stream()
                .filter(entry -> entry.getKey().name().matches(names))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }
}
