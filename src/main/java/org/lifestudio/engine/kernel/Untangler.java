package org.lifestudio.engine.kernel;

import static org.lifestudio.engine.kernel.Gate.Operation.ADD;
import static org.lifestudio.engine.kernel.Gate.Operation.AND;
import static org.lifestudio.engine.kernel.Gate.Operation.INPUT;
import static org.lifestudio.engine.kernel.Gate.Operation.OR;
import static org.lifestudio.engine.kernel.Gate.Operation.XOR;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lifestudio.engine.kernel.Gate.Operation;

/**
 * Rewrites a circuit so that HotSpot's compiler cannot fail to vectorise it.
 *
 * <p>The compiler unrolls a loop and then pairs up the copies of each gate, by walking from gates that it has paired to
 * their operands and to their users. It tells gates apart by operation alone. One wrong pair and the whole loop stays
 * scalar, which is eight times slower. It cannot go wrong if no two users of a signal have the same operation, nor the two
 * operands of a gate. So where they would, one of them takes the signal through a relay: a gate such as "plus zero" that
 * changes nothing, and that the compiler cannot see through. Shifts always share a relay of their own, because the
 * compiler stops putting operands in order when it meets one. All this adds about half as many gates again.
 */
final class Untangler {
    /** A gate that carries a signal, and the operations that have yet to use it. */
    private record Tap(Gate gate, List<Operation> free) {
        Tap(Gate gate) {
            this(gate, new ArrayList<>(List.of(ADD, OR, XOR, AND)));
        }

        /** The compiler would merge two like relays in a row. */
        List<Operation> relays() {
            List<Operation> relays = new ArrayList<>(free);
            if (gate.operands.contains(Gate.ZEROS) || gate.operands.contains(Gate.ONES)) {
                relays.remove(gate.operation);
            }
            return relays;
        }

        Tap relayed() {
            Operation relay = relays().get(0);
            free.remove(relay);
            return new Tap(new Gate(relay, gate, relay == AND ? Gate.ONES : Gate.ZEROS));
        }
    }

    private final Map<Gate, List<Tap>> taps = new HashMap<>();
    private final Map<Gate, Gate> shiftRelays = new HashMap<>();
    private final Set<Gate> usedUnshifted = new HashSet<>();

    private Untangler() {}

    static Gate rewrite(Gate output) {
        return new Untangler().rewriteAll(output.merged());
    }

    private Gate rewriteAll(Gate output) {
        for (Gate gate : output.circuit()) {
            usedUnshifted.addAll(gate.shifts() ? List.of() : gate.operands);
        }
        Gate rewritten = output;
        for (Gate gate : output.circuit()) {
            rewritten = gate.operands.isEmpty() ? gate : rewired(gate);
            tapsOf(gate).add(new Tap(rewritten));
        }
        return rewritten;
    }

    private Gate rewired(Gate gate) {
        Gate first = gate.operands.get(0);
        if (gate.shifts()) {
            return new Gate(gate.operation, usedUnshifted.contains(first) ? shiftRelay(first) : source(first));
        }
        if (gate.operation == Operation.NOT) {
            return use(first, XOR, XOR).xor(Gate.ONES);
        }
        Gate one = use(first, gate.operation, INPUT);
        return new Gate(gate.operation, one, use(gate.operands.get(1), gate.operation, one.operation));
    }

    private Gate shiftRelay(Gate signal) {
        return shiftRelays.computeIfAbsent(signal, key -> use(key, OR, OR).or(Gate.ZEROS));
    }

    /** The signal, from a gate that this operation does not use yet and that is unlike the other operand. */
    private Gate use(Gate signal, Operation user, Operation otherOperand) {
        List<Tap> chain = tapsOf(signal);
        for (int i = 0; ; i++) {
            Tap tap = chain.get(i);
            boolean last = i == chain.size() - 1;
            // Inputs are told apart by their addresses.
            boolean unlike = tap.gate.operation != otherOperand || otherOperand == INPUT;
            boolean endsChain = last && tap.relays().equals(List.of(user));
            if (unlike && !endsChain && tap.free.remove(user)) {
                return tap.gate;
            }
            if (last) {
                chain.add(tap.relayed());
            }
        }
    }

    private Gate source(Gate signal) {
        return tapsOf(signal).get(0).gate;
    }

    private List<Tap> tapsOf(Gate signal) {
        return taps.computeIfAbsent(signal, key -> new ArrayList<>());
    }
}
