package org.lifestudio.ui.control;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Two images used in turn, since the render thread may still be reading one while the next is painted. */
final class FrameBuffers {
    private record Frame(PixelBuffer<IntBuffer> buffer, Image image) {}

    private final Deque<Frame> frames = new ArrayDeque<>();

    Image next(int width, int height, Consumer<int[]> painter) {
        frames.removeIf(frame -> frame.buffer.getWidth() != width || frame.buffer.getHeight() != height);
        Frame frame = frames.size() == 2 ? frames.removeFirst() : blank(width, height);
        frames.addLast(frame);
        frame.buffer.updateBuffer(buffer -> {
            painter.accept(buffer.getBuffer().array());
            return new Rectangle2D(0, 0, width, height);
        });
        return frame.image;
    }

    private static Frame blank(int width, int height) {
        PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
        return new Frame(buffer, new WritableImage(buffer));
    }
}
