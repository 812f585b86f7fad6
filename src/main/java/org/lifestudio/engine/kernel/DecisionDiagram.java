package org.lifestudio.engine.kernel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.block.BlockBits;

/**
 * Builds a circuit for any two-state rule. It is used for the rules that are not isotropic. The circuit decides on one
 * cell of the block after another, and shares a gate wherever two ways of deciding leave the same table.
 */
final class DecisionDiagram {
    private final List<Gate> cells = Gate.INPUTS.stream()
            .flatMap(row -> Stream.of(row.west(), row, row.east()))
            .toList();
    private final Map<String, Gate> known = new HashMap<>();

    private DecisionDiagram() {}

    static Gate circuit(BinaryRule rule) {
        String table = IntStream.range(0, BlockBits.BLOCKS)
                .mapToObj(block -> rule.lives(block) ? "1" : "0")
                .collect(Collectors.joining());
        return new DecisionDiagram().gate(table);
    }

    /**
     * Returns the gate for a truth table, which has a digit for each arrangement of the undecided cells. The last of
     * those cells is dead in the table's first half, and alive in its second.
     */
    private Gate gate(String table) {
        if (table.length() == 1) {
            return table.equals("1") ? Gate.ONES : Gate.ZEROS;
        }
        Gate gate = known.get(table);
        if (gate == null) {
            int half = table.length() / 2;
            gate = choice(
                    cells.get(Integer.numberOfTrailingZeros(half)),
                    gate(table.substring(0, half)),
                    gate(table.substring(half)));
            known.put(table, gate);
        }
        return gate;
    }

    private static Gate choice(Gate cell, Gate ifDead, Gate ifAlive) {
        if (ifDead == ifAlive) {
            return ifDead;
        }
        if (ifDead == Gate.ZEROS) {
            return ifAlive == Gate.ONES ? cell : cell.and(ifAlive);
        }
        if (ifAlive == Gate.ZEROS) {
            return ifDead == Gate.ONES ? cell.not() : cell.not().and(ifDead);
        }
        if (ifDead == Gate.ONES || ifAlive == Gate.ONES) {
            return ifAlive == Gate.ONES ? cell.or(ifDead) : cell.not().or(ifAlive);
        }
        return ifDead.xor(cell.and(ifDead.xor(ifAlive)));
    }
}
