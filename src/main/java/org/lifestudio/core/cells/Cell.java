package org.lifestudio.core.cells;

/** The coordinates of a cell. x grows to the right and y downward. */
public record Cell(long x, long y) {
    public static final Cell ORIGIN = new Cell(0, 0);

    public Cell plus(long dx, long dy) {
        return new Cell(x + dx, y + dy);
    }

    public double distanceTo(Cell other) {
        return Math.hypot((double) (x - other.x), (double) (y - other.y));
    }

    /** Returns the coordinates as the user reads them, such as "(12, -3)". */
    public String text() {
        return "(" + x + ", " + y + ")";
    }
}
