package org.lifestudio.engine;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One operation on words, with the gates that feed it: a circuit. Gates are shared, so they compare by identity. */
final class Gate {
    enum Operation {
        INPUT,
        WEST,
        EAST,
        NOT,
        /** Changes nothing, in a way that the JIT compiler cannot see through. */
        COPY,
        AND,
        OR,
        XOR
    }

    static final Gate ABOVE = new Gate(Operation.INPUT);
    static final Gate ROW = new Gate(Operation.INPUT);
    static final Gate BELOW = new Gate(Operation.INPUT);
    static final List<Gate> INPUTS = List.of(ABOVE, ROW, BELOW);

    final Operation operation;
    final List<Gate> operands;

    Gate(Operation operation, Gate... operands) {
        this.operation = operation;
        this.operands = List.of(operands);
    }

    /** What this gate gives for the cell to the west. */
    Gate west() {
        return new Gate(Operation.WEST, this);
    }

    Gate east() {
        return new Gate(Operation.EAST, this);
    }

    Gate copy() {
        return new Gate(Operation.COPY, this);
    }

    Gate not() {
        return new Gate(Operation.NOT, this);
    }

    Gate and(Gate other) {
        return new Gate(Operation.AND, this, other);
    }

    Gate or(Gate other) {
        return new Gate(Operation.OR, this, other);
    }

    Gate xor(Gate other) {
        return new Gate(Operation.XOR, this, other);
    }

    boolean shifts() {
        return operation == Operation.WEST || operation == Operation.EAST;
    }

    long evaluate(long above, long row, long below) {
        if (operation == Operation.INPUT) {
            return this == ABOVE ? above : this == ROW ? row : below;
        }
        long a = operands.get(0).evaluate(above, row, below);
        long b = operands.size() > 1 ? operands.get(1).evaluate(above, row, below) : 0;
        return switch (operation) {
            case WEST -> a << 1;
            case EAST -> a >>> 1;
            case NOT -> ~a;
            case COPY -> a;
            case AND -> a & b;
            case OR -> a | b;
            default -> a ^ b;
        };
    }

    /** This gate and all that it needs, each after its operands. */
    Set<Gate> circuit() {
        Set<Gate> gates = new LinkedHashSet<>();
        addTo(gates);
        return gates;
    }

    /** Adds this gate to the set, after all that it needs. */
    void addTo(Set<Gate> gates) {
        if (!gates.contains(this)) {
            for (Gate operand : operands) {
                operand.addTo(gates);
            }
            gates.add(this);
        }
    }
}
