package org.lifestudio.engine.tiles;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.engine.kernel.WorkerPool;

/**
 * The population and bounds of each tile in both phases, and their totals for each group of consecutive tiles. Such tiles
 * lie close together, so a group that is at rest, out of view or smaller than a pixel is dealt with as one.
 */
final class TileCounts {
    static final int GROUP = 64;
    private static final int GROUPS_PER_PART = 8;

    /** The live cells of some tiles in one phase. Without any, the bounds are null. */
    record Total(long population, @Nullable Box bounds) {
        static final Total NONE = new Total(0, null);
    }

    private final TileMap map;
    private final TileCells cells;
    private final WorkerPool pool;

    /** By phase and tile. */
    private final int[][] populations = new int[2][1];

    /** By tile: the cells that are alive in both phases. */
    private int[] survivors = new int[1];

    private BitSet uncounted = new BitSet();

    /** By phase and group. */
    private final Total[][] groupTotals = new Total[2][0];

    private long[] groupSurvivors = {};
    private boolean regrouped;

    TileCounts(TileMap map, TileCells cells, WorkerPool pool) {
        this.map = map;
        this.cells = cells;
        this.pool = pool;
    }

    void forget(int tile) {
        uncounted.set(tile);
    }

    void forget(BitSet tiles) {
        uncounted.or(tiles);
    }

    /** Counts the tiles that may have changed. Everything below needs this to have been done. */
    void update() {
        int[] groups = new int[groupSurvivors.length];
        int count = 0;
        for (int group = nextToCount(0); group < groups.length; group = nextToCount(group + 1)) {
            groups[count++] = group;
        }
        int listed = count;
        pool.run((listed + GROUPS_PER_PART - 1) / GROUPS_PER_PART, (worker, part) -> {
            for (int i = part * GROUPS_PER_PART; i < Math.min(listed, (part + 1) * GROUPS_PER_PART); i++) {
                countGroup(groups[i]);
            }
        });
        uncounted.clear();
        regrouped = false;
    }

    int population(int tile, int phase) {
        return populations[phase][tile];
    }

    boolean phasesDiffer(int tile) {
        return populations[0][tile] != survivors[tile] || populations[1][tile] != survivors[tile];
    }

    int groups() {
        return groupSurvivors.length;
    }

    Total ofGroup(int group, int phase) {
        return groupTotals[phase][group];
    }

    /** One more than the last tile of a group. */
    int endOfGroup(int group) {
        return Math.min(map.end(), (group + 1) * GROUP);
    }

    Total total(int phase) {
        long population = 0;
        Box bounds = null;
        for (Total group : groupTotals[phase]) {
            population += group.population;
            if (group.bounds != null && (bounds == null || !bounds.contains(group.bounds))) {
                bounds = bounds == null ? group.bounds : bounds.union(group.bounds);
            }
        }
        return new Total(population, bounds);
    }

    long survivors() {
        long sum = 0;
        for (long count : groupSurvivors) {
            sum += count;
        }
        return sum;
    }

    /** The column of a tile's leftmost live cell. It must have one. */
    long left(int tile, int phase) {
        return map.left(tile) + Tile.first(cells.liveColumns(tile, phase)) - Tile.HALO;
    }

    /** The column after its rightmost. */
    long right(int tile, int phase) {
        return map.left(tile) + Tile.end(cells.liveColumns(tile, phase)) - Tile.HALO;
    }

    /** The first group from this one on whose totals are out of date. */
    private int nextToCount(int group) {
        if (regrouped) {
            return group;
        }
        int tile = uncounted.nextSetBit(group * GROUP);
        return tile < 0 ? groups() : tile / GROUP;
    }

    private void countGroup(int group) {
        long sum = 0;
        for (int tile = group * GROUP; tile < endOfGroup(group); tile++) {
            if (uncounted.get(tile)) {
                countTile(tile);
            }
            sum += survivors[tile];
        }
        groupSurvivors[group] = sum;
        groupTotals[0][group] = addUp(group, 0);
        groupTotals[1][group] = addUp(group, 1);
    }

    private void countTile(int tile) {
        long[] page = cells.page(tile);
        int start = TileCells.start(tile, 0);
        int inFirst = 0;
        int inSecond = 0;
        int inBoth = 0;
        long firstRows = 0;
        long secondRows = 0;
        long firstColumns = 0;
        long secondColumns = 0;
        for (long rows = cells.liveRows(tile, 0) | cells.liveRows(tile, 1); rows != 0; rows &= rows - 1) {
            int row = Tile.first(rows);
            long first = page[start + row];
            long second = page[start + Tile.HEIGHT + row];
            inFirst += Long.bitCount(first);
            inSecond += Long.bitCount(second);
            inBoth += Long.bitCount(first & second);
            firstRows |= Tile.oneIfAny(first) << row;
            secondRows |= Tile.oneIfAny(second) << row;
            firstColumns |= first;
            secondColumns |= second;
        }
        populations[0][tile] = inFirst;
        populations[1][tile] = inSecond;
        survivors[tile] = inBoth;
        cells.setLive(tile, 0, firstRows, firstColumns);
        cells.setLive(tile, 1, secondRows, secondColumns);
    }

    private Total addUp(int group, int phase) {
        long population = 0;
        long left = Long.MAX_VALUE;
        long top = Long.MAX_VALUE;
        long right = Long.MIN_VALUE;
        long bottom = Long.MIN_VALUE;
        for (int tile = group * GROUP; tile < endOfGroup(group); tile++) {
            if (populations[phase][tile] > 0) {
                population += populations[phase][tile];
                left = Math.min(left, left(tile, phase));
                right = Math.max(right, right(tile, phase));
                top = Math.min(top, map.top(tile) + Tile.first(cells.liveRows(tile, phase)));
                bottom = Math.max(bottom, map.top(tile) + Tile.end(cells.liveRows(tile, phase)));
            }
        }
        return population == 0 ? Total.NONE : new Total(population, new Box(left, top, right - left, bottom - top));
    }

    void renumber(Renumbering renumbering) {
        int groups = (renumbering.capacity() + GROUP - 1) / GROUP;
        for (int phase = 0; phase < 2; phase++) {
            populations[phase] = renumbering.apply(populations[phase]);
            groupTotals[phase] = new Total[groups];
        }
        survivors = renumbering.apply(survivors);
        uncounted = renumbering.apply(uncounted);
        groupSurvivors = new long[groups];
        regrouped = true;
    }
}
