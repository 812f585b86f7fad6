package org.lifestudio.engine.kernel;

import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns a circuit into a class like {@link LifeKernel}, so that the JIT compiler keeps its signals in vector registers.
 * Interpreting the gates would cost a trip through memory for each. The layout is that of chapter 4 of the Java Virtual
 * Machine Specification; Java 17 has no API for it.
 *
 * <p>HotSpot vectorises only the loops that it unrolls, and most circuits are too large for that, unless the loop looks
 * like a checksum: with four int xors in it, it may be four times the size. So the loop flips four ints. Once it is
 * unrolled the flips cancel, and cost nothing. Their sum goes to a word that the step drops anyway, to keep them alive.
 */
final class KernelAssembler {
    private static final int JAVA_17 = 61;
    private static final int MAX_STACK = 6;

    // The locals are this, words, count and i, then the flips, and then the gates.
    private static final int FIRST_FLIP = 4;
    private static final int FIRST_GATE = FIRST_FLIP + 4;

    private static final int ICONST_M1 = 0x02;
    private static final int ICONST_0 = 0x03;
    private static final int ICONST_1 = 0x04;
    private static final int BIPUSH = 0x10;
    private static final int ILOAD = 0x15;
    private static final int LLOAD = 0x16;
    private static final int ILOAD_2 = 0x1c;
    private static final int ILOAD_3 = 0x1d;
    private static final int ALOAD_0 = 0x2a;
    private static final int ALOAD_1 = 0x2b;
    private static final int LALOAD = 0x2f;
    private static final int ISTORE = 0x36;
    private static final int LSTORE = 0x37;
    private static final int ISTORE_3 = 0x3e;
    private static final int LASTORE = 0x50;
    private static final int IADD = 0x60;
    private static final int LADD = 0x61;
    private static final int LSHL = 0x79;
    private static final int LUSHR = 0x7d;
    private static final int LAND = 0x7f;
    private static final int LOR = 0x81;
    private static final int IXOR = 0x82;
    private static final int LXOR = 0x83;
    private static final int IINC = 0x84;
    private static final int I2L = 0x85;
    private static final int IF_ICMPGE = 0xa2;
    private static final int GOTO = 0xa7;
    private static final int RETURN = 0xb1;
    private static final int GETFIELD = 0xb4;
    private static final int INVOKESPECIAL = 0xb7;
    private static final int WIDE = 0xc4;

    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int FIELD_REF = 9;
    private static final int METHOD_REF = 10;
    private static final int NAME_AND_TYPE = 12;
    private static final int SAME_FRAME = 251;
    private static final int FULL_FRAME = 255;
    private static final int INT_LOCAL = 1;
    private static final int OBJECT_LOCAL = 7;

    private final Gate output;
    private final List<Gate> gates;
    private final Bytes pool = new Bytes();
    private int constants;
    private int zero;

    private KernelAssembler(Gate output) {
        Set<Gate> ordered = new LinkedHashSet<>(Gate.INPUTS);
        output.addTo(ordered);
        this.output = output;
        gates = new ArrayList<>(ordered);
    }

    static Kernel assemble(Gate output) {
        try {
            return (Kernel) MethodHandles.lookup()
                    .defineHiddenClass(new KernelAssembler(Untangler.untangled(output)).classFile(), true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot load a compiled rule", e);
        }
    }

    private byte[] classFile() {
        String parentName = Kernel.class.getName().replace('.', '/');
        int parent = constant(CLASS, text(parentName));
        int self = constant(CLASS, text(parentName.concat("OfRule")));
        int name = text("zero");
        int type = text("J");
        zero = constant(FIELD_REF, self, constant(NAME_AND_TYPE, name, type));
        Bytes methods = new Bytes().add(constructor(parent)).add(step(self));
        return new Bytes()
                .u2(0xCAFE, 0xBABE, 0, JAVA_17, constants + 1)
                .add(pool)
                .u2(0, self, parent, 0) // No flags and no interfaces.
                .u2(1, 0, name, type, 0) // One field, which stays 0.
                .u2(2)
                .add(methods)
                .u2(0)
                .toByteArray();
    }

    private Bytes constructor(int parent) {
        int inherited = constant(METHOD_REF, parent, constant(NAME_AND_TYPE, text("<init>"), text("()V")));
        Bytes code = new Bytes().u1(ALOAD_0, INVOKESPECIAL).u2(inherited).u1(RETURN);
        return method("<init>", "()V", code, new Bytes().u2(0));
    }

    private Bytes step(int self) {
        Bytes code = new Bytes().u1(ICONST_0, ISTORE_3);
        Bytes body = new Bytes();
        Bytes finish = new Bytes().u1(ALOAD_1, ILOAD_2, ICONST_0);
        for (int flip = FIRST_FLIP; flip < FIRST_GATE; flip++) {
            code.u1(ICONST_0, ISTORE, flip);
            body.u1(ILOAD, flip, BIPUSH, flip, IXOR, ISTORE, flip);
            finish.u1(ILOAD, flip, IADD);
        }
        for (int input = 0; input < Gate.INPUTS.size(); input++) {
            body.u1(ALOAD_1, ILOAD_3, BIPUSH, input * Kernel.LANES, IADD, LALOAD, LSTORE, FIRST_GATE + 2 * input);
        }
        body.u1(ALOAD_1, ILOAD_3).add(circuit()).u1(LASTORE, IINC, 3, 1);

        int loop = code.size();
        code.u1(ILOAD_3, ILOAD_2, IF_ICMPGE).u2(body.size() + 6).add(body); // Past this jump and the next.
        int back = loop - code.size();
        int end = code.u1(GOTO).u2(back).size();
        return method("step", "([JI)V", code.add(finish).u1(I2L, LASTORE, RETURN), frames(self, loop, end));
    }

    /** The types of the locals at the start of the loop and after it. */
    private Bytes frames(int self, int loop, int end) {
        Bytes frames = new Bytes().u2(2).u1(FULL_FRAME).u2(loop, FIRST_GATE);
        frames.u1(OBJECT_LOCAL).u2(self).u1(OBJECT_LOCAL).u2(constant(CLASS, text("[J")));
        for (int local = 2; local < FIRST_GATE; local++) {
            frames.u1(INT_LOCAL);
        }
        return frames.u2(0).u1(SAME_FRAME).u2(end - loop - 1);
    }

    /** Computes each gate into a local of its own, and leaves the output on the stack. */
    private Bytes circuit() {
        Bytes code = new Bytes();
        for (Gate gate : gates.subList(Gate.INPUTS.size(), gates.size())) {
            for (Gate operand : gate.operands) {
                code.u1(WIDE, LLOAD).u2(FIRST_GATE + 2 * gates.indexOf(operand));
            }
            code.u1(instructions(gate)).u1(WIDE, LSTORE).u2(FIRST_GATE + 2 * gates.indexOf(gate));
        }
        return code.u1(WIDE, LLOAD).u2(FIRST_GATE + 2 * gates.indexOf(output));
    }

    private int[] instructions(Gate gate) {
        return switch (gate.operation) {
            case INPUT -> new int[0];
            case CONSTANT ->
                new int[] {ALOAD_0, GETFIELD, zero >> 8, zero, gate == Gate.ONES ? ICONST_M1 : ICONST_0, I2L, LADD};
            case WEST -> new int[] {ICONST_1, LSHL};
            case EAST -> new int[] {ICONST_1, LUSHR};
            case NOT -> new int[] {ICONST_M1, I2L, LXOR};
            case ADD -> new int[] {LADD};
            case AND -> new int[] {LAND};
            case OR -> new int[] {LOR};
            case XOR -> new int[] {LXOR};
        };
    }

    private Bytes method(String name, String descriptor, Bytes code, Bytes frames) {
        Bytes attribute =
                new Bytes().u2(MAX_STACK, FIRST_GATE + 2 * gates.size()).sized(code);
        attribute.u2(0, 1, text("StackMapTable")).sized(frames); // No exception handlers; one attribute.
        return new Bytes().u2(0, text(name), text(descriptor), 1, text("Code")).sized(attribute);
    }

    private int text(String ascii) {
        pool.u1(UTF8).u2(ascii.length()).writeBytes(ascii.getBytes(StandardCharsets.US_ASCII));
        return ++constants;
    }

    private int constant(int tag, int... references) {
        pool.u1(tag).u2(references);
        return ++constants;
    }

    private static final class Bytes extends ByteArrayOutputStream {
        Bytes u1(int... values) {
            for (int value : values) {
                write(value);
            }
            return this;
        }

        Bytes u2(int... values) {
            for (int value : values) {
                u1(value >> 8, value);
            }
            return this;
        }

        Bytes add(Bytes other) {
            writeBytes(other.toByteArray());
            return this;
        }

        Bytes sized(Bytes other) {
            return u2(other.size() >> 16, other.size()).add(other);
        }
    }
}
