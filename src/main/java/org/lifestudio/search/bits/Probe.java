package org.lifestudio.search.bits;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.feedback.Progress;

/** A still life or a spaceship that is tried in every place around a reaction. */
public final class Probe {
    /** The probe, moved by (dx, dy), is first touched at that generation. */
    public record Touch(int generation, int dx, int dy) {}

    private final List<Stencil> phases;
    private final int stepX;
    private final int stepY;

    /** Takes cells that repeat with that period, and are at most {@link Stencil#MAX_SIDE} across. */
    public Probe(BitPattern cells, int period) {
        List<BitPattern> run = cells.run(period);
        phases = run.subList(0, period).stream().map(Stencil::new).toList();
        stepX = run.get(period).left() - cells.left();
        stepY = run.get(period).top() - cells.top();
    }

    /** Returns the cells in each orientation that has a shape of its own. */
    public static List<BitPattern> orientations(List<BitPattern> shapes) {
        List<BitPattern> distinct = new ArrayList<>();
        for (BitPattern shape : shapes) {
            for (Orientation way : Orientation.values()) {
                BitPattern turned = shape.oriented(way);
                if (distinct.stream().noneMatch(turned::hasShapeOf)) {
                    distinct.add(turned);
                }
            }
        }
        return distinct;
    }

    public Motion motion() {
        return new Motion(phases.size(), stepX, stepY);
    }

    /** Returns the probe's shape at generation 0. */
    public Stencil stencil() {
        return phases.get(0);
    }

    /** Returns the cells at any generation, which may be negative, moved by (dx, dy). */
    public BitPattern at(int generation, int dx, int dy) {
        int periods = Math.floorDiv(generation, phases.size());
        return phases.get(Math.floorMod(generation, phases.size()))
                .cells()
                .moved(dx + periods * stepX, dy + periods * stepY);
    }

    /** Returns every place in which the run touches the probe at generation {@code from} or later, and not before. */
    public List<Touch> touches(List<BitPattern> run, int from, Progress progress) {
        int travel = run.size() / phases.size() * Math.max(Math.abs(stepX), Math.abs(stepY));
        Box moves = run.stream()
                .filter(cells -> !cells.isEmpty())
                .map(BitPattern::box)
                .reduce(stencil().cells().box(), Box::union)
                .moved(-stencil().cells().left(), -stencil().cells().top())
                .grown(travel + 2L * Stencil.MAX_SIDE);
        FirstTouches found = new FirstTouches(moves, from);
        for (; found.generation < run.size(); found.generation++) {
            progress.at(Progress.UNKNOWN);
            phases.get(found.generation % phases.size()).findDisturbing(run.get(found.generation), found);
        }
        return found.touches;
    }

    /** Keeps the first touch of each place. A moving probe's place is where it was in its first period. */
    private final class FirstTouches implements Stencil.Moves {
        private final List<Touch> touches = new ArrayList<>();
        /** A bit for each of the places, in reading order. */
        private final long[] touched;

        private final Box places;
        private final int from;
        private int generation;

        FirstTouches(Box places, int from) {
            this.places = places;
            this.from = from;
            touched = new long[(int) (places.width() * places.height() / Long.SIZE) + 2];
        }

        @Override
        public long wanted(int dx, int dy) {
            int index = index(dx, dy);
            int word = index / Long.SIZE;
            return ~((touched[word] >>> index) | (touched[word + 1] << 1 << (Long.SIZE - 1 - index % Long.SIZE)));
        }

        @Override
        public void add(int dx, int dy) {
            int index = index(dx, dy);
            touched[index / Long.SIZE] |= 1L << index;
            if (generation >= from) {
                int periods = generation / phases.size();
                touches.add(new Touch(generation, dx - periods * stepX, dy - periods * stepY));
            }
        }

        private int index(int dx, int dy) {
            long periods = generation / phases.size();
            return (int) ((dy - periods * stepY - places.y()) * places.width() + dx - periods * stepX - places.x());
        }
    }
}
