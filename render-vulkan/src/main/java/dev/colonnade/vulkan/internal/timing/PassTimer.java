package dev.colonnade.vulkan.internal.timing;

import static org.lwjgl.vulkan.VK13.vkGetPhysicalDeviceProperties;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.vulkan.internal.device.CommandQueue;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Barriers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;

/** Times the passes of frames while anyone asks. A frame's times are read when its slot comes round again, so nothing waits. */
public final class PassTimer {
    private final CommandQueue queue;
    private final Barriers barriers;
    private final FrameStamps[] stamps = new FrameStamps[CommandQueue.FRAMES_IN_FLIGHT];

    /** 0 if the device has no clock. */
    private final double nanosPerTick;

    private final Set<Object> askers = new HashSet<>();
    private final List<String> names = new ArrayList<>();
    private final LongArrayList ticks = new LongArrayList();

    public PassTimer(Scope scope, Gpu gpu, Barriers barriers) {
        queue = gpu.queue();
        this.barriers = barriers;
        Arrays.setAll(stamps, _ -> new FrameStamps(scope, gpu.device()));
        try (VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.calloc()) {
            vkGetPhysicalDeviceProperties(gpu.device().getPhysicalDevice(), properties);
            nanosPerTick = properties.limits().timestampComputeAndGraphics()
                    ? properties.limits().timestampPeriod()
                    : 0;
        }
    }

    /** Measures until the result is closed. */
    public Subscription start() {
        Object asker = new Object();
        askers.add(asker);
        return () -> {
            if (askers.remove(asker) && askers.isEmpty()) {
                Stream.of(stamps).forEach(FrameStamps::clear);
                names.clear();
                ticks.clear();
            }
        };
    }

    public void beginFrame() {
        if (!askers.isEmpty() && nanosPerTick > 0) {
            FrameStamps own = stamps[queue.slot()];
            own.moveTo(names, ticks);
            barriers.watch(own);
        }
    }

    /** The stamps of a frame that was refused are dropped, since it is not submitted. */
    public void endFrame(boolean recorded) {
        barriers.watch(null);
        if (!recorded) {
            stamps[queue.slot()].clear();
        }
    }

    /** Reads every frame, the oldest first. The device must be idle. */
    public void readAll() {
        for (int i = 0; i < stamps.length; i++) {
            stamps[(queue.slot() + i) % stamps.length].moveTo(names, ticks);
        }
    }

    /** Of the frame that was read last. */
    public SequencedMap<String, Duration> times() {
        SequencedMap<String, Duration> times = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            times.merge(names.get(i), Duration.ofNanos(Math.round(ticks.getLong(i) * nanosPerTick)), Duration::plus);
        }
        return times;
    }
}
