package org.lifestudio.engine.tiles;

import java.util.Arrays;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.kernel.Kernel;
import org.lifestudio.engine.layers.Lanes;
import org.lifestudio.engine.layers.Stepper;

/**
 * Computes one thread's share of a pass. A tile is too short for a vector loop, so several are laid end to end in the
 * kernel's lanes.
 */
final class TileBatch {
    private static final int LANES = Kernel.LANES;
    private static final int WORDS_PER_CACHE_LINE = 8;

    private final TiledBoard board;
    private final TileMap map;
    private final TileChanges changes;
    private final DueRows due;
    private final TileCells[] layers;

    private final Lanes lanes;
    private final Stepper stepper;

    /** Whether the stepper's time does not depend on the words, so that those of the last batch may stay in the lanes. */
    private final boolean ignoresLeftovers;

    /** How many rows each lane holds. */
    private final int[] lengths = new int[LANES];
    /** The word of the lanes at which each tile of the batch starts. */
    private final int[] starts;
    /** This is never read. Writing to it keeps the compiler from removing {@link #prefetch}. */
    private final long[] prefetched;

    // The pass under way reads this phase, and reaches this far.
    private int phase;
    private int reach;

    TileBatch(Rule rule, TiledBoard board) {
        this.board = board;
        map = board.map;
        changes = board.changes;
        due = board.due;
        layers = board.layers.stream().map(TileLayer::cells).toArray(TileCells[]::new);
        starts = new int[sizeFor(rule)];
        prefetched = new long[starts.length];
        // Each tile goes to the shortest lane, so no lane is more than one tile over the average.
        int longestReach = Math.max(Tile.HALO, rule.range());
        lanes = new Lanes(layers.length, (starts.length / LANES + 1) * (Tile.HEIGHT + 2 * longestReach), longestReach);
        stepper = Stepper.of(rule, lanes);
        // From its fourth layer on, History does more work wherever the words hold a wall or a state of Super.
        ignoresLeftovers = Stepper.worksOnWords(rule) && !(rule instanceof MarkedRule && layers.length > 3);
    }

    /** Returns how many tiles make a batch: few enough that their lanes stay in the cache, and that threads share them. */
    static int sizeFor(Rule rule) {
        return LANES * (!Stepper.worksOnWords(rule) ? 1 : rule.states() > 2 ? 2 : 4);
    }

    int layers() {
        return layers.length;
    }

    /**
     * Computes the due rows of a batch of tiles, from the board's phase into the other. A single generation may be shown,
     * so it is counted now, while it is in the cache.
     */
    void advance(int from, int count, boolean fromOddGeneration) {
        phase = board.phase;
        reach = board.reach.of(changes.stride());
        int needed = layersNeeded(from, count);
        int rows = assignLanes(from, count);
        for (int layer = 0; layer < needed; layer++) {
            prefetch(from, count, layers[layer]);
            for (int i = 0; i < count; i++) {
                gather(due.tile(from + i), layer, starts[i]);
            }
            for (int lane = 0; lane < LANES && !ignoresLeftovers; lane++) {
                clear(layer, lengths[lane] * LANES + lane, rows - lengths[lane]);
            }
        }
        stepper.advance(needed, rows, changes.stride(), fromOddGeneration);
        for (int i = 0; i < count; i++) {
            scatter(due.tile(from + i), needed, starts[i]);
        }
        for (int i = 0; i < count && changes.stride() == 1; i++) {
            board.layers.get(0).counts().countTile(due.tile(from + i), phase ^ 1);
        }
    }

    /** Returns how many layers to compute. The later ones are often blank, such as those of marks away from any mark. */
    private int layersNeeded(int from, int count) {
        int least = stepper.layersNeeded(1);
        for (int layer = layers.length - 1; layer >= least; layer--) {
            for (int i = from; i < from + count; i++) {
                if (!isBlankAround(due.tile(i), layers[layer])) {
                    return stepper.layersNeeded(layer + 1);
                }
            }
        }
        return least;
    }

    /** Whether a layer is blank in a plain tile, both now and one pass ago, and now in all its neighbours. */
    private boolean isBlankAround(int tile, TileCells cells) {
        long rows = cells.liveRows(tile, phase ^ 1);
        for (int side = 0; side < TileMap.SIDES; side++) {
            rows |= cells.liveRows(map.neighbour(tile, side), phase);
        }
        return rows == 0 && board.reach.isPlain(tile);
    }

    /** Gives each tile the word at which it starts, and returns the length of the longest lane. */
    private int assignLanes(int from, int count) {
        int longest = 0;
        Arrays.fill(lengths, 0);
        for (int i = 0; i < count; i++) {
            int lane = i < LANES ? i : shortestLane();
            starts[i] = lengths[lane] * LANES + lane;
            lengths[lane] += Tile.span(due.rows(due.tile(from + i))) + 2 * reach;
            longest = Math.max(longest, lengths[lane]);
        }
        return longest;
    }

    private int shortestLane() {
        int least = Integer.MAX_VALUE;
        for (int lane = 0; lane < LANES; lane++) {
            least = Math.min(least, lengths[lane] * LANES + lane);
        }
        return least % LANES;
    }

    /** Brings the due rows into the cache. In so short a loop the processor waits for many cache lines at once. */
    private void prefetch(int from, int count, TileCells cells) {
        for (int i = 0; i < count; i++) {
            int tile = due.tile(from + i);
            long[] page = cells.page(tile);
            int first = TileCells.start(tile, 0) + Tile.first(due.rows(tile));
            int last = first + Tile.span(due.rows(tile)) - 1;
            long any = page[last] | page[last + Tile.HEIGHT];
            for (int at = first; at < last; at += WORDS_PER_CACHE_LINE) {
                any |= page[at] | page[at + Tile.HEIGHT];
            }
            prefetched[i] = any;
        }
    }

    /** Copies a layer of a tile's due rows, with all that is within reach, down a lane that starts at {@code at}. */
    private void gather(int tile, int layer, int at) {
        long rows = due.rows(tile);
        if (!board.reach.isPlain(tile)) {
            clear(layer, at, Tile.span(rows) + 2 * reach);
            board.reach.gather(tile, rows, reach, layers[layer], phase, lanes, layer, at);
            return;
        }
        int from = Tile.first(rows) - reach;
        int to = Tile.end(rows) + reach;
        int next = at;
        if (from < 0) {
            next = copyWithHalo(tile, TileMap.NORTH, layer, Tile.HEIGHT + from, Tile.HEIGHT, next);
        }
        next = copyWithHalo(tile, TileMap.MIDDLE, layer, Math.max(from, 0), Math.min(to, Tile.HEIGHT), next);
        if (to > Tile.HEIGHT) {
            copyWithHalo(tile, TileMap.SOUTH, layer, 0, to - Tile.HEIGHT, next);
        }
    }

    private void clear(int layer, int at, int rows) {
        for (int column = -lanes.beside(); column <= lanes.beside(); column++) {
            long[] words = lanes.column(column)[layer];
            for (int i = 0; i < rows; i++) {
                words[at + i * LANES] = 0;
            }
        }
    }

    /**
     * Copies some rows of the tile on one side into a lane, with the halo from the tiles west and east of it. Returns
     * the index at which the lane goes on.
     */
    private int copyWithHalo(int tile, int side, int layer, int from, int to, int at) {
        TileCells cells = layers[layer];
        long rows = Tile.range(from, to);
        int west = unlessBlank(cells, map.neighbour(tile, side - 1), rows);
        int middle = map.neighbour(tile, side);
        int east = unlessBlank(cells, map.neighbour(tile, side + 1), rows);
        long[] westPage = cells.page(west);
        long[] middlePage = cells.page(middle);
        long[] eastPage = cells.page(east);
        int westStart = TileCells.start(west, phase) + from;
        int middleStart = TileCells.start(middle, phase) + from;
        int eastStart = TileCells.start(east, phase) + from;
        long[] target = lanes.column(0)[layer];
        int count = to - from;
        for (int i = 0; i < count; i++) {
            target[at + i * LANES] = (westPage[westStart + i] >>> Tile.WIDTH)
                    | middlePage[middleStart + i]
                    | (eastPage[eastStart + i] << Tile.WIDTH);
        }
        return at + count * LANES;
    }

    /** Returns the tile, or {@link Tile#NONE} if the given rows of it are blank. That one is always in the cache. */
    private int unlessBlank(TileCells cells, int tile, long rows) {
        long live = cells.liveRows(tile, phase) & rows;
        return tile * (int) ((live | -live) >>> (Long.SIZE - 1));
    }

    /** Copies a tile's due rows back from a lane, over those of two passes ago, and notes where they differ. */
    private void scatter(int tile, int needed, int at) {
        int first = Tile.first(due.rows(tile));
        int count = Tile.span(due.rows(tile));
        long kept = board.reach.columns(tile);
        due.done(tile);
        changes.beginTile(tile);
        for (int layer = 0; layer < needed; layer++) {
            scatterLayer(tile, layers[layer], lanes.column(0)[layer], at, first, count, kept);
        }
    }

    private void scatterLayer(int tile, TileCells cells, long[] source, int at, int first, int count, long kept) {
        long[] page = cells.page(tile);
        int start = TileCells.start(tile, phase ^ 1) + first;
        long columns = 0;
        long rowsAtTop = 0;
        for (int i = 0; i < count; i++) {
            long word = source[at + i * LANES] & kept;
            long difference = word ^ page[start + i];
            page[start + i] = word;
            columns |= difference;
            // Each row enters the mask at its top bit, which is set in the negative of any difference but 0.
            rowsAtTop = (rowsAtTop >>> 1) | (-difference & Long.MIN_VALUE);
        }
        long rows = rowsAtTop >>> (Tile.HEIGHT - first - count);
        cells.addLive(tile, phase ^ 1, rows, columns);
        changes.computed(tile, rows, columns);
    }
}
