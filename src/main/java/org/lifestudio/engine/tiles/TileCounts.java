package org.lifestudio.engine.tiles;

import java.util.Arrays;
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
    private static final int GROUPS_PER_PART = 32;

    /** The population and bounds of some tiles in one phase. The bounds are null if they have no live cell. */
    record Total(long population, @Nullable Box bounds) {
        static final Total NONE = new Total(0, null);
    }

    private final TileMap map;
    private final TileCells cells;
    private final WorkerPool pool;

    /** The population of each tile, by phase and then tile. */
    private final int[][] populations;

    /** For each tile, how many cells are alive in both phases. */
    private int[] survivors;

    // For each phase, the tiles whose own counts are out of date, and the tiles whose groups' totals are.
    private final BitSet[] uncounted = {new BitSet(), new BitSet()};
    private final BitSet[] notAddedUp = {new BitSet(), new BitSet()};

    /** The total of each group, by phase and then group. */
    private final Total[][] groupTotals = new Total[2][0];

    private long[] groupSurvivors = {};
    /** Whether the tiles have been renumbered since the last update, which puts every group's totals out of date. */
    private boolean regrouped;

    TileCounts(TileMap map, TileCells cells, WorkerPool pool) {
        this.map = map;
        this.cells = cells;
        this.pool = pool;
        populations = new int[2][map.capacity()];
        survivors = new int[map.capacity()];
        regroup();
    }

    void markOutOfDate(int tile, int phase) {
        uncounted[phase].set(tile);
        notAddedUp[phase].set(tile);
    }

    /** Records that a pass has written some tiles, and whether it called {@link #countTile} for each. */
    void written(BitSet tiles, int phase, boolean counted) {
        if (counted) {
            uncounted[phase].andNot(tiles);
        } else {
            uncounted[phase].or(tiles);
        }
        notAddedUp[phase].or(tiles);
    }

    /** Counts the tiles that may have changed. Call it before reading any population, bounds or total. */
    void update() {
        update(0);
        update(1);
        regrouped = false;
    }

    private void update(int phase) {
        int[] groups = new int[groups()];
        int count = 0;
        for (int group = nextToAddUp(0, phase); group < groups.length; group = nextToAddUp(group + 1, phase)) {
            groups[count++] = group;
        }
        int listed = count;
        pool.run((listed + GROUPS_PER_PART - 1) / GROUPS_PER_PART, (worker, part) -> {
            for (int i = part * GROUPS_PER_PART; i < Math.min(listed, (part + 1) * GROUPS_PER_PART); i++) {
                countGroup(groups[i], phase);
            }
        });
        uncounted[phase].clear();
        notAddedUp[phase].clear();
    }

    int population(int tile, int phase) {
        return populations[phase][tile];
    }

    /** Removes from a set the tiles that have any cell in either phase. */
    void keepBlank(BitSet tiles) {
        for (int tile = tiles.nextSetBit(0); tile >= 0; tile = tiles.nextSetBit(tile + 1)) {
            tiles.set(tile, populations[0][tile] + populations[1][tile] == 0);
        }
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

    /** Returns one more than the number of a group's last tile. */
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

    /** Returns the x of a tile's leftmost live cell. The tile must have one. */
    long left(int tile, int phase) {
        return map.left(tile) + Tile.first(cells.liveColumns(tile, phase)) - Tile.HALO;
    }

    /** Returns the x just after a tile's rightmost live cell. */
    long right(int tile, int phase) {
        return map.left(tile) + Tile.end(cells.liveColumns(tile, phase)) - Tile.HALO;
    }

    /** Returns the first group, from the given one on, whose totals are out of date. */
    private int nextToAddUp(int group, int phase) {
        if (regrouped) {
            return group;
        }
        int tile = notAddedUp[phase].nextSetBit(group * GROUP);
        return tile < 0 ? groups() : tile / GROUP;
    }

    private void countGroup(int group, int phase) {
        long sum = 0;
        int end = endOfGroup(group);
        for (int tile = group * GROUP; tile < end; tile++) {
            if (uncounted[phase].get(tile)) {
                countTile(tile, phase);
            }
            sum += survivors[tile];
        }
        groupSurvivors[group] = sum;
        groupTotals[phase][group] = addUp(group, phase);
    }

    /**
     * Counts one tile, and makes its live rows and columns exact. Several threads may count different tiles at once.
     */
    void countTile(int tile, int phase) {
        long[] page = cells.page(tile);
        int start = TileCells.start(tile, phase);
        int otherStart = TileCells.start(tile, phase ^ 1);
        int population = 0;
        int inBoth = 0;
        long rows = cells.liveRows(tile, phase);
        long columns = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            int row = Tile.first(left);
            long word = page[start + row];
            population += Long.bitCount(word);
            inBoth += Long.bitCount(word & page[otherStart + row]);
            columns |= word;
            rows ^= (1 - Tile.oneIfAny(word)) << row;
        }
        populations[phase][tile] = population;
        survivors[tile] = inBoth;
        cells.setLive(tile, phase, rows, columns);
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
        for (int phase = 0; phase < 2; phase++) {
            populations[phase] = renumbering.apply(populations[phase]);
            uncounted[phase] = renumbering.apply(uncounted[phase]);
        }
        survivors = renumbering.apply(survivors);
        regroup();
    }

    private void regroup() {
        int groups = (map.capacity() + GROUP - 1) / GROUP;
        Arrays.setAll(groupTotals, phase -> new Total[groups]);
        groupSurvivors = new long[groups];
        regrouped = true;
    }
}
