package org.lifestudio.search.soup.field;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.engine.kernel.Kernel;

/**
 * Lists the objects of a soup that has settled on its field. It cuts the field into clusters that never come within reach
 * of each other, and looks each up by its bitmap. Only a cluster that it has not seen before is analysed.
 */
final class AshTable {
    private static final int MOST_CLUSTERS = 30_000;
    private static final Motion EVERY_PASS = new Motion(SoupField.PASS, 0, 0);

    private final ObjectFinder finder;
    private final FieldStepper stepper;
    private final SoupField envelope = new SoupField();
    private final Map<Bitmap, List<Species>> known = new HashMap<>();

    AshTable(ObjectFinder finder, Kernel kernel) {
        this.finder = finder;
        stepper = new FieldStepper(kernel);
    }

    /** Empty if a cluster is too large for a bitmap. */
    Optional<List<Species>> objects(SoupRun run) {
        stepper.traceEnvelope(run.field(), envelope);
        List<Species> objects = new ArrayList<>();
        for (int strip = 0; strip < SoupField.STRIPS; strip++) {
            for (long bands = envelope.occupied(strip); bands != 0; bands &= bands - 1) {
                if (!takeClusters(strip, Long.numberOfTrailingZeros(bands), run.field(), objects)) {
                    return Optional.empty();
                }
            }
        }
        run.ships().forEach(ship -> objects.addAll(lookUp(ship)));
        return Optional.of(objects);
    }

    /** Takes the clusters that touch a band out of the envelope, and adds their objects. */
    private boolean takeClusters(int strip, int band, SoupField field, List<Species> objects) {
        for (Cell cell = envelope.firstCell(strip, band); cell != null; cell = envelope.firstCell(strip, band)) {
            Box box = envelope.isolate(cell, Islands.REACH);
            if (box == null || !SoupField.AREA.contains(box)) {
                return false;
            }
            // The box may hold a cluster that was taken before, so the envelope says which cells count.
            Bitmap cluster = envelope.cellsIn(box);
            envelope.toggle(cluster, box);
            objects.addAll(lookUp(field.cellsIn(box).within(cluster)));
        }
        return true;
    }

    private List<Species> lookUp(Bitmap cluster) {
        List<Species> objects = known.get(cluster);
        if (objects == null) {
            if (known.size() == MOST_CLUSTERS) {
                known.clear();
            }
            objects = each(Census.rows(finder.objects(cluster.at(0, 0), EVERY_PASS)));
            known.put(cluster, objects);
        }
        return objects;
    }

    /** Each species as often as it was counted. */
    static List<Species> each(List<Census.Row> rows) {
        List<Species> objects = new ArrayList<>();
        rows.forEach(row -> objects.addAll(Collections.nCopies((int) row.count(), row.species())));
        return objects;
    }
}
