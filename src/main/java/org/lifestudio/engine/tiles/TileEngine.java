package org.lifestudio.engine.tiles;

import java.util.BitSet;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.ViewCells;
import org.lifestudio.engine.kernel.WorkerPool;
import org.lifestudio.engine.layers.Stepper;

/**
 * Holds a board as a sparse set of tiles, and computes only the rows near a change: {@link TileChanges} says how. It runs
 * any rule on any topology.
 *
 * <p>Where it can, a pass takes several generations at once, which saves copying rows to and from the kernel. But every
 * advance ends with two passes of one generation. They leave the generation before in the other phase, for births and
 * deaths, and they let what the change of stride woke come to rest again.
 */
public final class TileEngine implements Engine {
    /** The memory that a layer of a tile takes, with its share of a snapshot. */
    public static final int BYTES_PER_LAYER = 1900;

    /** Long passes take these two strides in turn, so that the common periods 2, 3, 4 and 6 all repeat after two passes. */
    private static final int FIRST_STRIDE = Tile.HALO - 2;

    private static final int SECOND_STRIDE = Tile.HALO;
    private static final int CYCLE = FIRST_STRIDE + SECOND_STRIDE;
    private static final int SINGLE_PASSES = 2;

    /** A long advance makes single passes this often, since a blank tile can be dropped only after them. */
    private static final int PASSES_BETWEEN_SINGLES = 512;

    /** At least this many tiles are added between two sweeps. */
    private static final int TILES_BEFORE_SWEEP = 64;

    private final Rule rule;
    private final Topology topology;
    private final boolean takesLongStrides;

    /** The phase that holds the odd generations. Every stride is odd, so it is always the same one. */
    private final int oddPhase;

    private final long budget;
    private final WorkerPool pool;
    private final @Nullable TileBatch[] batches;
    private final WorkerPool.Work advanceBatch = this::advanceBatch;
    private final int tilesPerBatch;

    private final TiledBoard board;
    private final TileMap map;
    private final TileChanges changes;

    private long passes;

    /** The number of tiles beyond which the next sweep is made. */
    private int nextSweep;

    /** Whether the other phase holds the generation before this one. */
    private boolean hasGenerationBefore;

    public TileEngine(World world, EngineOptions options) {
        rule = world.rule();
        topology = world.topology();
        oddPhase = world.generation().testBit(0) ? 0 : 1;
        budget = options.memoryBudget();
        pool = new WorkerPool(options.threads());
        batches = new TileBatch[pool.size()];
        tilesPerBatch = TileBatch.sizeFor(rule);
        board = new TiledBoard(world, pool);
        map = board.map;
        changes = board.changes;
        takesLongStrides = Stepper.worksOnWords(rule) && board.reach.allowsLongStrides();
        pool.closeIfFails(() -> board.edit(Pattern.EMPTY, world.cells(), this::requireRoom));
        nextSweep = 2 * map.end() + TILES_BEFORE_SWEEP;
    }

    @Override
    public String name() {
        return topology instanceof Grid ? "grid" : "tiles";
    }

    @Override
    public String title() {
        return topology instanceof Grid ? "Grid" : "Tiles";
    }

    /**
     * Returns how many rows have been computed so far, which measures the work done. Each tile's overhead counts too.
     */
    public long rowsComputed() {
        return board.due.rowsSoFar();
    }

    public long passes() {
        return passes;
    }

    /** Estimates how many passes an advance of the given length takes on the plane. */
    public static double passesFor(Rule rule, long generations) {
        return Stepper.worksOnWords(rule)
                ? Math.min((double) generations, SINGLE_PASSES + 2.0 * (double) generations / CYCLE)
                : (double) generations;
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long goal = generations;
        long done = 0;
        boolean stopping = false;
        try {
            while (done < goal) {
                done += advanceOnce(goal - done);
                if (!stopping && done < goal && stop.getAsBoolean()) {
                    stopping = true;
                    goal = Math.min(goal, changes.stride() == 1 ? done : done + SINGLE_PASSES);
                }
            }
        } catch (LifeException limit) {
            if (done == 0) {
                throw limit;
            }
        }
        return done;
    }

    /**
     * Makes one pass, and returns the generations gained. If nothing was due, those include whole cycles that it skips.
     */
    private long advanceOnce(long wanted) {
        makeRoom();
        int stride = nextStride(wanted);
        changes.beginPass(stride);
        BitSet due = board.due.find();
        int dueCount = board.due.count();
        pool.run((dueCount + tilesPerBatch - 1) / tilesPerBatch, advanceBatch);
        for (int i = 0; i < board.layers.size(); i++) {
            board.layers.get(i).counts().written(due, board.phase ^ 1, i == 0 && stride == 1);
            board.layers.get(i).trees().markWritten(due);
        }
        changes.endPass(due);
        hasGenerationBefore = false;
        if (map.isNearEdge()) {
            board.requireOnPlane();
        }
        board.phase ^= 1;
        passes++;
        hasGenerationBefore = stride == 1;
        // With nothing due, the whole board repeats every cycle.
        long skipped = dueCount > 0 ? 0 : Math.max(0, wanted - stride - SINGLE_PASSES) / CYCLE * CYCLE;
        return stride + skipped;
    }

    private int nextStride(long wanted) {
        int stride = changes.stride() == FIRST_STRIDE ? SECOND_STRIDE : FIRST_STRIDE;
        boolean singlesAreDue = passes % PASSES_BETWEEN_SINGLES >= PASSES_BETWEEN_SINGLES - SINGLE_PASSES;
        return !takesLongStrides || singlesAreDue || stride + SINGLE_PASSES > wanted || map.isNearEdge() ? 1 : stride;
    }

    private void advanceBatch(int worker, int part) {
        TileBatch batch = batches[worker];
        if (batch == null || batch.layers() != board.layers.size()) {
            batch = new TileBatch(rule, board);
            batches[worker] = batch;
        }
        int from = part * tilesPerBatch;
        batch.advance(from, Math.min(tilesPerBatch, board.due.count() - from), board.phase == oddPhase);
    }

    /**
     * Sweeps the tiles once their number has grown by a quarter or is over the budget. Tiles come
     * to rest only in single passes, so it waits for those, unless many more are added meanwhile.
     */
    private void makeRoom() {
        long most = changes.isSecondSinglePass() ? nextSweep : 4L * nextSweep;
        if (map.end() > Math.min(most, mostTiles(board.layers.size()))) {
            board.sweep();
            nextSweep = map.end() + map.end() / 4 + TILES_BEFORE_SWEEP;
            requireRoom(map.end(), board.layers.size());
        }
    }

    private long mostTiles(int layers) {
        return Math.min(TileMap.MOST_TILES, budget / BYTES_PER_LAYER / layers);
    }

    private void requireRoom(double tiles, int layers) {
        if (tiles > (double) mostTiles(layers)) {
            boolean hashLifeRunsIt = topology instanceof Topology.Plane && rule instanceof LocalRule;
            throw new LifeException("The pattern is too large for the tile engine in " + (budget >> 20)
                    + " MB of memory." + (hashLifeRunsIt ? " HashLife may be able to hold it." : ""));
        }
    }

    @Override
    public void edit(Pattern cleared, Cells set) {
        board.edit(cleared, topology instanceof Topology.Plane ? set : set.cropped(topology.box()), this::requireRoom);
        hasGenerationBefore = false;
    }

    @Override
    public Cells cells() {
        return board.cells();
    }

    @Override
    public Counters counters() {
        return board.counters(hasGenerationBefore);
    }

    @Override
    public ViewCells view(Box area, int level) {
        Cells now = board.view(area, level, board.phase);
        return new ViewCells(
                now == null ? cells() : now,
                level == 0 && hasGenerationBefore ? board.view(area, level, board.phase ^ 1) : null);
    }

    @Override
    public void close() {
        pool.close();
    }
}
