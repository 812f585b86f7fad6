package org.lifestudio.search.soup.field;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.engine.kernel.Kernel;

/**
 * Lists the objects of a soup that has settled on its field. The <i>envelope</i> is every cell that is alive at some
 * time in a pass. The table cuts it into <i>clusters</i> that never come within reach of each other, and looks each up
 * by its bitmap. A new cluster is mostly known objects side by side, so it is taken apart if it can be. Only what is
 * left goes to the general analysis, which takes a hundred times as long.
 */
final class AshTable {

    private static final Motion EVERY_PASS = new Motion(SoupField.PASS, 0, 0);

    private final ObjectFinder finder;
    private final Kernel kernel;
    private final FieldStepper stepper;
    private final SoupField envelope = new SoupField();
    private final long[] lanes = new long[(Long.SIZE + 2) * Kernel.LANES];
    private final KnownClusters known;

    AshTable(ObjectFinder finder, Kernel kernel, KnownClusters known) {
        this.known = known;
        this.finder = finder;
        this.kernel = kernel;
        stepper = new FieldStepper(kernel);
    }

    /** Returns the soup's objects, or empty if a cluster is too large for a bitmap. */
    Optional<List<Species>> objects(SoupRun run) {
        stepper.traceEnvelope(run.field(), envelope);
        List<Species> objects = new ArrayList<>();
        for (int stack = 0; stack < SoupField.STACKS; stack++) {
            for (long bands = envelope.occupied(stack); bands != 0; bands &= bands - 1) {
                if (!takeClusters(stack, Long.numberOfTrailingZeros(bands), run.field(), objects)) {
                    return Optional.empty();
                }
            }
        }
        run.ships().forEach(ship -> objects.addAll(known.objects(ship, () -> analyse(ship))));
        return Optional.of(objects);
    }

    /**
     * Takes the clusters that touch a band out of the envelope, and adds their objects. Returns false if one is too
     * large, or too near the field's edge.
     */
    private boolean takeClusters(int stack, int band, SoupField field, List<Species> objects) {
        for (Cell cell = envelope.firstCell(stack, band); cell != null; cell = envelope.firstCell(stack, band)) {
            Box box = envelope.isolatedBox(cell, Islands.REACH);
            if (box == null || !SoupField.AREA.contains(box.grown(1))) {
                return false;
            }
            // The box may hold a cluster that was taken before, so the envelope says which cells count. The extra
            // cell all round shows any birth that a part would cause alone.
            Box roomy = box.grown(1);
            Bitmap area = envelope.cellsIn(roomy);
            envelope.toggle(area, roomy);
            Bitmap cluster = field.cellsIn(roomy).within(area);
            objects.addAll(known.objects(cluster, () -> takeApart(cluster, area)));
        }
        return true;
    }

    /**
     * Lists a cluster's objects piece by piece, where a piece is cells of the envelope that touch. If one piece needs
     * another to behave as it does, the cluster is analysed whole.
     */
    private List<Species> takeApart(Bitmap cluster, Bitmap area) {
        List<Bitmap> phases = phases(cluster);
        List<Bitmap> parts = new ArrayList<>();
        for (Bitmap rest = area; !rest.isEmpty(); ) {
            Bitmap piece = rest.firstPiece();
            if (!runsAlone(phases, piece)) {
                return analyse(cluster);
            }
            parts.add(cluster.within(piece).trimmed());
            rest = rest.outside(piece);
        }
        List<Species> objects = new ArrayList<>();
        for (Bitmap part : parts) {
            objects.addAll(known.objects(part, () -> analyse(part)));
        }
        return objects;
    }

    /** Returns the cluster at each generation of one pass. */
    private List<Bitmap> phases(Bitmap cluster) {
        List<Bitmap> phases = new ArrayList<>(List.of(cluster));
        while (phases.size() < SoupField.PASS) {
            phases.addAll(Bitmap.next(List.of(phases.get(phases.size() - 1)), kernel, lanes));
        }
        return phases;
    }

    /** Whether the cells of a piece would do the same without the rest of their cluster. */
    private boolean runsAlone(List<Bitmap> phases, Bitmap piece) {
        List<Bitmap> own = new ArrayList<>();
        phases.forEach(phase -> own.add(phase.within(piece)));
        List<Bitmap> later = Bitmap.next(own, kernel, lanes);
        Collections.rotate(own, -1);
        return later.equals(own);
    }

    private List<Species> analyse(Bitmap cells) {
        return finder.objects(cells.at(0, 0), EVERY_PASS).stream()
                .map(ObjectFinder.FoundObject::species)
                .toList();
    }
}
