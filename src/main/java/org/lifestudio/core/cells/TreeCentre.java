package org.lifestudio.core.cells;

/** The point of the plane on which an engine centres its trees, so that their nodes line up however far they grow. */
public record TreeCentre(long x, long y) {
    /** The smallest root whose centre is a corner of leaves. */
    public static final int MIN_LEVEL = Leaf.LEVEL + 1;

    /** A centre this near the origin lets the highest root cover the whole plane. */
    private static final long NEAR = 1L << 58;

    /** A centre that lines up with the pattern's own nodes. */
    public static TreeCentre of(Pattern pattern) {
        long half = pattern.root().level() < MIN_LEVEL ? 0 : pattern.root().side() / 2;
        return new TreeCentre((pattern.rootX() + half) % NEAR, (pattern.rootY() + half) % NEAR);
    }

    /** The level of the smallest root that holds the box, or the highest. */
    public int levelFor(Box box) {
        long reach = Math.max(Math.max(x - box.x(), box.right() - x), Math.max(y - box.y(), box.bottom() - y));
        return Math.min(Node.MAX_LEVEL, Math.max(MIN_LEVEL, Long.SIZE + 1 - Long.numberOfLeadingZeros(reach - 1)));
    }

    public int levelFor(Pattern pattern) {
        return pattern.isEmpty() ? MIN_LEVEL : levelFor(pattern.bounds().orElseThrow());
    }

    public Node cut(Pattern pattern, int level) {
        long half = 1L << level - 1;
        return pattern.square(level, x - half, y - half);
    }

    /** Where a root of that level lies. */
    public Box square(int level) {
        long half = 1L << (level - 1);
        return new Box(x - half, y - half, 2 * half, 2 * half);
    }

    /** Whether all the cells of a root lie on the plane. */
    public boolean holds(Node root) {
        return root.isEmpty()
                || Pattern.PLANE.contains(square(root.level()))
                || Pattern.PLANE.contains(root.bounds().moved(x - root.side() / 2, y - root.side() / 2));
    }

    public Pattern place(Node root) {
        return Pattern.of(root, x - root.side() / 2, y - root.side() / 2);
    }
}
