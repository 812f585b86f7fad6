package org.lifestudio.storage.encoding;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;

/**
 * A pattern as its root's place and level, then its nodes depth first. Each is an int: {@link #EMPTY}, {@link #NEW}
 * before its contents, or the number of a node already finished. A leaf is a mask of its occupied rows, then those rows.
 */
final class TreeFormat {
    private static final int EMPTY = -1;
    private static final int NEW = -2;

    /** The memory that a node takes on average in a soup, where three nodes in four are leaves. */
    private static final int NODE_BYTES = 450;

    private TreeFormat() {}

    static void write(Pattern pattern, DataOutputStream out, IdentityHashMap<Node, Integer> numbers)
            throws IOException {
        out.writeLong(pattern.rootX());
        out.writeLong(pattern.rootY());
        out.writeByte(pattern.root().level());
        write(pattern.root(), out, numbers);
    }

    /** Refuses a pattern that, with the nodes that are finished already, would take more than {@code mostBytes} of memory. */
    static Pattern read(DataInputStream in, List<Node> finished, long mostBytes) throws IOException {
        long x = in.readLong();
        long y = in.readLong();
        int level = in.readByte();
        if (level < Leaf.LEVEL || level > Node.MAX_LEVEL) {
            throw new IOException("There is no level " + level);
        }
        return Pattern.of(read(level, in, finished, mostBytes / NODE_BYTES), x, y);
    }

    private static void write(Node node, DataOutputStream out, IdentityHashMap<Node, Integer> numbers)
            throws IOException {
        int number = node.isEmpty() ? EMPTY : numbers.getOrDefault(node, NEW);
        out.writeInt(number);
        if (number != NEW) {
            return;
        }
        if (node instanceof Branch branch) {
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                write(branch.child(quadrant), out, numbers);
            }
        } else {
            writeLeaf((Leaf) node, out);
        }
        numbers.put(node, numbers.size());
    }

    private static void writeLeaf(Leaf leaf, DataOutputStream out) throws IOException {
        long occupied = 0;
        for (int y = 0; y < Leaf.SIDE; y++) {
            occupied |= leaf.row(y) == 0 ? 0 : 1L << y;
        }
        out.writeLong(occupied);
        for (long left = occupied; left != 0; left &= left - 1) {
            out.writeLong(leaf.row(Long.numberOfTrailingZeros(left)));
        }
    }

    private static Node read(int level, DataInputStream in, List<Node> finished, long mostNodes) throws IOException {
        int number = in.readInt();
        if (number != NEW) {
            return number == EMPTY ? Node.empty(level) : finished.get(number);
        }
        if (finished.size() > mostNodes) {
            throw new BoardTooLargeException();
        }
        int below = level - 1;
        Node node = level == Leaf.LEVEL
                ? readLeaf(in)
                : Branch.of(
                        read(below, in, finished, mostNodes),
                        read(below, in, finished, mostNodes),
                        read(below, in, finished, mostNodes),
                        read(below, in, finished, mostNodes));
        finished.add(node);
        return node;
    }

    private static Leaf readLeaf(DataInputStream in) throws IOException {
        long[] rows = new long[Leaf.SIDE];
        for (long left = in.readLong(); left != 0; left &= left - 1) {
            rows[Long.numberOfTrailingZeros(left)] = in.readLong();
        }
        return Leaf.of(rows);
    }
}
