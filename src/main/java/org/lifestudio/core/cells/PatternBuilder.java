package org.lifestudio.core.cells;

import java.util.HashMap;
import java.util.Map;

/** Gathers cells, in any order, into a pattern whose leaves start at multiples of 64. It builds once. */
public final class PatternBuilder {
    private record Tile(long column, long row) implements Comparable<Tile> {
        @Override
        public int hashCode() {
            return Long.hashCode((column * 0x9E37_79B9_7F4A_7C15L + row) * 0xC2B2_AE3D_27D4_EB4FL);
        }

        @Override
        public boolean equals(Object object) {
            return object instanceof Tile other && column == other.column && row == other.row;
        }

        @Override
        public int compareTo(Tile other) {
            return row != other.row ? Long.compare(row, other.row) : Long.compare(column, other.column);
        }
    }

    private final Map<Tile, long[]> tiles = new HashMap<>();
    private long lastColumn = Long.MIN_VALUE;
    private long lastRow;
    private long[] lastRows = {};

    public void add(long x, long y) {
        rowsAt(x, y)[(int) y & 63] |= 1L << x;
    }

    /** Adds up to 64 cells of a row; the lowest bit is the cell at x. */
    public void addWord(long x, long y, long bits) {
        long west = bits << x;
        long east = bits >>> 1 >>> 63 - (x & 63);
        if (west != 0) {
            rowsAt(x, y)[(int) y & 63] |= west;
        }
        if (east != 0) {
            rowsAt(x + Leaf.SIDE, y)[(int) y & 63] |= east;
        }
    }

    /** How many leaves the cells so far touch. Each takes about 600 bytes. */
    public int leafCount() {
        return tiles.size();
    }

    public Pattern build() {
        if (tiles.isEmpty()) {
            return Pattern.EMPTY;
        }
        long left = Long.MAX_VALUE;
        long top = Long.MAX_VALUE;
        for (Tile tile : tiles.keySet()) {
            left = Math.min(left, tile.column);
            top = Math.min(top, tile.row);
        }
        Map<Tile, Node> nodes = new HashMap<>(2 * tiles.size());
        for (Map.Entry<Tile, long[]> entry : tiles.entrySet()) {
            nodes.put(new Tile(entry.getKey().column - left, entry.getKey().row - top), Leaf.of(entry.getValue()));
        }
        Tile corner = new Tile(0, 0);
        for (int level = Leaf.LEVEL; nodes.size() > 1 || !nodes.containsKey(corner); level++) {
            nodes = parents(nodes, Node.empty(level));
        }
        return Pattern.of(nodes.values().iterator().next(), left << Leaf.LEVEL, top << Leaf.LEVEL);
    }

    private static Map<Tile, Node> parents(Map<Tile, Node> nodes, Node empty) {
        Map<Tile, Node> parents = new HashMap<>();
        for (Tile tile : nodes.keySet()) {
            Tile parent = new Tile(tile.column >> 1, tile.row >> 1);
            if (!parents.containsKey(parent)) {
                long column = tile.column & ~1L;
                long row = tile.row & ~1L;
                parents.put(
                        parent,
                        Branch.of(
                                nodes.getOrDefault(new Tile(column, row), empty),
                                nodes.getOrDefault(new Tile(column + 1, row), empty),
                                nodes.getOrDefault(new Tile(column, row + 1), empty),
                                nodes.getOrDefault(new Tile(column + 1, row + 1), empty)));
            }
        }
        return parents;
    }

    private long[] rowsAt(long x, long y) {
        long column = x >> Leaf.LEVEL;
        long row = y >> Leaf.LEVEL;
        if (column != lastColumn || row != lastRow) {
            if (!Pattern.PLANE.overlaps(column << Leaf.LEVEL, row << Leaf.LEVEL, Leaf.SIDE)) {
                throw Pattern.beyondReach();
            }
            lastRows = tiles.computeIfAbsent(new Tile(column, row), tile -> new long[Leaf.SIDE]);
            lastColumn = column;
            lastRow = row;
        }
        return lastRows;
    }
}
