package dev.colonnade.vulkan.internal.pipeline;

import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/**
 * One stage's code.
 *
 * @param spirv that of a game's shader, or null for the engine's own file of this name in {@code src/main/glsl}
 */
public record Shader(String name, @Nullable ByteBuffer spirv) {
    public static Shader of(String fileName) {
        return new Shader(fileName, null);
    }

    /** Makes {@code stage} run it, with a module that lives until {@code scope} closes. */
    void load(Scope scope, VkDevice device, VkPipelineShaderStageCreateInfo stage) {
        ByteBuffer words = spirv == null ? ByteBuffer.wrap(resource(name + ".spv")) : spirv;
        ByteBuffer code = MemoryUtil.memAlloc(words.remaining()).put(0, words, 0, words.remaining());
        ByteBuffer entryPoint = MemoryUtil.memUTF8("main");
        scope.onClose(() -> MemoryUtil.memFree(code));
        scope.onClose(() -> MemoryUtil.memFree(entryPoint));
        VkShaderModuleCreateInfo info =
                scope.own(VkShaderModuleCreateInfo.calloc()).sType$Default().pCode(code);
        stage.sType$Default()
                .module(Handles.create(scope, device, info, VK13::vkCreateShaderModule, VK13::vkDestroyShaderModule))
                .pName(entryPoint);
    }

    /** A file that the build put beside this class. */
    static byte[] resource(String fileName) {
        try (InputStream in = Shader.class.getResourceAsStream(fileName)) {
            if (in == null) {
                throw new RenderException("The shader " + fileName + " is missing. Build render-vulkan with Maven.");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new RenderException("Could not read the shader " + fileName + ": " + e.getMessage(), e);
        }
    }
}
