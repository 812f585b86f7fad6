package org.lifestudio.cli.command;

import java.math.BigInteger;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;

/** The {@code -g N} of a command: the world that many generations on, and the engine that finished the run. */
record Advance(World world, String engine) {
    private static final long SLICE_NANOS = 500_000_000;

    static Advance of(World start, long generations, EngineOptions options, Progress progress) {
        try (Engine engine = Engines.open(start, options)) {
            long done = 0;
            try {
                while (done < generations) {
                    long deadline = System.nanoTime() + SLICE_NANOS;
                    done += engine.advance(generations - done, () -> System.nanoTime() - deadline > 0);
                    progress.at((double) done / generations);
                }
            } catch (LifeException limit) {
                BigInteger reached = start.generation().add(BigInteger.valueOf(done));
                throw new LifeException("Stopped at generation " + reached + ". " + limit.getMessage(), limit);
            }
            World end = done == 0 ? start : start.with(engine.snapshot());
            return new Advance(end.at(start.generation().add(BigInteger.valueOf(done))), engine.name());
        }
    }
}
