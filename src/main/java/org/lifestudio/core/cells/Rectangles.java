package org.lifestudio.core.cells;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Builds filled rectangles. Each level needs at most four different nodes: whole, cut on one side, or on both. */
final class Rectangles {
    private record Part(int level, long width, long height) {}

    private Rectangles() {}

    static Node filled(long width, long height) {
        int level = Math.max(Leaf.LEVEL, Long.SIZE - Long.numberOfLeadingZeros(Math.max(width, height) - 1));
        if (level > Node.MAX_LEVEL) {
            throw Pattern.beyondReach();
        }
        return filled(level, width, height, new HashMap<>());
    }

    private static Node filled(int level, long width, long height, Map<Part, Node> known) {
        if (width <= 0 || height <= 0) {
            return Node.empty(level);
        }
        long side = 1L << level;
        Part part = new Part(level, Math.min(width, side), Math.min(height, side));
        Node node = known.get(part);
        if (node == null) {
            long half = side / 2;
            node = level == Leaf.LEVEL
                    ? leaf(part)
                    : Branch.of(
                            filled(level - 1, width, height, known),
                            filled(level - 1, width - half, height, known),
                            filled(level - 1, width, height - half, known),
                            filled(level - 1, width - half, height - half, known));
            known.put(part, node);
        }
        return node;
    }

    private static Leaf leaf(Part part) {
        long[] rows = new long[Leaf.SIDE];
        Arrays.fill(rows, 0, (int) part.height, -1L >>> (Leaf.SIDE - part.width));
        return Leaf.of(rows);
    }
}
