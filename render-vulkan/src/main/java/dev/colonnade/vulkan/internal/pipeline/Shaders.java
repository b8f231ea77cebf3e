package dev.colonnade.vulkan.internal.pipeline;

import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/** Loads the SPIR-V that the build compiled from {@code src/main/glsl}. */
final class Shaders {
    private Shaders() {}

    /** Makes {@code stage} run the named shader, whose module lives until {@code scope} closes. */
    static void load(Scope scope, VkDevice device, String name, VkPipelineShaderStageCreateInfo stage) {
        byte[] spirv = read(name);
        ByteBuffer code = MemoryUtil.memAlloc(spirv.length).put(0, spirv);
        ByteBuffer entryPoint = MemoryUtil.memUTF8("main");
        scope.onClose(() -> MemoryUtil.memFree(code));
        scope.onClose(() -> MemoryUtil.memFree(entryPoint));
        VkShaderModuleCreateInfo info =
                scope.own(VkShaderModuleCreateInfo.calloc()).sType$Default().pCode(code);
        stage.sType$Default()
                .module(Handles.create(scope, device, info, VK13::vkCreateShaderModule, VK13::vkDestroyShaderModule))
                .pName(entryPoint);
    }

    private static byte[] read(String name) {
        try (InputStream in = Shaders.class.getResourceAsStream(name + ".spv")) {
            if (in == null) {
                throw new RenderException("The shader " + name + " is not compiled. Build render-vulkan with Maven.");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new RenderException("Could not read the shader " + name + ": " + e.getMessage(), e);
        }
    }
}
