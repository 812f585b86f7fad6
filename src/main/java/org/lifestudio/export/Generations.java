package org.lifestudio.export;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;

/** A board and its next few generations, with a frame that holds them all. */
record Generations(List<World> worlds, Box frame) {
    static final int MOST = 24;

    private static final int LEAST_SIDE = 7;

    static Generations of(World start, int further, Progress progress) {
        if (further < 1 || further > MOST) {
            throw new LifeException("A hand-out shows from 1 to " + MOST + " further generations.");
        }
        List<World> worlds = new ArrayList<>(List.of(start));
        try (Engine engine = Engines.open(start, EngineOptions.defaults())) {
            for (int step = 1; step <= further; step++) {
                engine.advanceAll(1, () -> progress.at(Progress.UNKNOWN));
                worlds.add(start.with(engine.cells()).at(start.generation().add(BigInteger.valueOf(step))));
            }
        }
        return new Generations(worlds, start.topology() instanceof Grid grid ? grid.box() : around(worlds));
    }

    /** With room to spare, so that a blank grid does not give away how far the cells reach. */
    private static Box around(List<World> worlds) {
        Box box = worlds.stream()
                .flatMap(world -> world.pattern().bounds().stream())
                .reduce(Box::union)
                .orElse(Box.centred(1, 1))
                .grown(1);
        long dx = Math.max(0, LEAST_SIDE - box.width());
        long dy = Math.max(0, LEAST_SIDE - box.height());
        return new Box(box.x() - dx / 2, box.y() - dy / 2, box.width() + dx, box.height() + dy);
    }
}
