package org.lifestudio.simulation;

import java.math.BigInteger;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;

/** One generation of a world that is not the board, such as a preview's. */
public final class Lookahead {
    private Lookahead() {}

    public static World next(World world) {
        try (Engine engine = Engines.open(
                world, EngineOptions.defaults().withThreads(1).withMemoryBudget(HeapShare.ANALYSIS.bytes()))) {
            engine.advance(1);
            return world.with(engine.cells()).at(world.generation().add(BigInteger.ONE));
        }
    }
}
