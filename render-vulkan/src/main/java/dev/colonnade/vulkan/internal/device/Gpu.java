package dev.colonnade.vulkan.internal.device;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.KHRPortabilitySubset.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaTotalStatistics;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;

/** The open graphics device, with its memory allocator and its one queue. */
public final class Gpu {
    private final Adapter adapter;
    private final VkDevice device;
    private final long allocator;
    private final CommandQueue queue;

    /** Opens the best device that can draw to {@code surface}, which is {@code VK_NULL_HANDLE} off screen. */
    public Gpu(Scope scope, VkInstance instance, long surface) {
        adapter = Adapter.choose(instance, surface);
        device = createDevice(adapter, surface != VK_NULL_HANDLE);
        scope.onClose(() -> vkDestroyDevice(device, null));
        allocator = createAllocator(device);
        scope.onClose(() -> vmaDestroyAllocator(allocator));
        queue = new CommandQueue(scope, device, adapter.queueFamily());
    }

    public String name() {
        return adapter.name();
    }

    public Limits limits() {
        return adapter.limits();
    }

    public VkDevice device() {
        return device;
    }

    /** The {@code VmaAllocator}. */
    public long allocator() {
        return allocator;
    }

    public CommandQueue queue() {
        return queue;
    }

    /** Adds up the allocator's live allocations, slowly. */
    public long allocatedBytes() {
        try (VmaTotalStatistics all = VmaTotalStatistics.calloc()) {
            vmaCalculateStatistics(allocator, all);
            return all.total().statistics().allocationBytes();
        }
    }

    /** Throws if {@code count} of {@code things} is more than this device's {@code limit}. */
    public void checkLimit(long count, long limit, String things) {
        if (count > limit) {
            throw new RenderException(
                    "The frame needs " + count + " " + things + ", but the limit on " + name() + " is " + limit + ".");
        }
    }

    private static VkDevice createDevice(Adapter adapter, boolean presents) {
        List<String> extensions = new ArrayList<>();
        if (presents) {
            extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        }
        boolean portable = Names.deviceExtensions(adapter.handle()).contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        if (portable) {
            extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        }
        try (MemoryStack stack = stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                            .sType$Default()
                            .pNext(portable ? portableFeatures(adapter, stack) : MemoryUtil.NULL)
                            .dynamicRendering(true)
                            .synchronization2(true))
                    .pEnabledFeatures(VkPhysicalDeviceFeatures.calloc(stack)
                            .drawIndirectFirstInstance(true)
                            .textureCompressionBC(adapter.limits().compressedTextures())
                            .samplerAnisotropy(adapter.limits().anisotropy() > 1))
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(adapter.queueFamily())
                            .pQueuePriorities(stack.floats(1)))
                    .ppEnabledExtensionNames(Names.encode(extensions, stack));
            PointerBuffer out = stack.mallocPointer(1);
            check(vkCreateDevice(adapter.handle(), info, null, out), "open " + adapter.name());
            return new VkDevice(out.get(0), adapter.handle(), info, VK_API_VERSION_1_3);
        }
    }

    /** The address of all that a device which is only a subset of Vulkan does have, such as the samplers of shadow maps. */
    private static long portableFeatures(Adapter adapter, MemoryStack stack) {
        var features =
                VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack).sType$Default();
        vkGetPhysicalDeviceFeatures2(
                adapter.handle(),
                VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(features));
        return features.address();
    }

    private static long createAllocator(VkDevice device) {
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = device.getPhysicalDevice().getInstance();
            VmaAllocatorCreateInfo info = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance)
                    .physicalDevice(device.getPhysicalDevice())
                    .device(device)
                    .vulkanApiVersion(VK_API_VERSION_1_3)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, device));
            PointerBuffer out = stack.mallocPointer(1);
            check(vmaCreateAllocator(info, out), "create the memory allocator");
            return out.get(0);
        }
    }
}
