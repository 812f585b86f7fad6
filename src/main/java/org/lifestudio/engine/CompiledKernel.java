package org.lifestudio.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * The kernel of any rule but Life: its circuit, assembled into a class.
 *
 * <p>To vectorise a loop, the JIT compiler unrolls it and pairs up the copies of each operation. In a large circuit it
 * often pairs the wrong ones and gives up, which makes the kernel five times slower, and no way of writing the circuit is
 * known to avoid that every time. So once a kernel has been used heavily, a background thread times it, and if it is slow
 * tries the same circuit with idle gates in other places, until one is as fast for its size as Life's own kernel.
 */
final class CompiledKernel extends Kernel {
    private static final long WORDS_BEFORE_TUNING = 1 << 24;
    private static final int VARIANTS = 16;
    private static final long NANOS_TO_COMPILE = 200_000_000;
    private static final int CALLS_TO_COMPILE = 1500;
    private static final int TIMINGS = 20;

    private final Gate circuit;
    private final Kernel plain;
    private final AtomicLong wordsDone = new AtomicLong();
    private volatile Kernel fastest;

    CompiledKernel(Gate circuit) {
        this.circuit = circuit;
        plain = KernelAssembler.assemble(variant(circuit, 0));
        fastest = plain;
    }

    @Override
    long next(long above, long row, long below) {
        return plain.next(above, row, below);
    }

    @Override
    void step(long[] words, int count) {
        fastest.step(words, count);
        if (wordsDone.get() < WORDS_BEFORE_TUNING) {
            long before = wordsDone.getAndAdd(count);
            if (before < WORDS_BEFORE_TUNING && before + count >= WORDS_BEFORE_TUNING) {
                Thread tuner = new Thread(this::tune, "life-kernel-tuner");
                tuner.setDaemon(true);
                tuner.start();
            }
        }
    }

    private void tune() {
        Kernel life = warmed(new LifeKernel());
        List<Kernel> candidates = new ArrayList<>(List.of(plain));
        for (int seed = 1; seed <= VARIANTS; seed++) {
            LockSupport.parkNanos(NANOS_TO_COMPILE);
            for (Kernel candidate : candidates) {
                fastest = nanos(candidate) < 0.8 * nanos(fastest) ? candidate : fastest;
            }
            if (nanos(fastest) / circuit.circuit().size() < 2.5 * nanos(life) / LifeKernel.GATES) {
                return;
            }
            candidates.add(warmed(KernelAssembler.assemble(variant(circuit, seed))));
        }
    }

    /**
     * The same function, with copies where the compiler is known to stumble. A signal that is both shifted and used as it
     * is always gets one. Seeds above 0 add some to part look-alikes: two operands that one operation made, and two uses
     * of a signal by one operation.
     */
    static Gate variant(Gate output, int seed) {
        Random random = new Random(seed);
        Set<Gate> unshifted = new HashSet<>();
        for (Gate gate : output.circuit()) {
            unshifted.addAll(gate.shifts() ? List.of() : gate.operands);
        }
        Set<List<Object>> uses = new HashSet<>();
        Map<Gate, Gate> rebuilt = new HashMap<>();
        for (Gate gate : output.circuit()) {
            Gate[] operands = new Gate[gate.operands.size()];
            for (int i = 0; i < operands.length; i++) {
                Gate operand = rebuilt.getOrDefault(gate.operands.get(i), gate.operands.get(i));
                boolean lookAlike = !uses.add(List.of(operand, gate.operation))
                        || i == 1 && operands[0].operation == operand.operation;
                boolean copied = gate.shifts()
                        ? unshifted.contains(gate.operands.get(i))
                        : lookAlike && seed > 0 && random.nextInt(4) > 0;
                operands[i] = copied ? operand.copy() : operand;
            }
            rebuilt.put(gate, operands.length == 0 ? gate : new Gate(gate.operation, operands));
        }
        return rebuilt.getOrDefault(output, output);
    }

    private static Kernel warmed(Kernel kernel) {
        long[] words = new long[64 * LANES];
        for (int call = 0; call < CALLS_TO_COMPILE; call++) {
            kernel.step(words, 16 * LANES);
        }
        return kernel;
    }

    private static double nanos(Kernel kernel) {
        long[] words = new long[256 * LANES];
        long least = Long.MAX_VALUE;
        for (int timing = 0; timing < TIMINGS; timing++) {
            long start = System.nanoTime();
            kernel.step(words, words.length - 2 * LANES);
            least = Math.min(least, System.nanoTime() - start);
        }
        return (double) least;
    }
}
