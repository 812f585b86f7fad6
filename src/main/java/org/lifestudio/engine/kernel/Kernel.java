package org.lifestudio.engine.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;

/**
 * Applies a two-state rule as logic on words, 64 cells at a time.
 *
 * <p>Two choices let the JIT compiler turn {@link #step} into vector instructions. First, a word never asks its left
 * and right neighbours for a cell. It overlaps them instead: it owns its middle {@link #WIDTH} bits, and borrows a
 * {@link #HALO} on each side, of which every generation spoils one more bit. Second, {@link #LANES} independent columns
 * of words are interleaved, so that the row below is a whole vector away; the compiler gives up on smaller offsets.
 */
public abstract class Kernel {
    public static final int LANES = 8;

    /** How many cells a word of a grid borrows on each side, and so how many generations it can go before borrowing again. */
    public static final int HALO = 4;

    public static final int WIDTH = Long.SIZE - 2 * HALO;
    public static final long OWNED = -1L >>> 2 * HALO << HALO;

    private static final int MOST_COMPILED = 256;
    private static final Map<BinaryRule, Kernel> COMPILED = new ConcurrentHashMap<>();

    /** Returns the kernel for a rule, compiling it if need be. The rule must not have B0. */
    public static Kernel of(BinaryRule rule) {
        if (rule.equals(Rule.LIFE)) {
            return new LifeKernel();
        }
        if (COMPILED.size() > MOST_COMPILED) {
            COMPILED.clear();
        }
        return COMPILED.computeIfAbsent(
                rule,
                key -> KernelAssembler.assemble(
                        key.isIsotropic() ? Synthesiser.circuit(key) : DecisionDiagram.circuit(key)));
    }

    /** Replaces each of the first {@code count} words by the next generation of the word below it, and spoils the rest. */
    abstract void step(long[] words, int count);

    /** Advances every lane in place. Each generation drops the first and last rows, and the rest move up by one. */
    public final void advance(long[] words, int rows, int generations) {
        advanceInTurn(this, words, rows, generations);
    }

    /** Advances as {@link #advance} does, but uses another kernel for every second generation, as a rule that alternates needs. */
    public final void advanceInTurn(Kernel second, long[] words, int rows, int generations) {
        for (int generation = 1; generation <= generations; generation++) {
            (generation % 2 == 1 ? this : second).step(words, (rows - 2 * generation) * LANES);
        }
    }
}
