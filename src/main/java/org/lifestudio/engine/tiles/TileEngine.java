package org.lifestudio.engine.tiles;

import static org.lifestudio.engine.kernel.Kernel.HALO;
import static org.lifestudio.engine.kernel.Kernel.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.LeafCount;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.kernel.Kernel;
import org.lifestudio.engine.kernel.WorkerPool;

/**
 * The plane as a sparse set of tiles, of which only the changed rows are computed.
 *
 * <p>A pass advances by a stride of 1 or {@link Kernel#HALO} generations, and writes its result over the cells of two
 * passes ago. If everything within a stride of some cell is as it was two passes ago, that cell's result is the one
 * already there. So a pass notes where it changed something, the next computes only near those places, and still lifes
 * and blinkers cost nothing. An edit or a new stride breaks the argument for two passes, so it counts as a change in both.
 */
public final class TileEngine implements Engine {
    /** A new stride costs about as much as this many passes over every tile, there and back. */
    private static final int PASSES_TO_CHANGE_STRIDE = 12;

    private static final int TILES_BEFORE_SWEEP = 64;

    private final Kernel kernel;
    private final long budget;
    private final TreeCentre centre;
    private final TileMap tiles = new TileMap();
    private final TileSnapshots snapshots;
    private final WorkerPool pool;
    private final @Nullable TileBatch[] batches;

    /** Holds every tile that has changed rows. */
    private List<Tile> changed = new ArrayList<>();

    private List<Tile> due = new ArrayList<>();
    private int phase;
    private int stride = 1;
    private int nextSweep;

    public TileEngine(Kernel kernel, Pattern pattern, EngineOptions options) {
        this.kernel = kernel;
        budget = options.memoryBudget();
        centre = TreeCentre.of(pattern);
        snapshots = new TileSnapshots(centre);
        pool = new WorkerPool(options.threads(), this::advanceBatch);
        batches = new TileBatch[pool.size()];
        flip(pattern, pattern);
        nextSweep = 2 * tiles.size() + TILES_BEFORE_SWEEP;
    }

    @Override
    public String name() {
        return "tiles";
    }

    @Override
    public String title() {
        return "Tiles";
    }

    public int size() {
        return tiles.size();
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long done = 0;
        try {
            while (done < generations && (done == 0 || !stop.getAsBoolean())) {
                done += advanceOnce(generations - done);
            }
        } catch (LifeException limit) {
            if (done == 0) {
                throw limit;
            }
        }
        return done;
    }

    private long advanceOnce(long wanted) {
        chooseStride(wanted);
        if (changed.isEmpty()) {
            long passes = wanted / stride;
            phase ^= passes % 2 == 1 ? Tile.HEIGHT : 0;
            return passes * stride;
        }
        makeRoom();
        for (int i = 0; i < changed.size(); i++) {
            markDueAround(changed.get(i));
        }
        pool.run((due.size() + TileBatch.TILES - 1) / TileBatch.TILES);
        List<Tile> computed = due;
        due = changed;
        due.clear();
        changed = computed;
        return keepIfOnPlane();
    }

    private void chooseStride(long wanted) {
        boolean worthChanging = (double) wanted * changed.size() >= (double) PASSES_TO_CHANGE_STRIDE * tiles.size();
        boolean far = wanted >= HALO && tiles.overTheEdge().isEmpty() && (stride == HALO || worthChanging);
        if (far != (stride == HALO)) {
            stride = far ? HALO : 1;
            invalidateAll();
        }
    }

    private void invalidateAll() {
        changed.clear();
        for (Tile tile : tiles.all()) {
            tile.invalidate();
            changed.add(tile);
        }
    }

    private void makeRoom() {
        if (tiles.size() > Math.min(nextSweep, budget / Tile.BYTES)) {
            tiles.sweep();
            nextSweep = tiles.size() + tiles.size() / 4 + TILES_BEFORE_SWEEP;
            requireRoom(tiles.size());
        }
    }

    private void requireRoom(double count) {
        if (count * Tile.BYTES > budget) {
            throw new LifeException("The pattern is too large for the tile engine in " + (budget >> 20)
                    + " MB of memory. HashLife may be able to hold it.");
        }
    }

    /** Makes due the rows, in this tile and those around it, that are within a stride of its changes. */
    private void markDueAround(Tile tile) {
        if (tile.changedRows == 0) {
            return;
        }
        int from = Tile.first(tile.changedRows) - stride;
        int to = Tile.end(tile.changedRows) + stride;
        markDueAcross(tile, 4, Tile.rows(Math.max(from, 0), Math.min(to, Tile.HEIGHT)));
        if (from < 0) {
            markDueAcross(tile, 1, Tile.rows(Tile.HEIGHT + from, Tile.HEIGHT));
        }
        if (to > Tile.HEIGHT) {
            markDueAcross(tile, 7, Tile.rows(0, to - Tile.HEIGHT));
        }
    }

    private void markDueAcross(Tile tile, int side, long rows) {
        markDue(tiles.neighbour(tile, side), rows);
        if (Long.numberOfTrailingZeros(tile.changedColumns) < HALO + stride) {
            markDue(tiles.neighbour(tile, side - 1), rows);
        }
        if (Long.numberOfLeadingZeros(tile.changedColumns) < HALO + stride) {
            markDue(tiles.neighbour(tile, side + 1), rows);
        }
    }

    private void markDue(Tile tile, long rows) {
        if (tile.dueRows == 0) {
            due.add(tile);
        }
        tile.dueRows |= rows;
    }

    private void advanceBatch(int worker, int part) {
        TileBatch batch = batches[worker];
        if (batch == null) {
            batch = new TileBatch();
            batches[worker] = batch;
        }
        batch.advance(due, part * TileBatch.TILES, kernel, phase, stride);
    }

    /** Moves on to the moment just computed, unless that has left the plane. Returns the generations gained. */
    private int keepIfOnPlane() {
        for (int i = 0; i < tiles.overTheEdge().size(); i++) {
            if (snapshots.overflows(tiles.overTheEdge().get(i), phase ^ Tile.HEIGHT)) {
                invalidateAll();
                if (stride == 1) {
                    throw Pattern.beyondReach();
                }
                return 0;
            }
        }
        phase ^= Tile.HEIGHT;
        return stride;
    }

    @Override
    public void edit(Pattern cleared, Pattern set) {
        Pattern before = snapshot();
        Pattern after = before.minus(cleared).union(set);
        flip(before.xor(after), after);
    }

    private void flip(Pattern cells, Pattern result) {
        requireRoom(LeafCount.of(cells).tiles());
        centre.place(centre.cut(cells, centre.levelFor(cells))).forEachLeaf((left, top, leaf) -> {
            for (long x = left - Math.floorMod(left - centre.x(), WIDTH); x < left + Leaf.SIDE; x += WIDTH) {
                Tile tile = tiles.at(x, top);
                boolean wasUnchanged = tile.changedRows == 0;
                tile.flip(phase, leaf, left);
                tile.shown = !tile.isBlank(phase);
                tile.blinks = true;
                if (wasUnchanged && tile.changedRows != 0) {
                    changed.add(tile);
                }
            }
        });
        snapshots.accept(result);
    }

    @Override
    public Pattern snapshot() {
        return snapshots.take(tiles.all(), phase);
    }

    @Override
    public void close() {
        pool.close();
    }
}
