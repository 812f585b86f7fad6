package org.lifestudio.engine.auto;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.States;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.ViewCells;
import org.lifestudio.engine.hashlife.HashedPlane;
import org.lifestudio.engine.layers.Layering;
import org.lifestudio.engine.tiles.TileEngine;

/**
 * Runs the plane on tiles or on HashLife, and moves between them as an {@link EngineSelector} advises. It opens neither until it
 * knows how far it is asked to go.
 */
final class AutoEngine implements Engine {
    /** An edit of this many cells may be another kind of pattern altogether, so the choice is made afresh. */
    private static final long LARGE_EDIT = 1 << 20;

    private final EngineOptions options;
    private RuleCosts costs;
    private EngineSelector selector;
    private @Nullable Engine engine;

    /** The board, which holds the cells only while no engine is open. Of its generation, only the parity is kept right. */
    private World board;

    /** The generations that the open engine has advanced. */
    private long elapsed;

    AutoEngine(World world, EngineOptions options) {
        this.options = options;
        costs = RuleCosts.of(world);
        selector = new EngineSelector(costs, options);
        board = world;
    }

    @Override
    public String name() {
        return engine == null ? "tiles" : engine.name();
    }

    @Override
    public String title() {
        return engine == null ? "Auto" : engine.title();
    }

    @Override
    public boolean leaps() {
        return engine != null && engine.leaps();
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long done = 0;
        try {
            while (done < generations) {
                long gained = advanceOnEither(generations - done, stop);
                done += gained;
                elapsed += gained;
                if (done < generations && stop.getAsBoolean()) {
                    break;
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
     * Advances on the chosen engine or, if that meets a limit, on the other. If both do, HashLife's refusal is the one that
     * is thrown, since that of tiles would advise HashLife.
     */
    private long advanceOnEither(long generations, BooleanSupplier stop) {
        boolean onTiles = chooseTiles(generations);
        try {
            return advanceOn(onTiles, generations, stop);
        } catch (LifeException first) {
            selector.recordLimit(onTiles);
            try {
                return advanceOn(!onTiles, generations, stop);
            } catch (LifeException second) {
                throw onTiles ? second : first;
            }
        }
    }

    private boolean chooseTiles(long generations) {
        if (engine instanceof TileEngine) {
            return selector.keepsTiles(this::measure, generations);
        }
        if (engine instanceof HashedPlane hashLife) {
            return selector.returnsToTiles(this::measure, hashLife.strideFor(generations));
        }
        return selector.startsOnTiles(measure(), generations);
    }

    private PatternShape measure() {
        return PatternShape.of(States.alive(board.rule(), cells()));
    }

    private long advanceOn(boolean onTiles, long generations, BooleanSupplier stop) {
        Engine running = engine;
        if (running == null || onTiles != (running instanceof TileEngine)) {
            release();
            running = open(onTiles);
            engine = running;
            board = board.with(Cells.EMPTY);
        }
        return running instanceof TileEngine tiles
                ? advanceUntilReview(tiles, generations, stop)
                : takeOneStep((HashedPlane) running, generations, stop);
    }

    /** Loads the cells into a new engine. Meanwhile they are in memory twice, which the budget does not allow for. */
    private Engine open(boolean onTiles) {
        try {
            return onTiles ? new TileEngine(board, options) : Engines.hashLife(board, costs.layers(), options);
        } catch (OutOfMemoryError full) {
            throw new LifeException("The pattern is too large for the memory that is left.", full);
        }
    }

    private long advanceUntilReview(TileEngine tiles, long generations, BooleanSupplier stop) {
        long rows = tiles.rowsComputed();
        long passes = tiles.passes();
        long allowed = selector.rowsUntilReview();
        long done = tiles.advance(generations, () -> stop.getAsBoolean() || tiles.rowsComputed() - rows >= allowed);
        selector.recordTiles(tiles.rowsComputed() - rows, tiles.passes() - passes, done == generations);
        return done;
    }

    private long takeOneStep(HashedPlane hashLife, long generations, BooleanSupplier stop) {
        long stride = hashLife.strideFor(generations);
        long results = hashLife.resultsComputed();
        long allowed = selector.resultsUntilReview(stride);
        long done =
                hashLife.advance(stride, () -> stop.getAsBoolean() || hashLife.resultsComputed() - results >= allowed);
        selector.recordHashLife(hashLife.resultsComputed() - results, done);
        return done;
    }

    private void release() {
        board = board.with(cells()).at(board.generation().add(BigInteger.valueOf(elapsed & 1)));
        elapsed = 0;
        close();
        engine = null;
    }

    @Override
    public void edit(Pattern cleared, Cells set) {
        boolean needsMoreLayers = new Layering(board.rule()).layersFor(set) > costs.layers();
        if (engine != null && !needsMoreLayers && set.occupied().count() < LARGE_EDIT) {
            try {
                engine.edit(cleared, set);
                return;
            } catch (LifeException limit) {
                selector.recordLimit(engine instanceof TileEngine);
            }
        }
        release();
        Cells added = board.rule().states() > 2 ? set : Cells.of(set.occupied());
        board = board.with(board.cells().minus(cleared).overlaid(added));
        if (needsMoreLayers) {
            costs = RuleCosts.of(board);
            selector = new EngineSelector(costs, options);
        }
    }

    @Override
    public Cells cells() {
        return engine == null ? board.cells() : engine.cells();
    }

    @Override
    public Counters counters() {
        return engine == null
                ? new Counters(board.alive().population(), board.pattern().bounds(), null)
                : engine.counters();
    }

    @Override
    public ViewCells view(Box area, int level) {
        return engine == null ? new ViewCells(board.cells(), null) : engine.view(area, level);
    }

    @Override
    public void close() {
        if (engine != null) {
            engine.close();
        }
    }
}
