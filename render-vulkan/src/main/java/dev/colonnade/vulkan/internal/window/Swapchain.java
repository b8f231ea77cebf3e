package dev.colonnade.vulkan.internal.window;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Results;
import dev.colonnade.vulkan.internal.device.Scope;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** The images that a window shows in turn. */
final class Swapchain {
    /** The width that a surface reports when it takes its size from the swapchain. */
    private static final int ANY_SIZE = -1;

    private final VkDevice device;
    private final long surface;
    private final int format;
    private final int unsyncedMode;
    private final Scope objects = new Scope();
    private long handle;
    private List<SwapchainImage> images = List.of();
    private int width;
    private int height;
    private int presentMode;

    Swapchain(Scope scope, VkDevice device, long surface) {
        this.device = device;
        this.surface = surface;
        format = chooseFormat(device.getPhysicalDevice(), surface);
        unsyncedMode = chooseUnsyncedMode(presentModes(device.getPhysicalDevice(), surface));
        scope.onClose(objects::close);
    }

    long handle() {
        return handle;
    }

    SwapchainImage image(int index) {
        return images.get(index);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int presentMode() {
        return presentMode;
    }

    /** Replaces the images with ones that fit the window, or returns false if the surface has no area just now. */
    boolean rebuild(int windowWidth, int windowHeight, boolean vsync) {
        check(vkDeviceWaitIdle(device), "resize the window");
        try (MemoryStack stack = stackPush()) {
            VkSurfaceCapabilitiesKHR offer = VkSurfaceCapabilitiesKHR.malloc(stack);
            check(
                    vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device.getPhysicalDevice(), surface, offer),
                    "query the window");
            VkExtent2D extent = offer.currentExtent();
            if (extent.width() == ANY_SIZE) {
                VkExtent2D min = offer.minImageExtent();
                VkExtent2D max = offer.maxImageExtent();
                extent.set(
                        Math.clamp(windowWidth, min.width(), max.width()),
                        Math.clamp(windowHeight, min.height(), max.height()));
            }
            if (extent.width() == 0 || extent.height() == 0) {
                return false;
            }
            objects.close();
            presentMode = vsync ? VK_PRESENT_MODE_FIFO_KHR : unsyncedMode;
            handle = Handles.create(
                    objects,
                    device,
                    describe(offer, extent, stack),
                    KHRSwapchain::vkCreateSwapchainKHR,
                    KHRSwapchain::vkDestroySwapchainKHR);
            images = listImages();
            width = extent.width();
            height = extent.height();
            return true;
        }
    }

    private VkSwapchainCreateInfoKHR describe(VkSurfaceCapabilitiesKHR offer, VkExtent2D extent, MemoryStack stack) {
        if ((offer.supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
            throw new RenderException("The driver cannot copy to this window. " + Results.INSTALL_DRIVER);
        }
        int maxImages = offer.maxImageCount() == 0 ? Integer.MAX_VALUE : offer.maxImageCount();
        return VkSwapchainCreateInfoKHR.calloc(stack)
                .sType$Default()
                .surface(surface)
                .minImageCount(Math.min(offer.minImageCount() + 1, maxImages))
                .imageFormat(format)
                .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                .imageExtent(extent)
                .imageArrayLayers(1)
                .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                .preTransform(offer.currentTransform())
                .compositeAlpha(Integer.lowestOneBit(offer.supportedCompositeAlpha())) // Opaque, where offered.
                .presentMode(presentMode)
                .clipped(true);
    }

    private List<SwapchainImage> listImages() {
        int[] count = {0};
        check(vkGetSwapchainImagesKHR(device, handle, count, null), "list the window's images");
        long[] handles = new long[count[0]];
        check(vkGetSwapchainImagesKHR(device, handle, count, handles), "list the window's images");
        return Arrays.stream(handles)
                .mapToObj(image -> new SwapchainImage(image, Handles.semaphore(objects, device)))
                .toList();
    }

    /** The mode that waits least. Every driver has the one that waits for each refresh. */
    static int chooseUnsyncedMode(List<Integer> offered) {
        return Stream.of(VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR)
                .filter(offered::contains)
                .findFirst()
                .orElse(VK_PRESENT_MODE_FIFO_KHR);
    }

    private static List<Integer> presentModes(VkPhysicalDevice device, long surface) {
        int[] count = {0};
        check(vkGetPhysicalDeviceSurfacePresentModesKHR(device, surface, count, null), "query the window");
        int[] modes = new int[count[0]];
        check(vkGetPhysicalDeviceSurfacePresentModesKHR(device, surface, count, modes), "query the window");
        return Arrays.stream(modes).boxed().toList();
    }

    private static int chooseFormat(VkPhysicalDevice device, long surface) {
        int[] count = {0};
        check(vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, null), "query the window");
        try (VkSurfaceFormatKHR.Buffer formats = VkSurfaceFormatKHR.calloc(count[0])) {
            check(vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, formats), "query the window");
            return formats.stream()
                    .filter(offer -> offer.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .mapToInt(VkSurfaceFormatKHR::format)
                    .filter(format -> format == VK_FORMAT_B8G8R8A8_SRGB || format == VK_FORMAT_R8G8B8A8_SRGB)
                    .findFirst()
                    .orElseThrow(() -> new RenderException(
                            "The display offers no 8-bit sRGB format. Set its colour depth to 24 bits."));
        }
    }
}
