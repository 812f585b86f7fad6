package org.lifestudio.core.cells;

import java.util.Optional;

/** A rectangle of at least one cell. {@link #right} and {@link #bottom} lie just outside it. */
public record Box(long x, long y, long width, long height) {
    public Box {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A box cannot be " + width + " by " + height);
        }
    }

    public static Box of(Cell cell) {
        return new Box(cell.x(), cell.y(), 1, 1);
    }

    /** Returns the box that has the two cells at opposite corners. */
    public static Box spanning(Cell a, Cell b) {
        return new Box(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1);
    }

    /** Returns a box around the origin, placed as Golly places a grid. */
    public static Box centred(long width, long height) {
        return new Box(-(width / 2), -(height / 2), width, height);
    }

    public long right() {
        return x + width;
    }

    public long bottom() {
        return y + height;
    }

    /** Returns the top-left cell. */
    public Cell corner() {
        return new Cell(x, y);
    }

    public Cell centre() {
        return new Cell(x + width / 2, y + height / 2);
    }

    public boolean contains(long cellX, long cellY) {
        return cellX >= x && cellX < right() && cellY >= y && cellY < bottom();
    }

    public boolean contains(Box other) {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }

    public boolean overlaps(long left, long top, long side) {
        return left < right() && left + side > x && top < bottom() && top + side > y;
    }

    public Box moved(long dx, long dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    public Box grown(long margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Box union(Box other) {
        long left = Math.min(x, other.x);
        long top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    public Optional<Box> intersection(Box other) {
        long left = Math.max(x, other.x);
        long top = Math.max(y, other.y);
        long w = Math.min(right(), other.right()) - left;
        long h = Math.min(bottom(), other.bottom()) - top;
        return w > 0 && h > 0 ? Optional.of(new Box(left, top, w, h)) : Optional.empty();
    }
}
