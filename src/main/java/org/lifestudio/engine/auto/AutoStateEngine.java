package org.lifestudio.engine.auto;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.LeafCount;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.CountingEngine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.StateEngine;
import org.lifestudio.engine.ViewCells;
import org.lifestudio.engine.hashlife.StateHashLife;
import org.lifestudio.engine.layers.LayerEngine;

/**
 * Tiles or HashLife for cells with states. It runs in rounds of counted work, each twice as long as the last. After a
 * round, the other engine gets a short trial, and takes over if it went further for its work.
 */
final class AutoStateEngine implements StateEngine {
    private static final long FIRST_ROUND = 200_000_000;
    private static final int HASHLIFE_SHARE = 8;

    /** Tiles need no time to learn, so a short trial tells. */
    private static final int TILES_SHARE = 100;

    /** What HashLife spends on taking in 64 by 64 chaotic cells. */
    private static final int WORK_TO_HASH_LEAF = 100_000;

    /** HashLife gains nothing on steps shorter than this. */
    private static final long SHORT_STEP = 64;

    private final World start;
    private final EngineOptions options;
    private CountingEngine engine;
    private BigInteger generation;
    private long round = FIRST_ROUND;
    private long workBeforeRound;
    private long generationsInRound;

    AutoStateEngine(World world, EngineOptions options) {
        start = world.with(Cells.EMPTY);
        this.options = options.withMemoryBudget(options.memoryBudget() / 2);
        generation = world.generation();
        // Most rule files are machines and loops, which repeat themselves.
        boolean hashed = world.rule() instanceof FileRule || !LayerEngine.fits(world, this.options);
        engine = hashed ? new StateHashLife(world, this.options) : Engines.tiles(world, this.options);
        round = hashed ? HASHLIFE_SHARE * FIRST_ROUND : FIRST_ROUND;
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long done = 0;
        while (done < generations) {
            long gained;
            try {
                gained = isRoundOver()
                        ? tryTheOther(generations - done, stop)
                        : engine.advance(generations - done, () -> isRoundOver() || stop.getAsBoolean());
            } catch (LifeException limit) {
                if (done > 0) {
                    break;
                }
                if (engine.leaps()) {
                    throw limit;
                }
                switchTo(new StateHashLife(world(), options));
                continue;
            }
            done += gained;
            generationsInRound += gained;
            generation = generation.add(BigInteger.valueOf(gained));
            if (done < generations && stop.getAsBoolean()) {
                break;
            }
        }
        return done;
    }

    private boolean isRoundOver() {
        return engine.work() - workBeforeRound > round;
    }

    /** Returns the generations gained, which is none unless the other engine won. */
    private long tryTheOther(long generations, BooleanSupplier stop) {
        double pace = (double) generationsInRound / (double) (engine.work() - workBeforeRound);
        long allowance = round / (engine.leaps() ? TILES_SHARE : HASHLIFE_SHARE);
        round *= 2;
        workBeforeRound = engine.work();
        generationsInRound = 0;
        if (!engine.leaps() && generations < SHORT_STEP) {
            round /= 2;
            return 0;
        }
        World world = world();
        boolean affordable = engine.leaps()
                ? LayerEngine.fits(world, options)
                : LeafCount.of(world.pattern()).leaves() * WORK_TO_HASH_LEAF < allowance;
        if (!affordable) {
            return 0;
        }
        try {
            CountingEngine other = engine.leaps() ? Engines.tiles(world, options) : new StateHashLife(world, options);
            long gained = other.advance(generations, () -> other.work() > allowance || stop.getAsBoolean());
            if (gained > 0 && (double) gained > pace * (double) other.work()) {
                switchTo(other);
                return gained;
            }
            other.close();
            return 0;
        } catch (LifeException tooLargeForTheOther) {
            return 0;
        }
    }

    private void switchTo(CountingEngine other) {
        engine.close();
        engine = other;
        workBeforeRound = 0;
        generationsInRound = 0;
    }

    private World world() {
        return start.with(engine.cells()).at(generation);
    }

    @Override
    public String name() {
        return engine.name();
    }

    @Override
    public String title() {
        return engine.title();
    }

    @Override
    public boolean leaps() {
        return engine.leaps();
    }

    @Override
    public long work() {
        return engine.work();
    }

    @Override
    public Cells cells() {
        return engine.cells();
    }

    @Override
    public void edit(Pattern cleared, Cells set) {
        engine.edit(cleared, set);
    }

    @Override
    public Counters counters() {
        return engine.counters();
    }

    @Override
    public ViewCells view(Box area, int level) {
        return engine.view(area, level);
    }

    @Override
    public void close() {
        engine.close();
    }
}
