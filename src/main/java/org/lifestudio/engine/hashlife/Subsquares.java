package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.east;
import static org.lifestudio.engine.hashlife.NodeStore.pair;
import static org.lifestudio.engine.hashlife.NodeStore.west;

/** The geometry of HashLife's recursion. For each node of a batch it cuts out some squares, as keys to look up. */
final class Subsquares {
    /** The squares last cut, each as its northern and southern pair of children. */
    final long[] keys;

    private final NodeStore nodes;

    Subsquares(NodeStore nodes, int batch) {
        this.nodes = nodes;
        keys = new long[2 * 5 * batch];
    }

    /** The nodes themselves. */
    void whole(int[] batch, int from, int count) {
        for (int i = 0; i < count; i++) {
            cut(i, nodes.north(batch[from + i]), nodes.south(batch[from + i]));
        }
    }

    /** Each node's north, west, centre, east and south become keys. Its corners, which are its children, come after those. */
    void nine(int[] batch, int from, int count, int[] squares) {
        for (int i = 0; i < count; i++) {
            long north = nodes.north(batch[from + i]);
            long south = nodes.south(batch[from + i]);
            long nwSouth = nodes.south(west(north));
            long neSouth = nodes.south(east(north));
            long swNorth = nodes.north(west(south));
            long seNorth = nodes.north(east(south));
            cut(5 * i, between(nodes.north(west(north)), nodes.north(east(north))), between(nwSouth, neSouth));
            cut(5 * i + 1, nwSouth, swNorth);
            cut(5 * i + 2, between(nwSouth, neSouth), between(swNorth, seNorth));
            cut(5 * i + 3, neSouth, seNorth);
            cut(5 * i + 4, between(swNorth, seNorth), between(nodes.south(west(south)), nodes.south(east(south))));
            int corners = 5 * count + 4 * i;
            squares[corners] = west(north);
            squares[corners + 1] = east(north);
            squares[corners + 2] = west(south);
            squares[corners + 3] = east(south);
        }
    }

    /** Each node's four squares for the second round, from the results of its nine. */
    void four(int[] squares, int count) {
        for (int i = 0; i < count; i++) {
            int north = squares[5 * i];
            int south = squares[5 * i + 4];
            long westAndCentre = pair(squares[5 * i + 1], squares[5 * i + 2]);
            long centreAndEast = pair(squares[5 * i + 2], squares[5 * i + 3]);
            int corners = 5 * count + 4 * i;
            cut(4 * i, pair(squares[corners], north), westAndCentre);
            cut(4 * i + 1, pair(north, squares[corners + 1]), centreAndEast);
            cut(4 * i + 2, westAndCentre, pair(squares[corners + 2], south));
            cut(4 * i + 3, centreAndEast, pair(south, squares[corners + 3]));
        }
    }

    /** Each node's result, from its four quarters. */
    void joined(int[] squares, int count) {
        for (int i = 0; i < 2 * count; i++) {
            keys[i] = pair(squares[2 * i], squares[2 * i + 1]);
        }
    }

    /** Replaces each key by its centre. */
    void centres(int count) {
        for (int i = 0; i < count; i++) {
            long north = keys[2 * i];
            long south = keys[2 * i + 1];
            cut(
                    i,
                    between(nodes.south(west(north)), nodes.south(east(north))),
                    between(nodes.north(west(south)), nodes.north(east(south))));
        }
    }

    private void cut(int key, long north, long south) {
        keys[2 * key] = north;
        keys[2 * key + 1] = south;
    }

    private static long between(long westPair, long eastPair) {
        return westPair << 32 | eastPair >>> 32;
    }
}
