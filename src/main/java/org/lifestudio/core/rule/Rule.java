package org.lifestudio.core.rule;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.LifeException;

/**
 * A two-state isotropic rule without B0. A neighbourhood is the nine cells of a 3 by 3 block as bits, in reading order
 * from the lowest; its ring is the eight around the centre.
 */
public final class Rule {
    public static final int NEIGHBOURHOODS = 512;
    public static final int CENTRE = 1 << 4;
    public static final int RING = NEIGHBOURHOODS - 1 - CENTRE;
    public static final Rule LIFE = lifeLike(1 << 3, (1 << 2) | (1 << 3));

    private final BitSet table = new BitSet(NEIGHBOURHOODS);

    Rule(IntPredicate lives) {
        for (int neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
            table.set(neighbourhood, lives.test(neighbourhood));
        }
        if (table.get(0)) {
            throw new LifeException("B0 rules, in which empty space comes alive, are not supported.");
        }
    }

    /** From two sets of neighbour counts, with bit n standing for n neighbours. */
    public static Rule lifeLike(int births, int survivals) {
        return new Rule(cells -> ((((cells & CENTRE) == 0 ? births : survivals) >> neighbours(cells)) & 1) == 1);
    }

    /** Reads any usual spelling or a rule's name, without a grid suffix. A refusal quotes the text. */
    public static Rule parse(String text) {
        return RuleNotation.parse(text);
    }

    /** The bit of a neighbourhood for the cell at (dx, dy) from its centre. */
    public static int bit(int dx, int dy) {
        return 1 << (3 * (dy + 1) + dx + 1);
    }

    public static int neighbours(int neighbourhood) {
        return Integer.bitCount(neighbourhood & RING);
    }

    /** Whether the centre is alive in the next generation. */
    public boolean lives(int neighbourhood) {
        return table.get(neighbourhood);
    }

    /** The counts, as bits, at which at least one arrangement gives birth. */
    public int births() {
        return counts(0);
    }

    /** The counts, as bits, at which at least one arrangement survives. */
    public int survivals() {
        return counts(CENTRE);
    }

    /** With survival, or else birth, at that count turned wholly off if it was at all on, and otherwise on. */
    public Rule toggled(boolean survival, int count) {
        int centre = survival ? CENTRE : 0;
        boolean on = ((counts(centre) >> count) & 1) == 0;
        return new Rule(cells -> (cells & CENTRE) == centre && neighbours(cells) == count ? on : lives(cells));
    }

    /** Whether only the number of neighbours matters, and not where they are. */
    public boolean isLifeLike() {
        return equals(lifeLike(births(), survivals()));
    }

    private int counts(int centre) {
        int counts = 0;
        for (int cells = table.nextSetBit(0); cells >= 0; cells = table.nextSetBit(cells + 1)) {
            counts |= (cells & CENTRE) == centre ? 1 << neighbours(cells) : 0;
        }
        return counts;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Rule other && table.equals(other.table);
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    /** The canonical spelling, such as B3/S23 or B3/S2-i34q. */
    @Override
    public String toString() {
        return RuleNotation.format(this);
    }
}
