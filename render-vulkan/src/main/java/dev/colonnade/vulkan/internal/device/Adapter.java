package dev.colonnade.vulkan.internal.device;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A physical device, and how well it suits the renderer.
 *
 * @param type a {@code VkPhysicalDeviceType}
 * @param queueFamily one that draws, computes and, with a window, presents; so no resource ever changes owner
 * @param lacks what the renderer needs and the device does not have
 */
public record Adapter(
        VkPhysicalDevice handle, String name, int type, Limits limits, int queueFamily, List<String> lacks) {

    private static final int NO_FAMILY = -1;

    /** Those of {@code cull.comp}, which has the most. Vulkan promises only 4. */
    private static final int STORAGE_BUFFERS = 8;

    /** Picks the best device that can draw to {@code surface}, which is {@code VK_NULL_HANDLE} off screen. */
    public static Adapter choose(VkInstance instance, long surface) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.mallocInt(1);
            check(vkEnumeratePhysicalDevices(instance, count, null), "find a graphics device");
            PointerBuffer handles = stack.mallocPointer(count.get(0));
            check(vkEnumeratePhysicalDevices(instance, count, handles), "find a graphics device");
            return best(IntStream.range(0, count.get(0))
                    .mapToObj(i -> inspect(new VkPhysicalDevice(handles.get(i), instance), surface))
                    .toList());
        }
    }

    static Adapter best(List<Adapter> adapters) {
        return adapters.stream()
                .filter(adapter -> adapter.lacks.isEmpty())
                .min(Comparator.comparingInt(Adapter::rank))
                .orElseThrow(() -> new RenderException("No Vulkan device can run the renderer. "
                        + adapters.stream()
                                .map(adapter -> adapter.name + " lacks " + String.join(", ", adapter.lacks) + ". ")
                                .collect(Collectors.joining())
                        + Results.INSTALL_DRIVER));
    }

    private int rank() {
        return switch (type) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 0;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 1;
            case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> 2;
            default -> 3;
        };
    }

    private static Adapter inspect(VkPhysicalDevice device, long surface) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(device, properties);
            VkPhysicalDeviceFeatures features = VkPhysicalDeviceFeatures.malloc(stack);
            vkGetPhysicalDeviceFeatures(device, features);
            int family = findQueueFamily(device, surface, stack);

            List<String> lacks = new ArrayList<>();
            // Version 1.3 guarantees dynamic rendering and synchronization2.
            if (properties.apiVersion() < VK_API_VERSION_1_3) {
                lacks.add("Vulkan 1.3");
            }
            if (!features.drawIndirectFirstInstance()) {
                lacks.add("the feature drawIndirectFirstInstance");
            }
            if (Integer.compareUnsigned(properties.limits().maxPerStageDescriptorStorageBuffers(), STORAGE_BUFFERS)
                    < 0) {
                lacks.add(STORAGE_BUFFERS + " storage buffers in one shader");
            }
            if (family == NO_FAMILY) {
                lacks.add("a graphics and compute queue" + (surface == VK_NULL_HANDLE ? "" : " for this display"));
            }
            if (surface != VK_NULL_HANDLE
                    && !Names.deviceExtensions(device).contains(VK_KHR_SWAPCHAIN_EXTENSION_NAME)) {
                lacks.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
            }
            Limits limits = Limits.of(properties.limits(), features);
            return new Adapter(device, properties.deviceNameString(), properties.deviceType(), limits, family, lacks);
        }
    }

    private static int findQueueFamily(VkPhysicalDevice device, long surface, MemoryStack stack) {
        IntBuffer count = stack.mallocInt(1);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);

        int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        IntBuffer presents = stack.ints(VK_TRUE);
        for (int family = 0; family < families.capacity(); family++) {
            if (surface != VK_NULL_HANDLE) {
                check(vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, presents), "query the display");
            }
            if ((families.get(family).queueFlags() & needed) == needed && presents.get(0) == VK_TRUE) {
                return family;
            }
        }
        return NO_FAMILY;
    }
}
