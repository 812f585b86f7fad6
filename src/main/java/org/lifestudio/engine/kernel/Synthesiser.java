package org.lifestudio.engine.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Hensel;
import org.lifestudio.core.rule.block.Neighbourhood;

/**
 * Finds a small circuit for a rule.
 *
 * <p>An isotropic rule has only 102 cases, 51 classes of ring around a dead or a live centre, and every {@link Features
 * feature} is constant on each. So a signal is a set of cases that fits in two words, and thousands can be tried in a
 * millisecond. The circuit grows like a decision tree: of all signals so far and all gates on two of them, take the one
 * that tells most, for what it costs, about which cases live; then solve the cases on each side of it alone. Each part
 * may do as it likes outside its own cases, which is what keeps the parts small.
 */
final class Synthesiser {
    private static final int[] RINGS = rings();
    private static final long EVERY_RING = -1L >>> Long.SIZE - RINGS.length;
    private static final double[] N_LOG_N = nLogN();

    /** A set of cases: a bit for each class of ring, around a dead centre and around a live one. */
    private record Cases(long dead, long alive) {
        Cases and(Cases other) {
            return new Cases(dead & other.dead, alive & other.alive);
        }

        Cases not() {
            return new Cases(dead ^ EVERY_RING, alive ^ EVERY_RING);
        }

        int size() {
            return among(-1, -1);
        }

        int among(long otherDead, long otherAlive) {
            return Long.bitCount(dead & otherDead) + Long.bitCount(alive & otherAlive);
        }
    }

    /** A gate and the cases in which it is on. */
    private record Signal(Gate gate, Cases on) {
        Signal and(Signal other) {
            return new Signal(gate.and(other.gate), on.and(other.on));
        }

        Signal or(Signal other) {
            return new Signal(gate.or(other.gate), on.not().and(other.on.not()).not());
        }

        Signal xor(Signal other) {
            return new Signal(gate.xor(other.gate), new Cases(on.dead ^ other.on.dead, on.alive ^ other.on.alive));
        }

        Signal not() {
            return new Signal(gate.not(), on.not());
        }
    }

    private final List<Signal> signals = new ArrayList<>();
    private final Set<Gate> built = new HashSet<>();

    private Synthesiser(List<Gate> features) {
        for (Gate feature : features) {
            signals.add(new Signal(feature, casesOf(feature)));
        }
        for (Gate count : Features.COUNTS) {
            count.addTo(built);
        }
    }

    static Gate circuit(BinaryRule rule) {
        List<Gate> features = new ArrayList<>(Features.COUNTS);
        if (!rule.isTotalistic() || rule.neighbourhood() != Neighbourhood.MOORE) {
            features.addAll(Features.shapes());
        }
        long dead = 0;
        long alive = 0;
        for (int i = 0; i < RINGS.length; i++) {
            dead |= rule.lives(RINGS[i]) ? 1L << i : 0;
            alive |= rule.lives(RINGS[i] | BlockBits.CENTRE) ? 1L << i : 0;
        }
        Cases lives = new Cases(dead, alive);
        return lives.size() == 0 ? Gate.ROW.xor(Gate.ROW) : new Synthesiser(features).solve(lives, lives.not()).gate;
    }

    /** Builds a signal that is on in one set of cases and off in another. Neither set may be empty. */
    private Signal solve(Cases on, Cases off) {
        Signal test = keep(new Choice(on, off).best());
        Cases onInside = on.and(test.on);
        Cases offInside = off.and(test.on);
        Cases onOutside = on.and(test.on.not());
        Cases offOutside = off.and(test.on.not());
        if (onInside.size() == 0) {
            return keep(
                    offOutside.size() == 0 ? test.not() : solve(on, offOutside).and(test.not()));
        }
        Signal inside =
                offInside.size() == 0 ? test : keep(solve(onInside, offInside).and(test));
        if (onOutside.size() == 0) {
            return inside;
        }
        if (offOutside.size() == 0) {
            return keep(inside.or(test.not()));
        }
        Signal outside = solve(onOutside, offOutside);
        return keep(inside.or(outside.on.and(offInside).size() == 0 ? outside : outside.and(test.not())));
    }

    private Signal keep(Signal signal) {
        signal.gate.addTo(built);
        if (signals.stream().noneMatch(known -> known.gate == signal.gate)) {
            signals.add(signal);
        }
        return signal;
    }

    /** Searches for the signal that best separates two sets of cases, for the gates that it adds. */
    private final class Choice {
        private final Cases on;
        private final Cases off;
        private final int ons;
        private final int offs;
        private double bestScore;

        Choice(Cases on, Cases off) {
            this.on = on;
            this.off = off;
            ons = on.size();
            offs = off.size();
        }

        Signal best() {
            int[] costs = new int[signals.size()];
            Signal best = signals.get(0);
            for (int i = 0; i < costs.length; i++) {
                Signal a = signals.get(i);
                costs[i] = cost(a.gate);
                best = improves(a.on.dead, a.on.alive, costs[i]) ? a : best;
                for (int j = 0; j < i; j++) {
                    Signal b = signals.get(j);
                    Cases x = a.on;
                    Cases y = b.on;
                    int cost = costs[i] + costs[j] + 1;
                    best = improves(x.dead & y.dead, x.alive & y.alive, cost) ? a.and(b) : best;
                    best = improves(x.dead | y.dead, x.alive | y.alive, cost) ? a.or(b) : best;
                    best = improves(x.dead ^ y.dead, x.alive ^ y.alive, cost) ? a.xor(b) : best;
                    best = improves(x.dead & ~y.dead, x.alive & ~y.alive, cost + 1) ? a.and(b.not()) : best;
                    best = improves(~x.dead & y.dead, ~x.alive & y.alive, cost + 1) ? b.and(a.not()) : best;
                }
            }
            return best;
        }

        private int cost(Gate gate) {
            if (built.contains(gate)) {
                return 0;
            }
            Set<Gate> needed = gate.circuit();
            needed.removeAll(built);
            return needed.size();
        }

        private boolean improves(long dead, long alive, int gates) {
            int onInside = on.among(dead, alive);
            int offInside = off.among(dead, alive);
            int inside = onInside + offInside;
            if (inside == 0 || inside == ons + offs) {
                return false;
            }
            double entropyInside = entropy(onInside, offInside);
            double entropyOutside = entropy(ons - onInside, offs - offInside);
            int joins = (entropyInside > 0 ? 1 : 0) + (entropyOutside > 0 ? 1 : 0);
            // The small constant lets a test that tells nothing yet, as with a parity, beat having no test.
            double score =
                    (entropy(ons, offs) - entropyInside - entropyOutside + 1e-6) / (gates + 2 * joins * joins + 2);
            boolean better = score > bestScore;
            bestScore = Math.max(score, bestScore);
            return better;
        }
    }

    /** Returns the information needed to say which cases are on, given how many are on and how many off. */
    private static double entropy(int ons, int offs) {
        return N_LOG_N[ons + offs] - N_LOG_N[ons] - N_LOG_N[offs];
    }

    private static double[] nLogN() {
        double[] table = new double[2 * RINGS.length + 1];
        for (int n = 1; n < table.length; n++) {
            table[n] = n * Math.log(n);
        }
        return table;
    }

    private static Cases casesOf(Gate feature) {
        long dead = 0;
        long alive = 0;
        for (int i = 0; i < RINGS.length; i++) {
            // This evaluates both centres at once: the block with the live centre lies three cells to the east.
            long above = (RINGS[i] & 7) * 0b001_001L;
            long row = (RINGS[i] >> 3 & 7) * 0b001_001L | 0b010_000;
            long below = (RINGS[i] >> 6) * 0b001_001L;
            long both = feature.evaluate(above, row, below);
            dead |= (both >> 1 & 1) << i;
            alive |= (both >> 4 & 1) << i;
        }
        return new Cases(dead, alive);
    }

    /** Returns one ring of each Hensel class. */
    private static int[] rings() {
        Set<Integer> classes = new HashSet<>();
        int[] rings = new int[Long.SIZE];
        int count = 0;
        for (int ring = 0; ring < BlockBits.BLOCKS; ring++) {
            if ((ring & BlockBits.CENTRE) == 0 && classes.add(Hensel.letter(ring) << 4 | Integer.bitCount(ring))) {
                rings[count++] = ring;
            }
        }
        return Arrays.copyOf(rings, count);
    }
}
