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

    /** Makes a key of each whole node of the batch. */
    void cutWhole(int[] batch, int from, int count) {
        for (int i = 0; i < count; i++) {
            cut(i, nodes.north(batch[from + i]), nodes.south(batch[from + i]));
        }
    }

    /** Lists each node's four children in {@code squares}, from {@code place} on, and brings them into the cache. */
    void listChildren(int[] batch, int from, int count, int[] squares, int place) {
        for (int i = 0; i < count; i++) {
            long north = nodes.north(batch[from + i]);
            long south = nodes.south(batch[from + i]);
            squares[place + 4 * i] = west(north);
            squares[place + 4 * i + 1] = east(north);
            squares[place + 4 * i + 2] = west(south);
            squares[place + 4 * i + 3] = east(south);
        }
        nodes.prefetch(squares, place, place + 4 * count);
    }

    /**
     * Cuts five of each node's nine squares: north, west, centre, east and south. The other four are its children,
     * which must already be listed in {@code squares}, after room for all the fives.
     */
    void cutFiveOfNine(int[] squares, int count) {
        for (int i = 0; i < count; i++) {
            int corners = 5 * count + 4 * i;
            int nw = squares[corners];
            int ne = squares[corners + 1];
            int sw = squares[corners + 2];
            int se = squares[corners + 3];
            long nwNorth = nodes.north(nw);
            long nwSouth = nodes.south(nw);
            long neNorth = nodes.north(ne);
            long neSouth = nodes.south(ne);
            long swNorth = nodes.north(sw);
            long swSouth = nodes.south(sw);
            long seNorth = nodes.north(se);
            long seSouth = nodes.south(se);
            cut(5 * i, between(nwNorth, neNorth), between(nwSouth, neSouth));
            cut(5 * i + 1, nwSouth, swNorth);
            cut(5 * i + 2, between(nwSouth, neSouth), between(swNorth, seNorth));
            cut(5 * i + 3, neSouth, seNorth);
            cut(5 * i + 4, between(swNorth, seNorth), between(swSouth, seSouth));
        }
    }

    /** Cuts each node's four squares for the second round, from the results of its nine. */
    void cutSecondRound(int[] squares, int count) {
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

    /** Joins each node's four quarters into the key of its result. */
    void joinQuarters(int[] squares, int count) {
        for (int i = 0; i < 2 * count; i++) {
            keys[i] = pair(squares[2 * i], squares[2 * i + 1]);
        }
    }

    /** Replaces each key by the key of its centre. */
    void cutCentres(int count) {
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

    /** Returns the middle pair of the four numbers in two pairs that lie side by side. */
    static long between(long westPair, long eastPair) {
        return (westPair << Integer.SIZE) | (eastPair >>> Integer.SIZE);
    }
}
