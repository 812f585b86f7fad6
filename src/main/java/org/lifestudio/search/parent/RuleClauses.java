package org.lifestudio.search.parent;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.block.BlockBits;

/** A rule's table as a short list of cases, each of which becomes one clause for every cell. Life has 190. */
final class RuleClauses {
    /**
     * One case of the rule: whenever the cells of a block that are in the mask have those values, {@code lives} says
     * whether its centre is alive next.
     */
    record Case(int mask, int values, boolean lives) {}

    private RuleClauses() {}

    /** Returns cases that cover every block, chosen by always taking the one that covers most of what is left. */
    static List<Case> of(BinaryRule rule) {
        Map<Case, BitSet> uncovered = primeCases(rule);
        List<Case> chosen = new ArrayList<>();
        while (!uncovered.isEmpty()) {
            Map.Entry<Case, BitSet> best = Collections.max(
                    uncovered.entrySet(),
                    Comparator.comparingInt(each -> each.getValue().cardinality()));
            chosen.add(best.getKey());
            BitSet covered = (BitSet) best.getValue().clone();
            uncovered.values().forEach(blocks -> blocks.andNot(covered));
            uncovered.values().removeIf(BitSet::isEmpty);
        }
        return chosen;
    }

    /** Returns the cases from whose mask no cell can be left out, each with the blocks that it covers. */
    private static Map<Case, BitSet> primeCases(BinaryRule rule) {
        Map<Case, BitSet> primes = new LinkedHashMap<>();
        for (int mask = 0; mask < BlockBits.BLOCKS; mask++) {
            for (int values = 0; values <= mask; values++) {
                if ((values & ~mask) == 0 && decides(rule, mask, values) && !canDropACell(rule, mask, values)) {
                    primes.put(new Case(mask, values, rule.lives(values)), blocks(mask, values));
                }
            }
        }
        return primes;
    }

    private static boolean canDropACell(BinaryRule rule, int mask, int values) {
        for (int cell = 1; cell <= mask; cell <<= 1) {
            if ((mask & cell) != 0 && decides(rule, mask & ~cell, values & ~cell)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the cells outside the mask make no difference. */
    private static boolean decides(BinaryRule rule, int mask, int values) {
        int free = BlockBits.BLOCKS - 1 - mask;
        for (int subset = free; subset != 0; subset = (subset - 1) & free) {
            if (rule.lives(values | subset) != rule.lives(values)) {
                return false;
            }
        }
        return true;
    }

    private static BitSet blocks(int mask, int values) {
        BitSet blocks = new BitSet();
        for (int block = 0; block < BlockBits.BLOCKS; block++) {
            blocks.set(block, (block & mask) == values);
        }
        return blocks;
    }
}
