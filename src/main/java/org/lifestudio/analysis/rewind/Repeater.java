package org.lifestudio.analysis.rewind;

import java.util.List;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.engine.auto.Evolution;

/** Cells that repeat when they are alone, and so have a past as well as a future. */
record Repeater(World world, Motion motion) {
    Pattern pattern() {
        return world.pattern();
    }

    /** Goes back by whole periods, which only moves the cells, and then forwards to the phase that is wanted. */
    Cells rewound(long generations, Progress progress) {
        long periods = Math.floorDiv(-generations, motion.period());
        int phase = Math.floorMod(-generations, motion.period());
        World inPhase = phase == 0 ? world : Evolution.after(world, phase, progress.unmeasured());
        return inPhase.cells().moved(periods * motion.dx(), periods * motion.dy());
    }

    /** Rewinds each as if the others were not there, and puts them together. */
    static Cells allRewound(List<Repeater> objects, long generations, Progress progress) {
        return objects.stream()
                .map(object -> object.rewound(generations, progress))
                .reduce(Cells.EMPTY, Cells::overlaid);
    }
}
